import { createHash } from "node:crypto";
import { createReadStream, type Stats } from "node:fs";
import { lstat, readdir, readFile, readlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unlessMissing, writeAtomically } from "@keelson/node";
import { hashOf } from "../text/seen.js";
import { sizeOf } from "../wording.js";
import { displayPath } from "../workspace/real-path.js";
import { appendRecord, blobPath, isSame, NONE, prepareJournal, type State } from "./journal.js";

/** The most that one change may touch. */
const MAX_ENTRIES = 20_000;
const MAX_BYTES = 1024 ** 3;

/** Where a change is recorded. */
export interface Recorder {
  folder: string;
  root: string;
  runId: number;
}

/** Saves what is at `paths`, does `change`, and records the difference, also if `change` failed halfway. */
export async function recordChange(
  { folder, root, runId }: Recorder,
  paths: string[],
  change: () => Promise<unknown>,
): Promise<void> {
  const tops = await Promise.all(paths.map(highestMissing));
  const found = await entriesUnder(tops);
  await prepareJournal(folder);
  const before = await snapshot(found, folder);
  try {
    await change();
  } finally {
    const after = await snapshot(await entriesUnder(tops, Number.POSITIVE_INFINITY), folder);
    const changes = [...new Set([...before.keys(), ...after.keys()])]
      .map((path) => ({
        path: displayPath(root, path),
        before: before.get(path) ?? NONE,
        after: after.get(path) ?? NONE,
      }))
      .filter((entry) => !isSame(entry.before, entry.after));
    if (changes.length > 0) await appendRecord(folder, { type: "change", runId, time: Date.now(), changes });
  }
}

/** The path, or the first of the folders that will be made for it, so that an undo removes those too. */
async function highestMissing(path: string): Promise<string> {
  const parent = dirname(path);
  return parent === path || (await unlessMissing(lstat(parent))) ? path : highestMissing(parent);
}

/** Everything at and below the paths. It follows no link, and throws past `allowance` times the limits. */
export async function entriesUnder(paths: string[], allowance = 1): Promise<Map<string, Stats>> {
  const entries = new Map<string, Stats>();
  const queue = [...paths];
  let bytes = 0;
  for (const path of queue) {
    const found = await unlessMissing(lstat(path));
    if (!found) continue;
    entries.set(path, found);
    if (found.isDirectory()) for (const name of await readdir(path)) queue.push(join(path, name));
    else bytes += found.size;
    if (queue.length > MAX_ENTRIES * allowance || bytes > MAX_BYTES * allowance) {
      throw new Error(
        `${paths[0]} holds over ${MAX_ENTRIES} files or ${sizeOf(MAX_BYTES)}, too much to keep for undo. ` +
          "Nothing was changed. Work on smaller parts, or use a command.",
      );
    }
  }
  return entries;
}

async function snapshot(entries: Map<string, Stats>, folder: string): Promise<Map<string, State>> {
  const states = new Map<string, State>();
  for (const [path, found] of entries) {
    if (found.isFile()) {
      const bytes = await readFile(path);
      const hash = hashOf(bytes);
      if (!(await unlessMissing(lstat(blobPath(folder, hash))))) await writeAtomically(blobPath(folder, hash), bytes);
      states.set(path, { type: "file", hash, mode: found.mode & 0o7777 });
    } else if (found.isDirectory() || found.isSymbolicLink()) states.set(path, (await stateAt(path)) ?? NONE);
  }
  return states;
}

/** What is at a path now. Undefined for a pipe, a socket or a device. */
export async function stateAt(path: string): Promise<State | undefined> {
  const found = await unlessMissing(lstat(path));
  if (!found) return NONE;
  if (found.isDirectory()) return { type: "folder" };
  if (found.isSymbolicLink()) return { type: "link", target: await readlink(path) };
  if (!found.isFile()) return undefined;
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return { type: "file", hash: hash.digest("hex"), mode: found.mode & 0o7777 };
}
