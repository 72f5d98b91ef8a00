import { refusal } from "./editor.js";

/** Puts `text` in the place of a paragraph's characters from `start` up to `end`. */
export interface Replacement {
  start: number;
  end: number;
  text: string;
}

/** Says what to replace in one paragraph's text: stretches that are not empty, in order, and do not overlap. */
export type Finder = (paragraph: string) => Replacement[];

/** Office curls quotes and hardens spaces as people type. Each stands for one character, so positions hold. */
export const asTyped = (text: string): string =>
  text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u00a0\u202f]/g, " ");

/** Is this a place within a number: between digits, or at the separator of `1,200`, `2.5` or `4.1.2`? */
const WITHIN_NUMBER = /(?<=\p{Nd})(?=[.,]?\p{Nd})|(?<=\p{Nd}[.,])(?=\p{Nd})/uy;

function splitsNumber(text: string, at: number): boolean {
  WITHIN_NUMBER.lastIndex = at;
  return WITHIN_NUMBER.test(text);
}

/** Finds every occurrence of a text, but never a piece of a number: "30 days" is not in "130 days" or "1.30 days". */
export function literally(find: string, text: string): Finder {
  const wanted = asTyped(find.replaceAll("\r\n", "\n"));
  const [opensWithDigit, closesWithDigit] = [/^\p{Nd}/u.test(wanted), /\p{Nd}[.,]?$/u.test(wanted)];
  return (paragraph) => {
    const searched = asTyped(paragraph);
    const found: Replacement[] = [];
    for (let start = searched.indexOf(wanted); start >= 0; ) {
      const end = start + wanted.length;
      const isPiece =
        (opensWithDigit && splitsNumber(searched, start)) || (closesWithDigit && splitsNumber(searched, end));
      if (!isPiece) found.push({ start, end, text });
      start = searched.indexOf(wanted, isPiece ? start + 1 : end);
    }
    return found;
  };
}

export const quoted = (text: string): string => `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`;

export function notFound(words: string, field = "find"): Error {
  const advice =
    "Give the exact words of one paragraph or cell, with whole numbers, and without Markdown marks or list numbers.";
  return refusal(field, `${quoted(words)} was not found, so nothing was written. ${advice}`);
}
