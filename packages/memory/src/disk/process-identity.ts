import { createHash } from "node:crypto";
import { readFile, readlink } from "node:fs/promises";
import { hostname } from "node:os";
import { hasCode, ignoring } from "./errors.js";

/** Tells one process from all others, also from a later one with the same id. */
export interface ProcessIdentity {
  /** The same for all processes that can see each other's ids. */
  machine: string;
  pid: number;
  /** When it started, in the kernel's ticks. Only Linux tells us. */
  started: string;
}

const UNKNOWN = "0";
const ifUnavailable = ignoring("ENOENT", "ENOTDIR", "ESRCH", "EACCES", "EPERM");

export async function thisProcess(): Promise<ProcessIdentity> {
  const container = await readlink("/proc/self/ns/pid").catch(ifUnavailable);
  const machine = createHash("sha256").update(`${hostname()} ${container}`).digest("hex").slice(0, 12);
  return { machine, pid: process.pid, started: (await statusOf(process.pid))?.started ?? UNKNOWN };
}

/** Is this process, which must be on our machine, still there? */
export async function isRunning({ pid, started }: ProcessIdentity): Promise<boolean> {
  const status = await statusOf(pid);
  if (status) return !status.isZombie && status.started === started;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return !hasCode(error, "ESRCH");
  }
}

async function statusOf(pid: number): Promise<{ isZombie: boolean; started?: string } | undefined> {
  const line = await readFile(`/proc/${pid}/stat`, "utf8").catch(ifUnavailable);
  // The fields follow the program's name, which may itself hold spaces and brackets.
  const fields = line?.slice(line.lastIndexOf(")") + 2).split(" ");
  return fields && { isZombie: fields[0] === "Z", started: fields[19] };
}
