import { cellText, folded, type Row, textsOf } from "../grid.js";
import { type CellKind, cellKind, usualKind } from "../values/kind.js";
import { headerAt, headerIndex, SHAPE_ROWS } from "./header.js";

/** The rows of one table, by their role. */
export interface Block {
  title: Row[];
  header: Row[];
  names: string[];
  body: Row[];
  /** Files that were joined, and reports that were cut into pages, repeat their title and header. */
  repeats: Row[];
}

const MAX_TITLE_ROWS = 3;

export const filledCount = ({ cells }: Row): number => cells.filter((cell) => cellText(cell)).length;

const keyOf = (row: Row): string => folded(textsOf(row).join("\0")).replace(/\0+$/, "");

/** The tables that stand one under another, from the first header on. */
export function blocksOf(rows: readonly Row[], headerRow?: number): Block[] {
  const first = headerRow === undefined ? headerIndex(rows) : rows.findIndex(({ number }) => number === headerRow);
  if (first < 0) throw new Error(`Row ${headerRow} is empty, so it cannot be the header.`);
  const blocks: Block[] = [];
  let next: { title: Row[]; start: number } | undefined = { title: rows.slice(0, first), start: first };
  while (next && next.start < rows.length) {
    const { names, height } = headerAt(rows, next.start);
    const from: number = next.start + height;
    const block: Block = { title: next.title, header: rows.slice(next.start, from), names, body: [], repeats: [] };
    blocks.push(block);
    next = fill(block, rows, from);
  }
  return blocks;
}

/** Takes rows into a block until another table starts, and says where that one does. */
function fill(block: Block, rows: readonly Row[], from: number): { title: Row[]; start: number } | undefined {
  const { body, header, repeats } = block;
  const [titleKeys, headerKeys] = [block.title.map(keyOf), header.map(keyOf)];
  const lead = header[0]?.cells.findIndex((cell) => cellText(cell)) ?? 0;
  const leadText = cellText(header[0]?.cells[lead]).toLowerCase();
  for (let at = from; at < rows.length; at++) {
    const row = rows[at] as Row;
    const isRepeat =
      block.names.length > 1 && cellText(row.cells[lead]).toLowerCase() === leadText && keyOf(row) === headerKeys[0];
    const isApart = rows[at - 1]?.number !== row.number - 1 || filledCount(rows[at - 1] as Row) === 1;
    if (!isRepeat && !(isApart && body.length > 0 && startsTable(rows, at, body))) {
      body.push(row);
      continue;
    }
    const title = takeTitle(body);
    if (!isRepeat || title.some((line) => !titleKeys.includes(keyOf(line)))) return { title, start: at };
    const again = rows.slice(at, at + header.length).filter((line) => headerKeys.includes(keyOf(line)));
    repeats.push(...title, ...again);
    at += again.length - 1;
  }
  return undefined;
}

/** A header has words over columns of figures or dates, and is unlike the rows before it. */
function startsTable(rows: readonly Row[], at: number, before: readonly Row[]): boolean {
  const row = rows[at] as Row;
  const isYear = (column: number): boolean => column > 0 && /^(19|20)\d\d$/.test(cellText(row.cells[column]));
  const kinds = Array.from(row.cells, (cell, column) => (isYear(column) ? "year" : cellKind(cell)));
  if (filledCount(row) < 2 || kinds.some((kind) => kind === "figure" || kind === "date")) return false;

  const after = rows.slice(at + 1, at + SHAPE_ROWS);
  const end = after.findIndex(({ number }, down) => down > 0 && number !== (after[down - 1]?.number ?? 0) + 1);
  const below = end < 0 ? after : after.slice(0, end);
  const kindIn = (some: readonly Row[], column: number): CellKind => usualKind(some.map(({ cells }) => cells[column]));
  const figures = kinds.flatMap((kind, column) => (kind && kindIn(below, column) !== "text" ? column : []));
  const years = figures.filter(isYear);
  if (years.length > 0) return years.length > 1 && years.every((column) => !below.some(holdsYear(column)));

  // One word among figures may be a value such as "pending". Then the rows around it have the same labels or layout.
  const above = before.slice(-SHAPE_ROWS);
  const isAlike = kinds.every((_, column) => kindIn(above, column) === kindIn(below, column));
  const hasTitle = filledCount(rows[at - 1] as Row) === 1;
  const isKnown = (cell: Row["cells"][number], column: number): boolean =>
    cellText(cell) !== "" && [...above, ...below].some(({ cells }) => cellText(cells[column]) === cellText(cell));
  return figures.length > 0 && (!isAlike || hasTitle || figures.length > 1 || !row.cells.some(isKnown));
}

const holdsYear =
  (column: number) =>
  ({ cells }: Row): boolean =>
    /^(19|20)\d\d$/.test(cellText(cells[column]));

/** Takes the lines of one cell from the end of a body, back to the empty row before them. */
function takeTitle(body: Row[]): Row[] {
  const title: Row[] = [];
  while (title.length < MAX_TITLE_ROWS && body.length > 0 && filledCount(body.at(-1) as Row) === 1) {
    if (title[0] && title[0].number !== (body.at(-1)?.number ?? 0) + 1) break;
    title.unshift(body.pop() as Row);
  }
  return title;
}
