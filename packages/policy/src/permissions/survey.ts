// What is in a folder. Every call asks, so a listing is kept until its folder changes.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isCacheFolder, isSecretFile } from "@keelson/node";

/** A file or a folder, by its absolute path. Links are not followed. */
export interface Entry {
  name: string;
  path: string;
  isFolder: boolean;
  /** By its own name and that of its folder. */
  isSecret: boolean;
}

/** How to look. */
export interface Survey {
  /** Look into installed packages, caches and git's own folder too. */
  everything?: boolean;
  /** Folders for which this is false are not entered. */
  enters?(folder: Entry): boolean;
}

export const MAX_ENTRIES = 200_000;
/** A change within this time of the last may leave the folder's time as it was. */
const CLOCK_TICK_MS = 2100;

const listings = new Map<string, { stamp: number; entries: Entry[] }>();
let listed = 0;

function listingOf(folder: string): Entry[] {
  try {
    const { mtimeMs, ctimeMs } = statSync(folder);
    const known = listings.get(folder);
    if (known?.stamp === ctimeMs) return known.entries;
    const parent = folder.split(/[/\\]/).at(-1);
    const entries = readdirSync(folder, { withFileTypes: true }).map((found) => ({
      name: found.name,
      path: join(folder, found.name),
      isFolder: found.isDirectory(),
      isSecret: isSecretFile(`${parent}/${found.name}`),
    }));
    if (listed > MAX_ENTRIES) listings.clear();
    listed = (listings.size > 0 ? listed : 0) + entries.length;
    if (Date.now() - Math.max(mtimeMs, ctimeMs) > CLOCK_TICK_MS) listings.set(folder, { stamp: ctimeMs, entries });
    return entries;
  } catch (error) {
    // What is no folder, or is closed to us, shows a command nothing either.
    if (error instanceof Error && "syscall" in error) return [];
    throw error;
  }
}

/** What lies below a folder, shallowest first. It stops soon after `limit` entries. */
export function entriesUnder(root: string, { everything, enters }: Survey = {}, limit = MAX_ENTRIES): Entry[] {
  const found = [...listingOf(root)];
  for (const entry of found) {
    if (found.length > limit) break;
    if (!entry.isFolder || enters?.(entry) === false) continue;
    if (!everything && (entry.name === ".git" || isCacheFolder(entry.name))) continue;
    const inner = listingOf(entry.path);
    if (
      !everything &&
      isCacheFolder(
        entry.name,
        inner.map(({ name }) => name),
      )
    )
      continue;
    for (const each of inner) found.push(each);
  }
  return found;
}
