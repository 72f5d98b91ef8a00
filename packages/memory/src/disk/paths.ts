import { realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { ifMissing } from "./errors.js";

/** One spelling for a path, however it was reached. It need not exist. */
export async function canonical(path: string): Promise<string> {
  const full = resolve(path);
  const real = await realpath(full).catch(ifMissing);
  return real ?? (dirname(full) === full ? full : join(await canonical(dirname(full)), basename(full)));
}

/** The way from a folder to a path in it, with forward slashes. Undefined for a path outside it. */
export function within(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return isAbsolute(way) || way.split(sep)[0] === ".." ? undefined : way.replaceAll(sep, "/");
}

/** `top`, then each folder on the way to `bottom`, then `bottom`. None if `bottom` is not in `top`. */
export function foldersDown(top: string, bottom: string): string[] {
  const names = within(top, bottom)?.split("/").filter(Boolean);
  return names ? [top, ...names.map((_, n) => join(top, ...names.slice(0, n + 1)))] : [];
}
