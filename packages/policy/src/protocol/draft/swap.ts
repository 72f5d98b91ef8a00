// The words in which two versions of a line differ.

const MOST_NEIGHBOURS = 5;

const PIECE = /\d+(?:[.,:]\d+)*|[\p{Cased}_][\p{Cased}\p{M}\d_]*|./gu;
/** In `Yoga,1,14`, a comma ends a number, unless that is in quotes. */
const PIECE_OF_ROW = /(?<=")\d[\d.,]*(?=")|\d+(?:[.:]\d+)*|[\p{Cased}_][\p{Cased}\p{M}\d_]*|./gu;
const CELL_BOUNDARY = /[^\d\s],\S|\S,[^\d\s]/;

/** A number, a word of a script that has spaces, or one character. */
export const piecesOf = (line: string): string[] => line.match(CELL_BOUNDARY.test(line) ? PIECE_OF_ROW : PIECE) ?? [];

/** How many pieces the two begin and end with alike. */
export function commonEnds(old: readonly string[], fresh: readonly string[]): { head: number; tail: number } {
  let [head, tail] = [0, 0];
  const shortest = Math.min(old.length, fresh.length);
  while (head < shortest && old[head] === fresh[head]) head++;
  while (head + tail < shortest && old.at(-tail - 1) === fresh.at(-tail - 1)) tail++;
  return { head, tail };
}

export interface Swap {
  from: string;
  to: string;
}

/** The line with each whole `from` replaced. "20" is not in "120", nor "calc" in "calculate". */
export function swapped(line: string, { from, to }: Swap): string {
  const separated = (text: string): string => `\0${piecesOf(text).join("\0\0")}\0`;
  return from
    ? separated(line)
        .replaceAll(separated(from), () => to)
        .replaceAll("\0", "")
    : line;
}

/** What became what, with the neighbours that `request` quotes too, and those that tell it from its like in the line. */
export function swapIn(line: string, fresh: string, request = ""): Swap {
  const [old, next] = [piecesOf(line), piecesOf(fresh)];
  const { head, tail } = commonEnds(old, next);
  const around = (before: number, after: number): Swap => {
    const middle = (pieces: string[]): string =>
      pieces.slice(Math.max(0, head - before), pieces.length - Math.max(0, tail - after)).join("");
    return { from: middle(old), to: middle(next) };
  };
  const reaches = Array.from({ length: MOST_NEIGHBOURS }, (_, reach) => reach);
  const quoted = reaches
    .flatMap((before) => reaches.map((after) => around(before, after)))
    .filter(({ from }) => /^[\p{L}\d](.*[\p{L}\d])?$/u.test(from))
    .filter(({ from, to }) => request.includes(from) || (/^\S+[@/]\S+$/.test(to) && request.includes(to)))
    .sort((one, other) => other.from.length - one.from.length);
  // One word may have been replaced twice in the line.
  const word = { from: old[head] ?? "", to: next[head] ?? "" };
  const swaps = [...quoted, word, ...reaches.map((reach) => around(reach, reach))];
  const exact = swaps.find((swap) => /\S/.test(swap.from) && swapped(line, swap) === fresh);
  return exact ?? { from: line, to: fresh };
}

/** A price that had a decimal comma keeps it, though the model writes a point. */
export function withDecimalMark(line: string, fresh: string): string {
  const [old, next] = [piecesOf(line), piecesOf(fresh)];
  const { head } = commonEnds(old, next);
  const isLost = /^\d+,\d\d?$/.test(old[head] ?? "") && /^\d+\.\d\d?$/.test(next[head] ?? "");
  return next.map((piece, at) => (isLost && at === head ? piece.replace(".", ",") : piece)).join("");
}

/** A constant that was a bare number stays one, though the request gives it a unit. */
export function withoutUnit(line: string, fresh: string): string {
  const [, name] = /^(.*[=:]\s*)\d+[,;]?$/.exec(line) ?? [];
  const isSame = name !== undefined && fresh.startsWith(name);
  return isSame ? name + fresh.slice(name.length).replace(/^(\d+) ?\p{L}{2,}(?=[,;]?$)/u, "$1") : fresh;
}
