import type { Column } from "../column.js";
import { type Cell, cellText, cellValue, columnIndex, type Row } from "../grid.js";
import { cellKind } from "../values/kind.js";
import { type Block, filledCount } from "./stack.js";

/** A label that is merged down over several rows belongs to each. A number is not repeated, or it would add up twice. */
export function filledDown(rows: Row[], merges: readonly string[] = []): Row[] {
  const filled = [...rows];
  const places = new Map(merges.length > 0 ? rows.map(({ number }, at) => [number, at]) : []);
  for (const range of merges) {
    const [, letters = "", top, bottom] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(range) ?? [];
    const [column, first] = [columnIndex(letters), places.get(Number(top)) ?? rows.length];
    const label = rows[first]?.cells[column] ?? null;
    if (typeof cellValue(label) !== "string" && cellKind(label) !== "date") continue;
    for (let at = first + 1; (filled[at]?.number ?? Number.POSITIVE_INFINITY) <= Number(bottom); at++) {
      const row = filled[at] as Row;
      filled[at] = { ...row, cells: Object.assign([...row.cells], { [column]: label }) };
    }
  }
  return filled;
}

/** It starts with a mark such as ※ or *, or names what follows, as in `Source:`. */
const MARKED = /^[※*†#([]|^[^:]{1,20}[:)]\s/u;

/**
 * The source or the footnotes under a table. They hold only words, as does a row of data with no figures yet, so the
 * first must also stand apart, be marked, or be much longer than any label.
 */
export function remarksUnder(rows: readonly Row[]): Row[] {
  const hasFigure = ({ cells }: Row): boolean => cells.some((cell) => (cellKind(cell) ?? "text") !== "text");
  // Under a wider table of figures, a remark may have two cells, as in `Prepared by, Kim`.
  const most = rows[0] && filledCount(rows[0]) > 2 && hasFigure(rows[0]) ? 2 : 1;
  const end = rows.findLastIndex((row) => filledCount(row) > most || hasFigure(row));
  if (end < 0 || end === rows.length - 1) return [];
  const longest = rows.slice(0, end + 1).reduce((most, { cells }) => Math.max(most, cellText(cells[0]).length), 10);
  const start = rows.findIndex(({ number, cells }, at) => {
    if (at <= end) return false;
    const text = cells.map(cellText).find(Boolean) ?? "";
    return number !== (rows[at - 1]?.number ?? 0) + 1 || MARKED.test(text) || text.length > 2 * longest;
  });
  return start < 0 ? [] : rows.slice(start);
}

/** In delimited text, a row that is longer than its header has a separator without quotes, which shifts its cells. */
export function checkWidths({ header, names }: Block, rows: readonly Row[], delimiter: string): void {
  const width = Math.max(names.length, ...header.map(({ cells }) => cells.length));
  const long = rows.find(({ cells }) => cells.length > width && cells.slice(width).some(Boolean));
  if (!long) return;
  throw new Error(
    `Row ${long.number} has ${long.cells.length} cells, and the header has ${width}. ` +
      `Name the column, put quotes around a value that holds "${delimiter}", or set skip_rows to [${long.number}].`,
  );
}

/**
 * The rows with their first label repeated, if it is written once for each group, as in a pivot table or a sheet whose
 * merges were lost. That shows by its being mostly empty and never repeated, beside a column of labels that is full.
 */
export function withGroupLabels(rows: Row[], [first, second]: readonly Column[]): Row[] | undefined {
  if (!first || !second || first.kind === "number" || second.kind === "number" || !rows[0] || !first.text(rows[0]))
    return undefined;
  const labels = rows.map(first.text).filter(Boolean);
  const isSparse = labels.length > 1 && 1.5 * labels.length <= rows.length && new Set(labels).size === labels.length;
  if (!isSparse || !rows.every(second.text)) return undefined;
  let label: Cell = null;
  return rows.map((row) => {
    if (first.text(row)) label = row.cells[first.index] ?? null;
    return first.text(row) ? row : { ...row, cells: Object.assign([...row.cells], { [first.index]: label }) };
  });
}
