// A model may write "// ... the rest stays the same" and believe it. Its words can be in any language, so this looks
// at the shape of the change: lines disappear, and a remark stands where they were.
import { count } from "../wording.js";

/** A line of code, or a remark. A line that ends in a remark gives one of each. */
interface Piece {
  text: string;
  isRemark: boolean;
  /** For a remark: no code follows that it could describe. */
  standsAlone?: boolean;
}

const PROSE_FILE = /\.(md|mdx|markdown|txt|rst|adoc|csv|tsv)$/i;
const ELLIPSIS = /\.{3}|[…⋯]|···/;
const BARE_ELLIPSIS = String.raw`^["']?(?:\.{3}(?![\w$([{])|[…⋯])|^[([<]\s*(?:\.{3}\s|…)`;
const CODE_REMARK = new RegExp(
  String.raw`(?:^|\s)(?:\/\/|#(?=[\s.#]|\P{ASCII})|--\s)|\{?\/\*|<!--|<%--|\{#|^(?:\(\*|[;%'*]+\s|(?:rem|::)\s|""".+"""$)|${BARE_ELLIPSIS}`,
  "iu",
);
const PROSE_REMARK = new RegExp(
  String.raw`^(?:<!--|\/\/|[*_>\s-]*(?:\([^()]*\)|\[[^[\]]*\]|（.*）)[*_.]*$)|${BARE_ELLIPSIS}`,
  "u",
);
const FILLER = /^(pass|[^\p{L}\p{N}]*)$/u;
/** Past this many changed lines, the change is judged as one piece. */
const MAX_EDIT_LENGTH = 2000;

/** Both texts without the lines that they start and end with alike, save one that shows what follows a remark. */
function changedLines(before: string, after: string): string[][] {
  const [old, fresh] = [before.split(/\r\n?|\n/), after.split(/\r\n?|\n/)];
  const shorter = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === fresh[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  return [old, fresh].map((lines) => lines.slice(head, lines.length - tail + 1).map((line) => line.trim()));
}

function piecesOf(lines: string[], remark: RegExp): Piece[] {
  const isGap = (n: number): boolean => FILLER.test(lines[n] ?? "");
  return lines.flatMap((line, n) => {
    const at = line.search(remark);
    const code = at < 0 ? line : line.slice(0, at).trim();
    const pieces: Piece[] = FILLER.test(code) ? [] : [{ text: code, isRemark: false }];
    const standsAlone = /[{:(]$/.test(code)
      ? /\*\/\s*[})]/.test(line) || isGap(n + 1)
      : pieces.length === 0 && isGap(n + 1);
    return at < 0 ? pieces : [...pieces, { text: line.slice(at).trim(), isRemark: true, standsAlone }];
  });
}

/** The stretches that differ, each with what left it and what came. */
async function hunksOf(before: Piece[], after: Piece[]): Promise<{ removed: Piece[]; added: Piece[] }[]> {
  const { diffArrays } = await import("diff");
  const comparator = (a: Piece, b: Piece): boolean => a.text === b.text;
  const parts = diffArrays(before, after, { comparator, maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) return [{ removed: before, added: after }];
  return parts.flatMap(({ added, value }, n) =>
    added && parts[n - 1]?.removed ? { removed: parts[n - 1]?.value ?? [], added: value } : [],
  );
}

/** Throws if the new text has a remark in place of lines that the old one had. */
export async function refusePlaceholder(display: string, before: string, after: string): Promise<void> {
  const remark = PROSE_FILE.test(display) ? PROSE_REMARK : CODE_REMARK;
  const [old, fresh] = changedLines(before, after).map((lines) => piecesOf(lines, remark)) as [Piece[], Piece[]];
  const oldTexts = new Set(old.map(({ text }) => text));
  const isNewRemark = ({ text, isRemark }: Piece): boolean => isRemark && !oldTexts.has(text);
  if (!fresh.some(isNewRemark)) return;

  // Code that has moved, or has been commented out, has not disappeared.
  const bare = ({ text }: Piece): string => text.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
  const surplus = new Map<string, number>();
  for (const piece of old) surplus.set(bare(piece), (surplus.get(bare(piece)) ?? 0) + 1);
  for (const piece of fresh) surplus.set(bare(piece), (surplus.get(bare(piece)) ?? 0) - 1);
  const linesIn = (pieces: Piece[], sign: number): number =>
    pieces.filter((piece) => !piece.isRemark && sign * (surplus.get(bare(piece)) ?? 0) > 0).length;

  const hunks = await hunksOf(old, fresh);
  // Many small bodies may each have given way to a remark.
  const hollowed = hunks.filter(({ added }) => added.every(isNewRemark));
  const together = {
    removed: hollowed.flatMap(({ removed }) => removed),
    added: hollowed.flatMap(({ added }) => added),
  };
  for (const { removed, added } of [...hunks, together]) {
    const [lost, gained] = [linesIn(removed, 1), linesIn(added, -1)];
    const placeholder = added.filter(isNewRemark).find((piece) => {
      const isLast = !added.slice(added.indexOf(piece)).some(({ isRemark }) => !isRemark);
      // A remark that begins with an ellipsis marks a gap, however much new code follows it.
      if (lost >= 2 && ELLIPSIS.test(piece.text.split(/[\p{L}\p{N}]/u)[0] ?? "")) return true;
      if (ELLIPSIS.test(piece.text)) return lost > gained || (lost >= 3 && (piece.standsAlone || isLast));
      // A remark above new code describes it, as the one at the top of a file describes the file.
      const isLoose = gained === 0 || (isLast && piece.standsAlone) || (piece.standsAlone && lost >= 5 * gained);
      return lost >= gained + 3 && isLoose;
    });
    if (!placeholder) continue;
    throw new Error(
      `${display} would lose ${count(lost, "line")} where the new text has only "${placeholder.text.slice(0, 80)}". ` +
        "Nothing was changed. A comment does not keep what it stands for: write those lines out, or edit only the " +
        "lines that change. If they should go, remove them first, with no comment in their place.",
    );
  }
}
