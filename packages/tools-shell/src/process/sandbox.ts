import { tmpdir } from "node:os";
import { errorMessage } from "@keelson/core";
import type { SandboxOptions } from "../options.js";

/** A command line that runs inside the sandbox. */
export interface Sandboxed {
  command: string;
  /** Call it when the command has ended. */
  release(): Promise<void>;
}

// The library keeps one set of proxies for the whole program, and they would keep it from exiting. So they run only
// while a command does, and starting and stopping them take turns.
let users = 0;
let activeHosts = "";
let turn: Promise<unknown> = Promise.resolve();

function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = turn.then(work);
  turn = Promise.allSettled([done]);
  return done;
}

export async function sandboxed(
  command: string,
  shell: string | undefined,
  root: string,
  { allowHosts = [], allowWrite = [], denyRead = [] }: SandboxOptions,
): Promise<Sandboxed> {
  const { SandboxManager: sandbox } = await import("@anthropic-ai/sandbox-runtime");
  const { rgPath } = await import("@vscode/ripgrep");
  const config = {
    network: { allowedDomains: [...allowHosts], deniedDomains: [] },
    filesystem: { allowWrite: [root, tmpdir(), ...allowWrite], denyWrite: [], denyRead: [...denyRead] },
    ripgrep: { command: rgPath },
  };
  const release = (): Promise<void> =>
    inTurn(async () => {
      sandbox.cleanupAfterCommand();
      if (--users === 0) await sandbox.reset();
    });

  return inTurn(async () => {
    try {
      if (users === 0) await sandbox.initialize(config);
      else if (activeHosts !== allowHosts.join()) throw new Error("a running command has other allowed hosts");
      activeHosts = allowHosts.join();
      const wrapped = await sandbox.wrapWithSandbox(command, shell, config);
      users++;
      return { command: wrapped, release };
    } catch (error) {
      if (users === 0) await sandbox.reset();
      throw new Error(`The sandbox could not start, so nothing ran. Tell the user: ${errorMessage(error)}`);
    }
  });
}
