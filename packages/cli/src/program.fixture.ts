// Runs the built CLI as a user would: in a process of its own, with an empty home.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { type ChatServer, startChatServer } from "@keelson/testkit";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));

/** A temporary folder that holds these files until the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "keelson-test-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** A scripted server for the length of the test, with the flags that select it. */
export async function serve(...args: Parameters<typeof startChatServer>): Promise<ChatServer & { flags: string[] }> {
  const server = await startChatServer(...args);
  onTestFinished(server.close);
  return { ...server, flags: ["--model", "openai-compatible/scripted", "--base-url", server.baseUrl] };
}

export function environmentFor(home: string): Record<string, string> {
  const { PATH = "", SystemRoot = "" } = process.env;
  return { PATH, SystemRoot, HOME: home, USERPROFILE: home, KEELSON_HOME: home, LANG: "C.UTF-8" };
}

interface Options {
  cwd?: string;
  home?: string;
  env?: Record<string, string>;
  input?: string | Uint8Array;
  onStart?(child: ChildProcess): void;
}

export async function keelson(
  args: string[],
  { cwd = folderWith(), home = folderWith(), env, input = "", onStart }: Options = {},
): Promise<{ code: number | null; stdout: string; stderr: string }> {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { ...environmentFor(home), ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdin.end(input);
  onStart?.(child);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr };
}
