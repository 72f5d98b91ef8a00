/** A stretch of the file's text. */
export interface Span {
  start: number;
  end: number;
}

/** What had to be overlooked to find the text. */
export type Tolerance = "nothing" | "whitespace" | "quotes";

export interface Matches {
  spans: Span[];
  overlooked: Tolerance;
}

/** Text in a simpler spelling. */
interface Folding {
  pattern: RegExp;
  fold(found: string): string;
}

const lineEnds: Folding = { pattern: /\r\n?/g, fold: () => "\n" };

/** Space at either end of a line counts for nothing, and a run within it for one. Words and lines stay apart. */
const whitespace: Folding = {
  pattern: /\s{2,}|[^\S ]/g,
  fold: (found) => "\n".repeat(found.match(/\r\n?|\n/g)?.length ?? 0) || " ",
};

const PLAIN: [RegExp, string][] = [
  [/[‘’‚‛]/, "'"],
  [/[“”„‟]/, '"'],
  [/[‐‑‒–—−]/, "-"],
];

/** Also composes Hangul and accents, which a file from macOS may hold decomposed. */
const typography: Folding = {
  pattern: /\s{2,}|[^\S ]|[‘’‚‛“”„‟‐‑‒–—−]|[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|[a-zA-Z][\u0300-\u036f]+/g,
  fold: (found) =>
    found.trim() ? (PLAIN.find(([marks]) => marks.test(found))?.[1] ?? found.normalize()) : whitespace.fold(found),
};

/** Every place where `wanted` stands, by the strictest reading that finds any. Places may overlap. */
export function findMatches(text: string, wanted: string): Matches {
  // A model sees no difference between line ends, so text that stands once with each kind is still ambiguous.
  const exact = /[\r\n]/.test(wanted) ? findFolded(text, wanted, lineEnds) : findAll(text, wanted);
  if (exact.length > 0 || !wanted.trim()) return { spans: exact, overlooked: "nothing" };

  const fits = (span: Span): boolean => hasSameEdges(text, span, wanted);
  const spaced = findFolded(text, wanted.trim(), whitespace).filter(fits);
  if (spaced.length > 0) return { spans: spaced, overlooked: "whitespace" };
  return { spans: findFolded(text, wanted.trim(), typography).filter(fits), overlooked: "quotes" };
}

function findAll(text: string, wanted: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(wanted); start >= 0; start = text.indexOf(wanted, start + 1)) {
    spans.push({ start, end: start + wanted.length });
  }
  return spans;
}

function findFolded(text: string, wanted: string, folding: Folding): Span[] {
  const { pattern, fold } = folding;
  const spans = findAll(text.replace(pattern, fold), wanted.replace(pattern, fold));
  const [startOf, endOf] = [unfolder(text, folding), unfolder(text, folding)];
  return spans.map(({ start, end }) => ({ start: startOf(start), end: endOf(end) }));
}

/** Maps rising positions in the folded text back to the text, in one pass over it. */
function unfolder(text: string, { pattern, fold }: Folding): (position: number) => number {
  const folds = text.matchAll(pattern);
  let next = folds.next();
  let shift = 0;
  return (position) => {
    for (; !next.done && next.value.index < position + shift; next = folds.next()) {
      shift += next.value[0].length - fold(next.value[0]).length;
    }
    return position + shift;
  };
}

/** The search left out the space around `wanted`. Without this, "  x = 1\n" would be found in "max = 10". */
function hasSameEdges(text: string, { start, end }: Span, wanted: string): boolean {
  const lead = wanted.slice(0, wanted.length - wanted.trimStart().length);
  const trail = wanted.slice(wanted.trimEnd().length);
  const isEdge = (space: string, from: number, step: number): boolean => {
    if (!space.includes("\n")) return !space || !/\S/.test(text.charAt(from));
    let at = from;
    while (/[^\S\r\n]/.test(text.charAt(at))) at += step;
    return !/\S/.test(text.charAt(at));
  };
  return isEdge(lead, start - 1, -1) && isEdge(trail, end, 1);
}
