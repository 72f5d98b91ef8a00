// Opens the built CLI on a terminal, against a scripted server.
import type { ChatRequest, ChatServer, ScriptedReply } from "@keelson/testkit";
import { onTestFinished } from "vitest";
import { BIN, environmentFor, folderWith, serve } from "../program.fixture.js";
import { type Driven, drive } from "./emulator.fixture.js";

export const KEY = {
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  shiftTab: "\x1b[Z",
  up: "\x1b[A",
  down: "\x1b[B",
  left: "\x1b[D",
  backspace: "\x7f",
  ctrlC: "\x03",
  ctrlD: "\x04",
  ctrlJ: "\n",
  ctrlO: "\x0f",
};

export const paste = (text: string): string => `\x1b[200~${text}\x1b[201~`;

export const call = (name: string, input: Record<string, unknown>): ScriptedReply => ({ calls: [{ name, input }] });

/** What the user and the tools have said in a request. */
export const said = (request: ChatRequest | undefined, role = "user"): string[] =>
  (request?.messages ?? [])
    .filter((message) => message.role === role)
    .map(({ content }) => (typeof content === "string" ? content : (content ?? []).map(({ text }) => text).join("")));

interface Options {
  args?: string[];
  cwd?: string;
  home?: string;
  env?: Record<string, string>;
  cols?: number;
  rows?: number;
}

/** The program, ready for input. */
export type Opened = Driven & {
  cwd: string;
  home: string;
  server: ChatServer;
  /** Waits until this many runs are done and nothing is busy. */
  done(runs?: number): Promise<string>;
};

export async function open(script: Parameters<typeof serve>[0], options: Options = {}): Promise<Opened> {
  const { args = [], cwd = folderWith(), home = folderWith(), env, ...size } = options;
  const server = await serve(script, { contextWindow: 100_000 });
  const command = [process.execPath, BIN, ...server.flags, ...args];
  const driven = drive(command, { cwd, env: { ...environmentFor(home), ...env }, ...size });
  onTestFinished(async () => {
    driven.kill("SIGKILL");
    await driven.exited;
  });
  await driven.see("context");
  const done = (runs = 1): Promise<string> =>
    driven.see((text) => text.split("· Done in").length > runs && !text.includes("Esc cancels"));
  return { ...driven, cwd, home, server, done };
}
