import type { Extension } from "@keelson/core";
import { checkEdits } from "./after-edit.js";
import { createPool } from "./pool.js";
import { knownServers, type ServerSpec } from "./servers.js";
import type { ClientOptions } from "./session.js";
import { codeIntelTool } from "./tool.js";

/** The argument of {@link languageServers}. */
export interface LanguageServerOptions extends Pick<ClientOptions, "trusted" | "timeoutMs"> {
  /** By name. An entry changes a known server or adds one, and `false` turns one off. */
  servers?: Record<string, Partial<ServerSpec> | false>;
  /** Add the errors that a change introduced to its result. The default is true. */
  checkEdits?: boolean;
}

/** The `lsp_code_intel` tool, and diagnostics after edits. Servers start when needed and end with the agent. */
export function languageServers({
  servers = {},
  checkEdits: checks = true,
  ...options
}: LanguageServerOptions = {}): Extension {
  const known: Record<string, ServerSpec> = knownServers;
  const specs = Object.keys({ ...known, ...servers }).flatMap((name) => {
    const given = servers[name];
    if (given === false) return [];
    const { command, languages, ...rest } = { ...known[name], ...given };
    if (!command?.length || !languages) throw new Error(`The language server "${name}" needs a command and languages.`);
    return { ...rest, command, languages };
  });
  const pool = createPool(specs, options);
  return { name: "lsp", tools: [codeIntelTool(pool)], ...(checks ? checkEdits(pool) : {}), dispose: pool.close };
}
