import { type Band, type Extent, overlap } from "./bands.js";
import type { Row, Span } from "./spans.js";

// In multiples of the font size.
const MAX_ROW_GAP = 3.5;
const WRAPPED_LINE = 1.5;
const LOOSE_LINE = 1.8;
const MIN_WRAPPED_WIDTH = 8;
const WIDEST_SPACE = 2;
const ALIGNED = 0.1;
/** More than a page has room for. Past it the text is scattered, as on a map, and not a table. */
const MAX_COLUMNS = 60;
const SAMPLED_ROWS = 10;

/** The table that starts at a row, if one does, and the index of the row after it. Rulings are not needed. */
export function tableAt(rows: readonly Band[], start: number): { cells: string[][]; end: number } | undefined {
  const end = tableEnd(rows, start);
  const lines = rows.slice(start, end);
  const split = lines.filter(({ spans }) => spans.length > 1);
  if (split.length < 2 || isJustifiedText(split.slice(0, SAMPLED_ROWS))) return undefined;
  const columns = columnsOf(lines);
  const gaps = lines.map((line, index) => line.y - (lines[index - 1]?.bottom ?? line.y));
  const widestGap = Math.max(...gaps);
  const cells: string[][] = [];
  lines.forEach((line, index) => {
    const texts = columns.map(() => "");
    for (const span of line.spans) {
      const overlaps = columns.map((column) => overlap(column, span));
      const at = overlaps.indexOf(Math.max(...overlaps));
      texts[at] = `${texts[at]} ${span.text}`.trim();
    }
    const above = cells.at(-1);
    const gap = gaps[index] ?? 0;
    const isClose = gap < WRAPPED_LINE * line.size && gap < 0.85 * widestGap;
    const overflows = gap < LOOSE_LINE * line.size && followsFullCells(line, lines[index - 1], columns);
    // A tall cell that is centred starts a line before its neighbours.
    const startedAbove = isClose && gap < 0.85 * (gaps[index - 1] ?? 0) && continuesText(texts, above ?? []);
    const isWrapped = startedAbove || ((isClose || overflows) && continuesText(above ?? [], texts));
    if (above && isWrapped) cells[cells.length - 1] = above.map((text, at) => `${text} ${texts[at]}`.trim());
    else cells.push(texts);
  });
  return { cells, end };
}

/** Justified lines have wide spaces too, but their words do not line up by an edge or by the middle, as cells do. */
function isJustifiedText(rows: readonly Row[]): boolean {
  const hasWideGap = ({ spans, size }: Row): boolean =>
    spans.some((span, at) => span.left - (spans[at - 1]?.right ?? span.left) > WIDEST_SPACE * size);
  if (rows.some(hasWideGap)) return false;
  const linesUp = (a: Span, b: Span): boolean => {
    const [left, right] = [a.left - b.left, a.right - b.right];
    return a !== b && [left, right, (left + right) / 2].some((shift) => Math.abs(shift) < ALIGNED * a.size);
  };
  const later = rows.flatMap(({ spans }) => spans.slice(1));
  return 3 * later.filter((span) => later.some((other) => linesUp(span, other))).length < 2 * later.length;
}

/** Where cells have no padding, only this shows a wrapped line: the text over each of its cells fills a wide column. */
function followsFullCells(line: Row, above: Row | undefined, columns: readonly Extent[]): boolean {
  const isFull = (column: Extent): boolean => {
    const least = Math.max(MIN_WRAPPED_WIDTH * line.size, 0.8 * (column.right - column.left));
    return above?.spans.some((span) => overlap(column, span) >= least) ?? false;
  };
  return columns.filter((column) => line.spans.some((span) => overlap(column, span) > 0)).every(isFull);
}

/** A wrapped line leaves some cells empty, and never puts a number under a number. */
function continuesText(above: readonly string[], line: readonly string[]): boolean {
  const isNumber = (text = ""): boolean => /\d/.test(text) && !/\p{L}/u.test(text);
  const isRecord = Boolean(line[0]) && line.slice(1).some(isNumber) && above.every(Boolean);
  return (
    !isRecord &&
    line.some((text, at) => !text && above[at]) &&
    !line.some((text, at) => isNumber(text) && isNumber(above[at]))
  );
}

function tableEnd(rows: readonly Band[], start: number): number {
  let end = start;
  let latest: Span[] = [];
  for (let at = start; at < rows.length; at++) {
    const [before, row] = [rows[at - 1], rows[at]];
    if (!row || row.spans.length > MAX_COLUMNS) break;
    const gap = at > start && before ? (row.y - before.bottom) / row.size : 0;
    if (gap > MAX_ROW_GAP) break;
    if (row.spans.length > 1) {
      latest = row.spans;
      end = at + 1;
      continue;
    }
    // A lone span belongs to the table if it stays within one column, and is no heading.
    const covered = latest.filter((cell) => row.spans.some((span) => overlap(cell, span) > 0));
    if (at === start || covered.length > 1 || row.size > 1.1 * (latest[0]?.size ?? 0)) break;
    if (end === at && gap < WRAPPED_LINE && covered[0] !== latest[0]) end = at + 1;
  }
  return end;
}

/** The fullest rows go first, so that a cell over several columns does not melt them into one. */
function columnsOf(rows: readonly Row[]): Extent[] {
  const columns: Extent[] = [];
  for (const { spans } of rows.toSorted((a, b) => b.spans.length - a.spans.length)) {
    for (const span of spans) {
      const [met, another] = columns.filter((column) => overlap(column, span) > 0);
      if (!met && columns.length < MAX_COLUMNS) columns.push({ left: span.left, right: span.right });
      else if (met && !another)
        Object.assign(met, { left: Math.min(met.left, span.left), right: Math.max(met.right, span.right) });
    }
  }
  return withoutSplits(
    columns.sort((a, b) => a.left - b.left),
    rows,
  );
}

/** A centred header may stand clear of the short cells under it. Neighbours that no row fills both of are one column. */
function withoutSplits(columns: readonly Extent[], rows: readonly Row[]): Extent[] {
  const joined: Extent[] = [];
  for (const column of columns) {
    const last = joined.at(-1);
    const fillsBoth = ({ spans }: Row): boolean =>
      spans.some(
        (span, at) => last && overlap(last, span) > 0 && spans.slice(at + 1).some((next) => overlap(column, next) > 0),
      );
    if (last && !rows.some(fillsBoth)) last.right = column.right;
    else joined.push(column);
  }
  return joined;
}
