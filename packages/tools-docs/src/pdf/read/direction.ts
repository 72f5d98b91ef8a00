import type { TextItem } from "./load.js";

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/gu;

const countRightToLeft = (text: string): number =>
  text.match(RIGHT_TO_LEFT)?.filter((one) => /\p{L}/u.test(one)).length ?? 0;

/** The pieces of a line, given from left to right, in the order in which they are read. Each reads rightly by itself. */
export function inReadingOrder(pieces: readonly string[]): string {
  const line = pieces.join("");
  if (countRightToLeft(line) === 0) return line;
  const isLineBackward = 2 * countRightToLeft(line) >= (line.match(/\p{L}/gu)?.length ?? 0);
  const own = pieces.map((piece) => (/\p{L}/u.test(piece) ? countRightToLeft(piece) > 0 : undefined));
  // A space or a number runs as its neighbours do if they agree, and else as the line does.
  const directions = own.map((direction, at) => {
    const [before, after] = [
      own.slice(0, at).findLast((one) => one !== undefined),
      own.slice(at).find((one) => one !== undefined),
    ];
    const isSuffix = before === false && /\d/.test(pieces[at] ?? "");
    return direction ?? (isSuffix ? false : before === after ? before : undefined) ?? isLineBackward;
  });
  const runs: string[][] = [];
  pieces.forEach((piece, at) => {
    if (directions[at] !== directions[at - 1]) runs.push([]);
    runs.at(-1)?.[directions[at] ? "unshift" : "push"](piece);
  });
  return (isLineBackward ? runs.toReversed() : runs).flat().join("");
}

/** pdf.js reverses a right-to-left word letter by letter, and so also the letters inside a glyph such as لا. */
export function withLigatures(items: readonly TextItem[], words: readonly string[][]): TextItem[] {
  const right = new Map(
    words
      .filter((glyphs) => glyphs.some((glyph) => countRightToLeft(glyph.normalize("NFKC")) > 1))
      .map((glyphs) => glyphs.map((glyph) => glyph.normalize("NFKC")))
      .map((glyphs) => [[...glyphs.join("")].reverse().join(""), glyphs.toReversed().join("")]),
  );
  if (right.size === 0) return [...items];
  return items.map((item) => ({
    ...item,
    str: item.str.replace(/[\p{L}\p{M}]+/gu, (word) => right.get(word) ?? word),
  }));
}
