import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createAgent } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";
import { afterAll } from "vitest";
import { type LanguageServerOptions, languageServers } from "./extension.js";

process.env.PATH = [fileURLToPath(new URL("../node_modules/.bin", import.meta.url)), process.env.PATH].join(delimiter);

/** An agent in a folder whose name has Korean and a space. */
export function projectWith(files: Record<string, string | Uint8Array>, options?: LanguageServerOptions) {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), "keelson 코드 ")));
  const put = (path: string, text: string | Uint8Array): void => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  for (const [path, text] of Object.entries(files)) put(path, text);
  const extensions = [languageServers(options)];
  const agent = createAgent({
    model: scriptedModel([]),
    tools: fileTools({ requireRead: false }),
    extensions,
    workspace: diskWorkspace(root),
  });
  afterAll(async () => {
    await agent.dispose();
    rmSync(root, { recursive: true, maxRetries: 5 });
  });
  const call = async (name: string, input: Record<string, unknown>): Promise<string> =>
    (await agent.callTool(name, input)).content.map((part) => (part.type === "text" ? part.text : "")).join("");
  return {
    root,
    agent,
    put,
    call,
    intel: (action: string, path?: string, rest = {}) => call("lsp_code_intel", { action, path, ...rest }),
    async edit(path: string, from: string, to: string): Promise<string> {
      return call("file_edit", { path, old_string: from, new_string: to });
    },
  };
}
