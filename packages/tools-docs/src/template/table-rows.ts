import { type Column, type Grid, hasColumns, type Row, readTables } from "@keelson/tables";
import { fillText } from "./text.js";

/** One row of a table, as the data of one file. */
export interface Merge {
  number: number;
  /** Each value as the table shows it. */
  shown: Record<string, string>;
  /** The same, with numbers and dates that a workbook can compute with. */
  typed: Record<string, string | number>;
}

function typedValue(column: Column, row: Row): string | number {
  const figure = column.kind === "number" ? column.figure(row) : undefined;
  return (column.kind === "date" ? column.date(row)?.replace(" ", "T") : figure?.value) ?? column.text(row);
}

/** The data rows of the first table. Its title, its totals and its remarks are none. */
export function mergesIn(grids: readonly Grid[]): { merges: Merge[]; notes: string[] } {
  const grid = grids.find(hasColumns) ?? grids[0];
  const [table, other] = grid ? readTables(grid) : [];
  if (!table || table.rows.length === 0)
    throw new Error("rows: the file holds no table with a header and rows under it.");
  if (other)
    throw new Error("rows: the file holds several tables, one under another. Save the one that you mean by itself.");
  const merges = table.rows.map((row) => ({
    number: row.number,
    shown: Object.fromEntries(table.columns.map((column) => [column.name, column.text(row)])),
    typed: Object.fromEntries(table.columns.map((column) => [column.name, typedValue(column, row)])),
  }));
  const sheet = grids.length > 1 && grid?.name ? [`Used the sheet "${grid.name}".`] : [];
  return { merges, notes: [...sheet, ...table.notes] };
}

/** A value may not lead out of its folder, nor hold what Windows forbids in a name. */
function nameSafe(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const safe = value.replace(/[\\/:*?"<>|\p{Cc}]+/gu, "_").replace(/^[. ]+|[. ]+$/g, "");
  return /^(con|prn|aux|nul|com\d|lpt\d)?$/i.test(safe) ? `${safe}_` : safe;
}

/** The path of each row's file. No two may be the same. */
export function pathsFor(pattern: string, data: object, merges: readonly Merge[]): string[] {
  const rowOf = new Map<string, number>();
  return merges.map(({ number, shown }) => {
    const path = fillText(
      pattern,
      Object.fromEntries(Object.entries({ ...data, ...shown }).map(([name, value]) => [name, nameSafe(value)])),
    );
    const earlier = rowOf.get(path.normalize().toLowerCase());
    if (earlier !== undefined) {
      const example = `{{${Object.keys(shown)[0]}}}`;
      throw new Error(
        `path: rows ${earlier} and ${number} would both be saved as ${path}. Put tags in it that tell them apart, such as ${example}.`,
      );
    }
    rowOf.set(path.normalize().toLowerCase(), number);
    return path;
  });
}
