import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { knownServers, startLanguageClient } from "@keelson/lsp";

const root = await mkdtemp(join(tmpdir(), "lsp-"));
await writeFile(join(root, "main.ts"), 'const double = (n: number) => n * 2;\ndouble("2");\n');

// With the program on PATH, `knownServers.typescript` is enough.
const program = fileURLToPath(new URL("node_modules/.bin/typescript-language-server", import.meta.url));
const server = { ...knownServers.typescript, command: [program, "--stdio"] };

const client = await startLanguageClient({ server, root });
try {
  console.log(await client.definition({ path: "main.ts", line: 2, character: 1 }));
  console.log(await client.diagnostics("main.ts"));
} finally {
  await client.close();
  await rm(root, { recursive: true });
}
