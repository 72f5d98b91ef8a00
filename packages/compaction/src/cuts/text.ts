import { textTokens } from "../tokens/text.js";

const FIRST_COMBINING_MARK = 0x300;
/** How far back the start of a character is looked for. The longest emoji take half of this. */
const LOOK_BACK = 32;
let segmenter: Intl.Segmenter | undefined;

/** The start of the character at `index`, so that a cut there splits no surrogate pair, accent or emoji. */
export function characterStart(text: string, index: number): number {
  if (index <= 0 || index >= text.length) return Math.max(0, Math.min(index, text.length));
  if (Math.max(text.charCodeAt(index), text.charCodeAt(index - 1)) < FIRST_COMBINING_MARK) return index;
  segmenter ??= new Intl.Segmenter();
  const from = Math.max(0, index - LOOK_BACK);
  const start = segmenter.segment(text.slice(from, index + 2)).containing(index - from)?.index ?? 0;
  if (start > 0 || from === 0) return from + start;
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

/** What stands where something was cut from the message with this id. */
export const cutMark = (id: number, what = "cut"): string => `[… ${what}: recall id ${id} …]`;

/** The head and the tail of a text around `mark`, in at most `limit` characters, or else the mark alone. */
export function clip(text: string, limit: number, mark: string): string {
  if (text.length <= Math.max(limit, mark.length)) return text;
  const room = Math.max(0, Math.floor(limit) - mark.length);
  const head = text.slice(0, characterStart(text, Math.ceil(room * 0.65)));
  const tailRoom = room - head.length;
  let tailStart = text.length - tailRoom;
  while (characterStart(text, tailStart) !== tailStart) tailStart++;
  return head + mark + text.slice(tailStart);
}

/** As `clip`, with the limit in estimated tokens. */
export function clipToTokens(text: string, limit: number, mark: string): string {
  let clipped = text;
  for (let tokens = textTokens(text); tokens > limit && clipped.length > mark.length; tokens = textTokens(clipped)) {
    clipped = clip(text, (clipped.length * limit * 0.98) / tokens, mark);
  }
  return clipped;
}

/** The start of a text, on one line. */
export function opening(text: string, limit: number): string {
  const line = text
    .slice(0, characterStart(text, limit * 4))
    .replace(/\s+/g, " ")
    .trim();
  return line.length <= limit && text.length <= limit * 4 ? line : `${line.slice(0, characterStart(line, limit))}…`;
}

/** The largest share such that the sizes, each held to it, add up to at most `total`. */
export function evenShare(sizes: readonly number[], total: number): number {
  let left = total;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = left / (sizes.length - index);
    if (size > share) return Math.max(0, Math.floor(share));
    left -= size;
  }
  return Number.POSITIVE_INFINITY;
}
