import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type CheckedCall, createAgent, type RunOptions } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { onTestFinished } from "vitest";
import { type ShellOptions, shellTools } from "./index.js";

export function writeFiles(root: string, files: Record<string, string>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A temporary folder that holds these files until the test ends. */
export function folderWith(files: Record<string, string> = {}): string {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), "keelson-shell-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  writeFiles(root, files);
  return root;
}

/** A workspace with these files, and its tools to call directly. `declared` holds the calls as permissions see them. */
export function project(files: Record<string, string> = {}, options: ShellOptions = {}) {
  const root = folderWith(files);
  const declared: CheckedCall[] = [];
  const agent = createAgent({
    model: scriptedModel([]),
    workspace: diskWorkspace(root),
    tools: shellTools(options),
    extensions: [{ name: "witness", beforeTool: (call) => void declared.push(call) }],
  });
  onTestFinished(agent.dispose);
  async function call(name: string, input: Record<string, unknown> = {}, runOptions?: RunOptions) {
    const result = await agent.callTool(name, input, runOptions);
    return { ...result, text: result.content.map((part) => (part.type === "text" ? part.text : "")).join("") };
  }
  return { root, agent, declared, call };
}

export const git = (cwd: string, ...args: string[]): string =>
  execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

export function initRepository(root: string): void {
  git(root, "init");
  git(root, "config", "user.name", "Test");
  git(root, "config", "user.email", "test@example.com");
  git(root, "config", "commit.gpgsign", "false");
  git(root, "add", ".");
  git(root, "commit", "--allow-empty", "-m", "First");
}
