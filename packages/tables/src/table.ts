import { type Column, decimalClue, readColumn, type Spelling, sampleOf } from "./column.js";
import { cellText, type Grid, quotedRow, type Row, rowList, textsOf } from "./grid.js";
import { checkWidths, filledDown, remarksUnder, withGroupLabels } from "./layout/body.js";
import { distinctNames } from "./layout/header.js";
import { sideBySide } from "./layout/sides.js";
import { type Block, blocksOf, filledCount } from "./layout/stack.js";
import { findTotals } from "./totals/totals.js";
import { withCurrencyColumn } from "./units.js";
import { parseFigure } from "./values/figure.js";
import { usualKind } from "./values/kind.js";

/** Named, typed columns over rows of data. */
export interface Table {
  /** The lines above the header. */
  title: string[];
  /** One row, or two if the second holds units or more names. */
  header: Row[];
  columns: Column[];
  rows: Row[];
  /** The totals and subtotals. They are not among `rows`. */
  totals: Row[];
  /** Those of `rows` that may be totals. A figure that depends on one is a guess: see `doubtAbout`. */
  doubtful: Row[];
  /** What was left out or assumed. */
  notes: string[];
}

/** What settles a table that cannot be read for certain. Rows are given by their numbers. */
export interface TableOptions extends Spelling {
  /** The row that names the columns. By default it is found. */
  headerRow?: number;
  /** Rows to leave out. */
  skipRows?: readonly number[];
  /** Rows that are data, whatever they look like. */
  keepRows?: readonly number[];
}

/** The tables of a grid, from top to bottom. An empty grid has none. */
export function readTables(grid: Grid, options: TableOptions = {}): Table[] {
  const rows = grid.rows.filter(({ cells }) => cells.some((cell) => cellText(cell)));
  const blocks: Block[] = grid.names
    ? [{ title: [], header: [], names: grid.names, body: grid.rows, repeats: [] }]
    : blocksOf(rows, options.headerRow);
  return blocks.flatMap(sideBySide).map((block) => tableOf(block, grid, options));
}

function tableOf(block: Block, grid: Grid, options: TableOptions): Table {
  const [skipped, kept] = [new Set(options.skipRows), new Set(options.keepRows)];
  const given = filledDown(block.body, grid.merges).filter(({ number }) => !skipped.has(number));
  const remarks = new Set(grid.names ? [] : remarksUnder(given).filter(({ number }) => !kept.has(number)));
  const body = given.filter((row) => !remarks.has(row));
  if (grid.delimiter) checkWidths(block, body, grid.delimiter);

  const notes: string[] = [];
  const read = columnReader(block.names, body, grid, options, notes);
  const all = read(body);
  const { certain, doubtful } = findTotals(all, body, kept);
  const data = body.filter((row) => !certain.has(row));
  const grouped = grid.names ? undefined : withGroupLabels(data, all);
  if (grouped) notes.push(`"${all[0]?.name}" is written once for each group, and counts for the rows below it.`);
  const rows = grouped ?? data;
  const totals = body.filter((row) => certain.has(row));
  const note = (role: string, some: Row[]): string[] =>
    some.length > 0 ? [`Left out as ${role}: ${rowList(some)}.`] : [];
  notes.push(
    ...block.header
      .slice(1)
      .map(({ number }) => `Row ${number} holds units or more of the header, and was not counted.`),
    ...(totals.length === 1
      ? totals.map((row) => `Left out as a total: row ${quotedRow(row)}.`)
      : note("totals", totals)),
    ...note("repeats of the header", block.repeats),
    ...note("remarks", [...remarks]),
    ...note(
      "asked",
      block.body.filter(({ number }) => skipped.has(number)),
    ),
  );
  return {
    title: block.title.map((row) => textsOf(row).filter(Boolean).join(" ")),
    header: block.header,
    columns: withCurrencyColumn(totals.length > 0 || grouped ? read(rows) : all, rows),
    rows,
    totals,
    doubtful: rows.filter((_, at) => doubtful.includes(data[at] as Row)),
    notes,
  };
}

/** Settles each column's decimal mark, by its own figures or else by those of the others. */
function columnReader(
  header: readonly string[],
  body: readonly Row[],
  { delimiter }: Grid,
  spelling: Spelling,
  notes: string[],
): (rows: readonly Row[]) => Column[] {
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  const names = distinctNames(Array.from({ length: width }, (_, index) => header[index] ?? ""));
  const used = [...names.keys()].filter((index) => header[index] || body.some(({ cells }) => cellText(cells[index])));
  const sample = sampleOf(body);
  const clues = used.map((index) =>
    !spelling.decimal && usualKind(sample.map(({ cells }) => cells[index])) === "figure"
      ? decimalClue(body, index)
      : {},
  );
  const shared = spelling.decimal ?? clues.find(({ mark }) => mark)?.mark;
  const unclear = clues.find((clue) => clue.unclear)?.unclear;
  // Where the comma is the decimal mark, it is not the delimiter.
  if (unclear && !shared && delimiter !== ",") {
    notes.push(`${unclear} was read as ${parseFigure(unclear)?.value}. If the comma is the decimal mark, set decimal.`);
  }
  return (rows) =>
    used.map((index, at) =>
      readColumn(names[index] ?? "", index, rows, { ...spelling, decimal: clues[at]?.mark ?? shared }),
    );
}

/** Is it more than a list? A cover sheet or a page of remarks has only one column. */
export const hasColumns = ({ rows }: Grid): boolean => rows.some((row) => filledCount(row) > 1);

/** Why a figure that depends on these rows cannot be given, and the arguments that settle it. */
export function doubtAbout(rows: readonly Row[], ifTotal?: string): string {
  const numbers = `[${rows.map(({ number }) => number).join(", ")}]`;
  return (
    `Row ${rows.slice(0, 5).map(quotedRow).join(", ")} may be a total of other rows, or data. ` +
    `If it is a total, ${ifTotal ?? `call again with skip_rows: ${numbers}`}. If it is data, call again with keep_rows: ${numbers}.`
  );
}
