import { count } from "../wording.js";

/** Past this many changed lines, finding the shortest diff costs more than it is worth. */
const MAX_EDIT_LENGTH = 2000;
const CONTEXT_LINES = 3;

/** A unified diff. A side that is undefined is a file that does not exist. */
export async function unifiedDiff(path: string, before?: string, after?: string): Promise<string> {
  const { structuredPatch } = await import("diff");
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_EDIT_LENGTH };
  const patch = structuredPatch(path, path, before ?? "", after ?? "", "", "", options);
  const hunks = patch?.hunks ?? [wholeHunk(before ?? "", after ?? "")];
  const range = (start: number, lines: number): string => `${lines === 0 ? start - 1 : start},${lines}`;
  return [
    `--- ${before === undefined ? "/dev/null" : `a/${path}`}`,
    `+++ ${after === undefined ? "/dev/null" : `b/${path}`}`,
    ...hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines.map((line) => line.replace(/\r$/, "")),
    ]),
  ].join("\n");
}

function wholeHunk(before: string, after: string) {
  const marked = (mark: string, text: string): string[] =>
    (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => mark + line.replace("\n", ""));
  const [removed, added] = [marked("-", before), marked("+", after)];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: removed.concat(added) };
}

/** "3 lines added, 1 removed". */
export function diffSummary(diff: string): string {
  const lines = diff.split("\n").slice(2);
  const marked = (mark: string): number => lines.filter((line) => line.startsWith(mark)).length;
  return `${count(marked("+"), "line")} added, ${marked("-")} removed`;
}
