import { cellsOf, type Row, rowsOf, type Span } from "./spans.js";

/** Bounds the work on a page that is all fragments, such as a map. */
const MAX_DEPTH = 8;
const MAX_GUTTERS = 8;
/** The most lines that a tall row of a table is taken to have. */
const TALL_ROW = 8;
// In multiples of the font size.
const MIN_GUTTER = 0.6;
const MIN_COLUMN = 7;
const MIN_PROSE = 14;
const SAME_BASELINE = 0.3;
const LINE_STEP = 1.55;

/** Rows `from` up to `to` are two columns, of which the right one starts at `x`. */
interface Split {
  x: number;
  from: number;
  to: number;
}

/** Cuts a page into stretches that each read from top to bottom, in reading order. */
export function regionsOf(spans: readonly Span[], depth = 0): Row[][] {
  const rows = rowsOf(spans);
  const split = depth < MAX_DEPTH ? longestSplit(rows) : undefined;
  if (!split) return rows.length > 0 ? [rows] : [];
  const { x, from, to } = split;
  const parts = [spansIn(rows.slice(0, from)), ...sides(rows.slice(from, to), x), spansIn(rows.slice(to))];
  return parts.flatMap((part) => regionsOf(part, depth + 1));
}

const spansIn = (rows: readonly Row[]): Span[] => rows.flatMap(({ spans }) => spans);

function sides(rows: readonly Row[], x: number): [Span[], Span[]] {
  const spans = spansIn(rows);
  return [spans.filter(({ left }) => left < x), spans.filter(({ left }) => left >= x)];
}

function longestSplit(rows: readonly Row[]): Split | undefined {
  const splits = commonEdges(rows).flatMap((x) => uncrossed(rows, x).filter((split) => !isInTable(split, rows)));
  return splits
    .sort((a, b) => b.to - b.from - (a.to - a.from))
    .find(({ x, from, to }) => areColumns(...sides(rows.slice(from, to), x)));
}

/** A table's tall row is drawn cell after cell, as columns are. The rows of cells around it tell it from them. */
function isInTable({ from, to }: Split, rows: readonly Row[]): boolean {
  return to - from <= TALL_ROW && [rows[from - 1], rows[to]].some((row) => row && cellsOf(row).spans.length > 2);
}

/** A column shows as a place at which many lines start. */
function commonEdges(rows: readonly Row[]): number[] {
  const counts = new Map<number, number>();
  for (const { left } of spansIn(rows)) counts.set(Math.round(left), (counts.get(Math.round(left)) ?? 0) + 1);
  const common = [...counts].filter(([, count]) => count > 1).sort((a, b) => b[1] - a[1]);
  return common.slice(0, MAX_GUTTERS).map(([edge]) => edge - 1);
}

/** The runs of rows in which no text crosses `x`. */
function uncrossed(rows: readonly Row[], x: number): Split[] {
  const splits: Split[] = [];
  let from = 0;
  for (let to = 0; to <= rows.length; to++) {
    const isCrossed = rows[to]?.spans.some(({ left, right, size }) => left < x && right > x + 1 - MIN_GUTTER * size);
    if (isCrossed === false) continue;
    if (to - from > 1) splits.push({ x, from, to });
    from = to + 1;
  }
  return splits;
}

/**
 * A table has gutters too. Columns differ in that one is drawn after the other, where a table is drawn row by row, or
 * else in that both are running text.
 */
function areColumns(left: Span[], right: Span[]): boolean {
  if (left.length < 2 || right.length < 2) return false;
  const onRight = new Set(right);
  const drawn = [...left, ...right].sort((a, b) => a.order - b.order).map((span) => onRight.has(span));
  const crossings = drawn.filter((side, index) => index > 0 && side !== drawn[index - 1]).length;
  const isDrawnInTurn = crossings <= 1 + drawn.length / 20;
  if (!isDrawnInTurn) return [left, right].every(isRunningText);
  const [labels, values] = [rowsOf(left), rowsOf(right)];
  const beside = values.filter(({ y, size }) => labels.some((label) => Math.abs(label.y - y) < SAME_BASELINE * size));
  // Text boxes of any width keep their own lines. A form is printed first, and its values are put on its lines later.
  if (2 * beside.length < values.length && areSetClose(labels) && areSetClose(values)) return true;
  if (beside.length >= 0.8 * values.length && areLabels(labels)) return false;
  return [left, right].every(isColumnWide) || [labels, values].every(flows);
}

const stepsOf = (rows: readonly Row[]): number[] =>
  rows.slice(1).map(({ y, size }, at) => (y - (rows[at]?.y ?? y)) / size);

const most = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  2 * items.filter(test).length > items.length;

const areSetClose = (rows: readonly Row[]): boolean => most(stepsOf(rows), (step) => step < LINE_STEP);

const textOf = ({ spans }: Row): string =>
  spans
    .map(({ text }) => text)
    .join(" ")
    .trim();

/** Labels end in a colon, or are short and stand further apart than the lines of a paragraph. */
function areLabels(rows: readonly Row[]): boolean {
  if (most(rows, (row) => /[:：]$/.test(textOf(row)))) return true;
  return !areSetClose(rows) && !flows(rows) && !isRunningText(spansIn(rows));
}

/** Sentences run on from line to line: the lines are set close, and start in lower case or end in one full stop. */
function flows(rows: readonly Row[]): boolean {
  const texts = rows.map(textOf);
  const endsOnce = /\p{L}[.!?。]$/u.test(texts.at(-1) ?? "") && !most(texts, (text) => /[.!?。]$/.test(text));
  return (
    areSetClose(rows) &&
    (endsOnce || (/^\p{Lu}/u.test(texts[0] ?? "") && most(texts.slice(1), (text) => /^\p{Ll}/u.test(text))))
  );
}

const widthOf = ({ left, right, size }: Span): number => (right - left) / size;

function isColumnWide(spans: readonly Span[]): boolean {
  return spans.filter((span) => widthOf(span) >= MIN_COLUMN).length >= rowsOf(spans).length / 4;
}

/** Most lines are long, and fill their column. */
function isRunningText(spans: readonly Span[]): boolean {
  const widths = spans.map(widthOf).sort((a, b) => a - b);
  const full = Math.max(MIN_PROSE, 0.8 * (widths[Math.floor(widths.length * 0.8)] ?? 0));
  return spans.length >= 4 && widths.filter((width) => width >= full).length >= 0.65 * spans.length;
}
