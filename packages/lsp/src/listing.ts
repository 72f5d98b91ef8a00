import { isAbsolute } from "node:path";
import type { Workspace } from "@keelson/core";
import type { Hit, Problem } from "./replies.js";

const MAX_CHARS = 200;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function clip(text: string, limit = MAX_CHARS): string {
  const characters = Array.from(text.trim());
  return characters.slice(0, limit).join("") + (characters.length > limit ? "…" : "");
}

/** The count, the files and the first hit, then a row for each. It shows no line of a file that the call may not read. */
export async function listHits(
  hits: readonly (Hit | Problem)[],
  noun: string,
  workspace: Workspace,
  limit: number,
): Promise<string> {
  const paths = [...new Set(hits.map(({ path }) => path))].filter((path) => isAbsolute(path));
  const places = new Map(await Promise.all(paths.map(async (path) => [path, await workspace.locate(path)] as const)));
  const open = hits.filter(({ path }) => !workspace.withholds(places.get(path)?.path ?? path));
  const withheld = open.length < hits.length ? [`${hits.length - open.length} in restricted files left out.`] : [];
  const where = ({ path, line, character }: Hit): string => `${places.get(path)?.display ?? path}:${line}:${character}`;
  const [first] = open;
  if (!first) return [`No ${noun}s found.`, ...withheld].join(" ");

  const rows = open.slice(0, limit).map((hit) => {
    const note =
      "message" in hit ? `${hit.severity}: ${clip(hit.message.replace(/\s+/g, " "), 2 * MAX_CHARS)}` : hit.label;
    const source = places.get(hit.path)?.inside ? clip(hit.source) : "";
    return `${where(hit)} ${[note, source].filter(Boolean).join(" | ")}`.trimEnd();
  });
  const files = counted(new Set(open.map(({ path }) => path)).size, "file");
  const more = open.length > limit ? [`${open.length - limit} more left out.`] : [];
  return [`${counted(open.length, noun)} in ${files}. First: ${where(first)}`, ...rows, ...more, ...withheld].join(
    "\n",
  );
}
