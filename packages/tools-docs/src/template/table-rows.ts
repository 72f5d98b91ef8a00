import { type Column, folded, type Grid, hasColumns, type Row, readTables } from "@keelson/tables";
import { fillerFor, TableValue } from "./fill.js";

/** One row of a table, as the data of one file. */
export interface Merge {
  number: number;
  values: Record<string, TableValue>;
}

/** How JSON and workbooks spell a truth value. */
const BOOLEAN = /^(true|false)$/i;

function typedValue(column: Column, row: Row): TableValue["typed"] {
  const text = column.text(row);
  if (BOOLEAN.test(text)) return text.toLowerCase() === "true";
  const figure = column.kind === "number" ? column.figure(row) : undefined;
  return (column.kind === "date" ? column.date(row)?.replace(" ", "T") : figure?.value) ?? text;
}

/** Any word counts as true, so a column of a few words, such as Yes and No, would make a condition hold everywhere. */
function doubtAbout(column: Column, rows: readonly Row[]): string | undefined {
  const words = new Set(
    rows
      .map((row) => typedValue(column, row))
      .flatMap((value) => (typeof value === "string" && value ? folded(value) : [])),
  );
  if (words.size < 2 || words.size > 3 || column.kind !== "text") return undefined;
  return `rows: the template uses "${column.name}" as a condition, but the column holds ${[...words].join(" and ")}. Make those TRUE and FALSE, or leave the false ones blank.`;
}

/** The data rows of the first table. Its title, its totals and its remarks are none. */
export function mergesIn(grids: readonly Grid[]): { merges: Merge[]; notes: string[] } {
  const grid = grids.find(hasColumns) ?? grids[0];
  const [table, other] = grid ? readTables(grid) : [];
  if (!table || table.rows.length === 0)
    throw new Error("rows: the file holds no table with a header and rows under it.");
  if (other)
    throw new Error("rows: the file holds several tables, one under another. Save the one that you mean by itself.");
  const doubts = table.columns.map((column) => doubtAbout(column, table.rows));
  const merges = table.rows.map((row) => ({
    number: row.number,
    values: Object.fromEntries(
      table.columns.map((column, at) => [
        column.name,
        new TableValue(column.text(row), typedValue(column, row), doubts[at]),
      ]),
    ),
  }));
  const sheet = grids.length > 1 && grid?.name ? [`Used the sheet "${grid.name}".`] : [];
  return { merges, notes: [...sheet, ...table.notes] };
}

/** A value may not lead out of its folder, nor hold what Windows forbids in a name. */
function nameSafe(value: string): string {
  const safe = value.replace(/[\\/:*?"<>|\p{Cc}]+/gu, "_").replace(/^[. ]+|[. ]+$/g, "");
  return /^(con|prn|aux|nul|com\d|lpt\d)?$/i.test(safe) ? `${safe}_` : safe;
}

/** The path of each row's file. No two may be the same. */
export function pathsFor(pattern: string, data: object, merges: readonly Merge[]): string[] {
  const rowOf = new Map<string, number>();
  return merges.map(({ number, values }) => {
    const filler = fillerFor(data, values);
    const path = filler.render(pattern, { protect: nameSafe });
    filler.check();
    const earlier = rowOf.get(path.normalize().toLowerCase());
    if (earlier !== undefined) {
      const example = `{{${Object.keys(values)[0]}}}`;
      throw new Error(
        `path: rows ${earlier} and ${number} would both be saved as ${path}. Put tags in it that tell them apart, such as ${example}.`,
      );
    }
    rowOf.set(path.normalize().toLowerCase(), number);
    return path;
  });
}
