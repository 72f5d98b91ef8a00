import { lstat, readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import type { ToolContext } from "@keelson/core";
import { Zip, ZipDeflate } from "fflate";
import { checkLimits } from "./limits.js";

const UNIX = 3;
/** The format's dates begin here. */
const EARLIEST = new Date(1980, 0, 2).getTime();

interface Found {
  path: string;
  name: string;
  mode: number;
  mtimeMs: number;
}

/** The files at and below the paths, and the names of the links and withheld files that are left out. */
async function gather(
  paths: string[],
  archive: string,
  { workspace }: ToolContext,
): Promise<{ files: Found[]; skipped: string[] }> {
  const queue = new Map<string, string>();
  for (const given of paths) {
    if (!(await workspace.stat(given))) throw new Error(`${given} does not exist. Check the path.`);
    const { path, display, inside } = await workspace.locate(given);
    queue.set(path, inside ? display : basename(path));
  }
  const itself = (await workspace.locate(archive)).path;
  const files: Found[] = [];
  const skipped: string[] = [];
  let bytes = 0;
  for (const [path, name] of queue) {
    const found = await lstat(path);
    if (workspace.withholds(path) || !(found.isFile() || found.isDirectory())) skipped.push(name);
    else if (found.isDirectory()) {
      for (const child of (await readdir(path)).sort())
        queue.set(join(path, child), name === "." ? child : `${name}/${child}`);
    } else if (path !== itself) {
      bytes += found.size;
      checkLimits(files.push({ path, name, mode: found.mode, mtimeMs: found.mtimeMs }), bytes);
    }
  }
  return { files, skipped };
}

export async function pack(
  paths: string[],
  archive: string,
  context: ToolContext,
): Promise<{ bytes: Buffer; count: number; skipped: string[] }> {
  const { files, skipped } = await gather(paths, archive, context);
  if (files.length === 0) throw new Error("There is no file to pack there. Nothing was written.");
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { path, name, mode, mtimeMs } of files) {
    context.signal.throwIfAborted();
    // Windows shows a decomposed Korean name, as macOS keeps it, letter by letter.
    const entry = new ZipDeflate(name.normalize());
    zip.add(Object.assign(entry, { mtime: Math.max(mtimeMs, EARLIEST), os: UNIX, attrs: mode << 16 }));
    entry.push(await context.workspace.read(path), true);
  }
  zip.end();
  return { bytes: Buffer.concat(chunks), count: files.length, skipped };
}
