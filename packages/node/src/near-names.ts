import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { unlessMissing } from "./fs-error.js";

/** The part of a workspace that a suggestion needs. */
interface Places {
  locate(path: string): Promise<{ path: string; inside: boolean }>;
  withholds(path: string): boolean;
}

const MAX_NAMES = 3;

/** Small models put spaces between the Hangul and the digits of a name. */
const plain = (name: string): string => name.normalize().toLowerCase().replaceAll(" ", "");

/** Says that a path does not exist, and offers the names beside it that are most alike, or else `otherwise`. */
export async function missingFile(
  workspace: Places,
  path: string,
  otherwise = "Search for it with glob.",
): Promise<string> {
  const { path: real, inside } = await workspace.locate(path);
  const { distance } = await import("fastest-levenshtein");
  const wanted = plain(basename(real));
  const alike = ((inside && (await unlessMissing(readdir(dirname(real))))) || [])
    .map((name) => ({ path: join(dirname(real), name), gap: distance(wanted, plain(name)) }))
    .filter(({ path: other, gap }) => gap <= Math.max(2, wanted.length / 4) && !workspace.withholds(other))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MAX_NAMES);
  const folder = path.replace(/[^\\/]*$/, "");
  const names = alike.map((other) => folder + basename(other.path));
  return `${path} does not exist. ${names.length > 0 ? `Did you mean ${names.join(" or ")}?` : otherwise}`;
}
