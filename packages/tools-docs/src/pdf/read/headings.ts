import type { Bookmark } from "./bookmarks.js";
import { BULLET, type Span } from "./spans.js";

const MAX_HEADING_CHARS = 120;
/** How much larger than the body a heading of level 1, 2 and 3 is. */
const HEADING_RATIOS = [1.7, 1.3, 1.12];
/** The level of one that differs only in its font. */
const BY_FONT = 4;
const CLAUSE = /^(\d{1,2}(?:\.\d{1,2})*)\.?\s+\p{L}/u;

/** What a page's headings are told by. */
export interface Norm {
  /** Of the body text. */
  size: number;
  font: string;
  /** Those that lead to this page. */
  bookmarks: readonly Bookmark[];
  /** The highest rank that a guessed heading may have, which is below every bookmark in the file. */
  topGuess: number;
}

export type Line = Pick<Span, "text" | "y" | "size" | "font">;

/** The value that the most characters have. */
export function commonest<Value>(spans: readonly Span[], keyOf: (span: Span) => Value): Value | undefined {
  const lengths = new Map<Value, number>();
  for (const span of spans) lengths.set(keyOf(span), (lengths.get(keyOf(span)) ?? 0) + span.text.length);
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const letters = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, "");

export function bookmarkFor(text: string, { bookmarks }: Norm): Bookmark | undefined {
  return bookmarks.find(({ title }) => letters(title) && letters(title) === letters(text));
}

/** A PDF does not mark its headings. They are short, and bookmarked, larger than the body, or in another font. */
export function headingLevel(lines: readonly Line[], norm: Norm): number | undefined {
  const text = lines.map((line) => line.text).join(" ");
  const guess = guessedLevel(text, lines, norm);
  return bookmarkFor(text, norm)?.level ?? (guess && Math.min(Math.max(guess, norm.topGuess), 6));
}

function guessedLevel(text: string, lines: readonly Line[], norm: Norm): number | undefined {
  const [first] = lines;
  if (!first || lines.length > 3 || text.length > MAX_HEADING_CHARS || BULLET.test(text)) return undefined;
  if (letters(text).length < 2 || /[.,;]$/.test(text)) return undefined;
  const bySize = HEADING_RATIOS.findIndex((ratio) => first.size >= ratio * norm.size) + 1;
  const depth = CLAUSE.exec(text)?.[1]?.split(".").length;
  const standsOut =
    lines.length === 1 && first.font !== "" && first.font !== norm.font && first.size > 0.97 * norm.size;
  if (depth && (bySize || standsOut)) return (bySize || BY_FONT) + depth - 1;
  const isTitleLike = text.length <= MAX_HEADING_CHARS / 2 && /^[\p{Lu}\p{Lo}][^=:]*$/u.test(text);
  return bySize || (standsOut && isTitleLike ? BY_FONT : undefined);
}
