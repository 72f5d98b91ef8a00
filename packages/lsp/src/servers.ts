/** All that differs between language servers. */
export interface ServerSpec {
  /** The program, by name or path, and its arguments. */
  command: readonly string[];
  /** From a file's ending, such as `.ts`, to its language id. */
  languages: Readonly<Record<string, string>>;
  /** What to tell a user who lacks the program. */
  install?: string;
  initializationOptions?: Record<string, unknown>;
  /** Joins `initializationOptions` in a project that is not trusted, to keep the server from running its code. */
  untrustedOptions?: Record<string, unknown>;
  /** Answers the server's requests for configuration, by section. */
  settings?: Record<string, unknown>;
  env?: Record<string, string>;
  /** For a server that answers before it has loaded: a notification, and a pattern that its JSON then matches. */
  ready?: { method: string; pattern: string };
  /** It overlooks files that are not open, unless the project has one of these index files. So it is shown more. */
  openFilesOnly?: { unless?: readonly string[] };
  /** It wraps tsserver, which is asked for diagnostics directly, since the wrapper sends them in unmarked parts. */
  tsserver?: boolean;
}

/** The servers that need no configuration. Each is set up to download nothing, where it has such a switch. */
export const knownServers: Readonly<
  Record<"typescript" | "python" | "go" | "rust" | "c" | "csharp" | "java", ServerSpec>
> = {
  typescript: {
    command: ["typescript-language-server", "--stdio"],
    languages: {
      ...each("typescript", ".ts .mts .cts"),
      ...each("javascript", ".js .mjs .cjs"),
      ".tsx": "typescriptreact",
      ".jsx": "javascriptreact",
    },
    install: "npm install -g typescript-language-server typescript@5",
    // The syntax server answers from one file while the project loads.
    initializationOptions: { disableAutomaticTypingAcquisition: true, tsserver: { useSyntaxServer: "never" } },
    // It loads a project when a file of it is opened, and with no tsconfig.json that is only what the file imports.
    openFilesOnly: {},
    tsserver: true,
  },
  python: {
    command: ["pyright-langserver", "--stdio"],
    languages: each("python", ".py .pyi"),
    install: "npm install -g pyright",
    ready: { method: "window/logMessage", pattern: "Found \\d+ source file|No source files found" },
  },
  go: {
    command: ["gopls"],
    languages: { ".go": "go" },
    install: "go install golang.org/x/tools/gopls@latest",
    initializationOptions: { pullDiagnostics: true },
    env: { GOPROXY: "off", GOTOOLCHAIN: "local" },
  },
  rust: {
    command: ["rust-analyzer"],
    languages: { ".rs": "rust" },
    install: "rustup component add rust-analyzer rust-src",
    // An unknown name is among the diagnostics that it calls experimental.
    initializationOptions: { checkOnSave: false, diagnostics: { experimental: { enable: true } } },
    untrustedOptions: {
      cargo: { buildScripts: { enable: false } },
      procMacro: { enable: false },
      // Without macros, a derived method would be reported as missing.
      diagnostics: { experimental: { enable: true }, disabled: ["E0599"] },
    },
    env: { CARGO_NET_OFFLINE: "true", RUSTUP_AUTO_INSTALL: "0" },
    ready: { method: "experimental/serverStatus", pattern: '"quiescent":true' },
  },
  c: {
    command: ["clangd", "--log=error", "--use-dirty-headers"],
    languages: { ".c": "c", ...each("cpp", ".h .cc .cpp .cxx .hh .hpp .hxx") },
    install: "install clangd 14 or later, which comes with LLVM",
    openFilesOnly: { unless: ["compile_commands.json", "build/compile_commands.json"] },
  },
  csharp: { command: ["csharp-ls"], languages: { ".cs": "csharp" }, install: "dotnet tool install -g csharp-ls" },
  java: {
    command: ["jdtls"],
    languages: { ".java": "java" },
    install: "install Eclipse JDT Language Server, and put jdtls on PATH",
    initializationOptions: {
      settings: { java: { import: { maven: { offline: { enabled: true } }, gradle: { offline: { enabled: true } } } } },
    },
    untrustedOptions: { settings: { java: { import: { maven: { enabled: false }, gradle: { enabled: false } } } } },
    ready: { method: "language/status", pattern: "ServiceReady" },
  },
};

function each(language: string, endings: string): Record<string, string> {
  return Object.fromEntries(endings.split(" ").map((ending) => [ending, language]));
}
