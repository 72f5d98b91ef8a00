import type { Replacement } from "./find.js";

const COLON = String.raw`\s*[:：]`;
/** A line to write on, or empty brackets. */
const DRAWN = new RegExp(
  String.raw`^((?:${COLON})?\s*)(?:[_＿]{2,}|\.{4,}|…{2,})|^((?:${COLON})?\s*[([（])\s+(?=[)\]）])`,
);
/** Room after a colon, up to the end of the line, a bracket such as `(인)`, or the next label. */
const SPACED = new RegExp(String.raw`^(${COLON})(?:\s*$|(?:\s{2,}|\t)(?=[(（]|[^:：\d]{1,20}[:：]))`);

/**
 * Writes a value into the blank that follows a label in a line, if there is one. A value that repeats the label is
 * meant for the whole line. With `isDrawn`, mere room is no blank.
 */
export function blankAfter(
  line: string,
  label: { start: number; end: number },
  value: string,
  isDrawn = false,
): Replacement | undefined {
  const words = line.slice(label.start, label.end).replace(/\s*[:：]\s*$/, "");
  if (value.includes(words)) return undefined;
  const from = label.start + words.length;
  const drawn = DRAWN.exec(line.slice(from));
  const match = drawn ?? (isDrawn ? undefined : SPACED.exec(line.slice(from)));
  if (!match) return undefined;
  const [start, end] = [from + (match[1] ?? match[2] ?? "").length, from + match[0].length];
  if (drawn) return { start, end, text: value };
  // What follows stays about where it was.
  const room = line.slice(start, end);
  const rest =
    end === line.length ? "" : room.includes("\t") ? "\t" : " ".repeat(Math.max(room.length - value.length - 1, 1));
  return { start, end, text: ` ${value}${rest}` };
}
