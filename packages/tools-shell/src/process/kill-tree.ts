import { execFile, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { isWindows } from "./shell.js";

/** How long a command has to clean up. It is under the time that the loop waits for a cancelled tool. */
const GRACE_MS = 1500;

/** Ends a command and all that it started: politely, and once it has exited or its time is up, by force. */
export async function killTree(pid: number, exited: Promise<unknown>): Promise<void> {
  if (isWindows) return killNow(pid);
  const groups = await groupsUnder(pid);
  for (const group of groups) signalGroup(group, "SIGTERM");
  await Promise.race([exited, sleep(GRACE_MS, undefined, { ref: false })]);
  for (const group of groups) signalGroup(group, "SIGKILL");
}

/** Synchronous, so that it also works while this program exits. */
export function killNow(pid: number): void {
  if (isWindows) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  else signalGroup(pid, "SIGKILL");
}

/** The command's own process group, and those that its descendants moved to. Without `ps`, only the first. */
async function groupsUnder(pid: number): Promise<Set<number>> {
  const table = await new Promise<string>((resolve) => {
    execFile("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], (_error, stdout) => resolve(stdout));
  });
  const rows = [...table.matchAll(/(\d+) +(\d+) +(\d+)/g)].map((row) => row.slice(1).map(Number));
  const family = new Set([pid]);
  const groups = new Set([pid]);
  for (const member of family) {
    for (const [child, parent, group] of rows) {
      if (!child || !group || (parent !== member && group !== member)) continue;
      family.add(child);
      groups.add(group);
    }
  }
  return groups;
}

function signalGroup(group: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-group, signal);
  } catch (error) {
    // The group has already ended. macOS says EPERM when only zombies remain.
    if (!["ESRCH", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}
