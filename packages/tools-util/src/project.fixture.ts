import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type AgentOptions, createAgent, type RunOptions, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { onTestFinished } from "vitest";
import { type UtilityOptions, utilityTools } from "./index.js";

/** A workspace with these files, in a folder of its own, and the tools to call on it. */
export function project(
  files: Record<string, string | Uint8Array> = {},
  options: UtilityOptions & Partial<AgentOptions> = {},
) {
  const outer = realpathSync.native(mkdtempSync(join(tmpdir(), "keelson-util-")));
  onTestFinished(() => rmSync(outer, { recursive: true, force: true, maxRetries: 3 }));
  const root = join(outer, "workspace");
  mkdirSync(root);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  const agent = createAgent({
    model: scriptedModel([]),
    workspace: diskWorkspace(root),
    tools: utilityTools(options),
    ...options,
  });
  onTestFinished(agent.dispose);
  return {
    root,
    agent,
    read: (path: string) => readFileSync(join(root, path)),
    has: (path: string) => existsSync(join(root, path)),
    /** What the model would see. An error begins with "Error: ". */
    async call(name: string, input: Record<string, unknown>, runOptions?: RunOptions) {
      const result = await agent.callTool(name, input, runOptions);
      return `${result.isError ? "Error: " : ""}${textOf(result)}`;
    },
  };
}
