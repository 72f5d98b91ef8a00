import { z } from "zod";
import { within } from "../disk/paths.js";

/** A front-matter field that takes a list, or one line of items. */
export const listField = (item: RegExp): z.ZodType<string[] | undefined> =>
  z
    .union([z.string(), z.array(z.string())], "give a list, or one line with commas between the items")
    .transform((value) => [value].flat().flatMap((line) => line.match(item) ?? []))
    .transform((items) => items.map((text) => text.trim().replace(/^["']|["']$/g, "")).filter(Boolean))
    .optional();

/** The commas in `*.{ts,tsx}` do not part two globs. */
export const globsField = listField(/(?:\{[^{}]*\}|[^,\n])+/g);

/**
 * Tests absolute paths against globs that are relative to `base`. As in .gitignore, a glob without a slash matches at
 * any depth, a folder covers what is in it, and `!` makes an exception.
 */
export async function globMatcher(globs: readonly string[], base: string): Promise<(file: string) => boolean> {
  const { default: picomatch } = await import("picomatch");
  const expand = (written: string): string[] => {
    const glob = written.normalize().replace(/^!/, "").replaceAll("\\", "/").replace(/\/$/, "");
    const rooted = glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`;
    return rooted ? [rooted, ...(rooted.endsWith("*") ? [] : [`${rooted}/**`])] : [];
  };
  const options = { dot: true, nocase: true };
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const isWanted = picomatch(wanted.length > 0 ? wanted.flatMap(expand) : "**", options);
  const isExcepted = picomatch(globs.filter((glob) => glob.startsWith("!")).flatMap(expand), options);
  return (file) => {
    const way = within(base, file)?.normalize();
    return way !== undefined && isWanted(way) && !isExcepted(way);
  };
}
