import { cellText, folded, type Row, textsOf } from "../grid.js";
import { type CellKind, cellKind, isYear, usualKind } from "../values/kind.js";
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
    if (!isRepeat && !(body.length > 0 && standsApart(rows, at) && startsTable(rows, at, block))) {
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

/** Does an empty row come before it, or before the lines of a title over it? */
function standsApart(rows: readonly Row[], at: number): boolean {
  for (let above = at - 1; above >= Math.max(at - 1 - MAX_TITLE_ROWS, 0); above--) {
    if (rows[above]?.number !== (rows[above + 1]?.number ?? 0) - 1) return true;
    if (filledCount(rows[above] as Row) > 1) return false;
  }
  return false;
}

/** A header has distinct names over columns of figures or dates, and is unlike the rows before it. */
function startsTable(rows: readonly Row[], at: number, { body, names }: Block): boolean {
  const texts = textsOf(rows[at] as Row);
  const named = texts.flatMap((text, column) => (cellKind(text) ? column : []));
  const isName = (column: number): boolean =>
    cellKind(texts[column]) === "text" || (column > 0 && isYear(texts[column]));
  if (named.length < 2 || !named.every(isName) || new Set(named.map((column) => texts[column])).size < named.length)
    return false;

  const after = rows.slice(at + 1, at + SHAPE_ROWS);
  const end = after.findIndex(({ number }, down) => down > 0 && number !== (after[down - 1]?.number ?? 0) + 1);
  const [above, below] = [body.slice(-SHAPE_ROWS), end < 0 ? after : after.slice(0, end)];
  const kindIn = (some: readonly Row[], column: number): CellKind => usualKind(some.map(({ cells }) => cells[column]));
  const figures = named.filter((column) => kindIn(below, column) !== "text");
  const years = figures.filter((column) => isYear(texts[column]));
  if (years.length > 0)
    return years.length > 1 && !years.some((column) => below.some((row) => isYear(textsOf(row)[column])));

  const isUnlike = named.some((column) => kindIn(above, column) !== kindIn(below, column));
  const isCapitalised = named.every((column) => /^\p{Lu}\P{Lu}/u.test(texts[column] ?? ""));
  if (figures.length === 0)
    return (
      isUnlike &&
      below.length > 1 &&
      below.every((row) => filledCount(row) > 1 && textsOf(row).every((text) => cellKind(text) !== "figure"))
    );
  // One word among figures may be a value such as "pending". Left in its table, it stops a sum and is named.
  const sharesName = named.some((column) => names.includes(texts[column] ?? ""));
  const hasTitle = filledCount(rows[at - 1] as Row) === 1;
  return isUnlike || hasTitle || sharesName || figures.length > 1 || (isCapitalised && below.length > 1);
}

/** Takes the lines of one cell from the end of a body, back to the empty row before them. */
function takeTitle(body: Row[]): Row[] {
  const title: Row[] = [];
  while (title.length < MAX_TITLE_ROWS && body.length > 0 && filledCount(body.at(-1) as Row) === 1) {
    if (title[0] && title[0].number !== (body.at(-1)?.number ?? 0) + 1) break;
    title.unshift(body.pop() as Row);
  }
  return title;
}
