// Finds a file's copy in a reply. A weak model leaves out the fence, or writes out the request's other file first.
import { areAlike } from "./line-changes.js";

const FENCE = /^[ \t]*```.*$/m;

export const linesOf = (text: string): string[] => text.replace(/^\s*\n|\s+$/g, "").split(/\r?\n/);

/** The passage that is most like these lines. One that stands outside a code block must have half of them. */
export function copyIn(reply: string, shown: readonly string[]): string[] | undefined {
  const filled = shown.filter((line) => line.trim());
  const passages = reply.split(FENCE).flatMap((text, index) => {
    const lines = linesOf(text);
    const kept = filled.filter((line) => lines.some((other) => other === line || areAlike(line, other))).length;
    const isFenced = index % 2 === 1;
    return isFenced || (kept > 0 && kept * 2 >= filled.length) ? { lines, kept, isFenced } : [];
  });
  return passages.sort((one, other) => other.kept - one.kept || Number(other.isFenced) - Number(one.isFenced))[0]
    ?.lines;
}
