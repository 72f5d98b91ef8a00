import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join, win32 } from "node:path";
import type { Access } from "@keelson/core";
import which from "which";

export const isWindows = process.platform === "win32";

/** The path of a program on PATH. Windows would also look in the current folder, where a project can plant one. */
export function findProgram(name: string): string | undefined {
  const found = which.sync(name, { nothrow: true, all: true }) ?? [];
  return found.find((path) => !isWindows || join(path, "..") !== process.cwd());
}

/** A POSIX shell, or undefined for cmd.exe. Any other would read quotes differently from how they are judged. */
export function chooseShell(wanted: string | undefined): string | undefined {
  const name = win32.parse(wanted ?? "").name.toLowerCase();
  if (isWindows && name === "cmd") return undefined;
  if (/^(cmd|powershell|pwsh)$/.test(name)) {
    throw new Error(`${wanted} cannot be the shell for commands. Name a POSIX shell such as bash, or leave it unset.`);
  }
  return wanted || defaultShell();
}

/** What permissions are told of a command line and the folder that it starts in. */
export const declareCommand = (command: string, cwd: string | undefined, shell: string | undefined): Access => ({
  commands: [command],
  ...(cwd ? { reads: [cwd] } : {}),
  ...(shell ? {} : { shell: "cmd" }),
});

/** The `bash` on a Windows PATH is WSL's, another machine. */
function defaultShell(): string | undefined {
  if (!isWindows) return findProgram("bash") ?? "/bin/sh";
  const git = findProgram("git");
  return git && ["../../bin/bash.exe", "../../../bin/bash.exe"].map((path) => join(git, path)).find(existsSync);
}

/**
 * Leaves a watcher in the command's process group, reading a pipe that only this program holds. However this program
 * ends, even by SIGKILL, the pipe closes and the watcher kills the group. Errors join the output, in order.
 */
const WATCHED = `( (trap '' TERM; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec "$0" -c "$1" 3<&- 2>&1`;

export function spawnShell(
  shell: string | undefined,
  command: string,
  options: { cwd: string; env: NodeJS.ProcessEnv },
): ChildProcess {
  if (isWindows)
    return spawn(command, { ...options, shell: shell ?? true, windowsHide: true, stdio: ["ignore", "pipe", "pipe"] });
  return spawn("/bin/sh", ["-c", WATCHED, shell ?? "/bin/sh", command], {
    ...options,
    detached: true,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
}

/** One argument, quoted so that the shell passes it on as it is. */
export function quote(argument: string, shell: string | undefined): string {
  if (/^[\w@+=:,./-]+$/.test(argument)) return argument;
  if (shell) return `'${argument.replaceAll("'", `'\\''`)}'`;
  if (/["%\r\n]|\\$/.test(argument)) {
    throw new Error(`cmd.exe cannot be given ${argument} safely. Leave out quotes, percent signs and line breaks.`);
  }
  return `"${argument}"`;
}
