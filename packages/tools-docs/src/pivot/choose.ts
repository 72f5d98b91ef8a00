import { type Grid, hasColumns, readTables, type Table } from "@keelson/tables";
import { findColumn, namesOf } from "./column.js";
import type { PivotQuery } from "./query.js";

/** The table that a query means: on the first sheet that has the columns which it names. */
export function chooseTable(all: readonly Grid[], query: PivotQuery): Table {
  // A cover sheet or a page of remarks often comes first, and has only one column.
  const grids = [...all.filter(hasColumns), ...all.filter((grid) => !hasColumns(grid))];
  const { filter = [], groupBy = [], across, aggregate = [] } = query;
  const names = [...groupBy, across, ...[...filter, ...aggregate].map(({ column }) => column)];
  const fits = (table: Table): boolean => names.every((name) => !name || name === "*" || findColumn(table, name));

  // The tables of a Word file count as one sheet's, since none has a name to be asked for by.
  const sheets = grids.every(({ name }) => name === undefined) ? [grids] : grids.map((grid) => [grid]);
  let first: Table | undefined;
  for (const sheet of sheets) {
    const tables = sheet.flatMap((grid) => readTables(grid, query));
    const table = pick(tables, query.table, fits);
    first ??= tables[0];
    if (!table) continue;
    const others = grids.flatMap(({ name }) => (name ? `"${name}"` : []));
    if (others.length > 1) table.notes.unshift(`Used the sheet "${sheet[0]?.name}", of ${others.join(", ")}.`);
    if (tables.length > 1) table.notes.unshift(`Used table ${tables.indexOf(table) + 1} of ${tables.length}.`);
    return table;
  }
  if (!first) throw new Error("The file holds no table. Give a CSV, JSON or XLSX file with a header row.");
  return first;
}

function pick(tables: readonly Table[], place: number | undefined, fits: (table: Table) => boolean): Table | undefined {
  const fitting = place === undefined ? tables.filter(fits) : tables.slice(place - 1, place);
  if (fitting.length === 1 || (fitting.length === 0 && place === undefined)) return fitting[0];
  const listed = tables.map((table, at) => `${at + 1}: ${[...table.title.slice(-1), namesOf(table)].join(": ")}`);
  throw new Error(`Set table to the number of the one that you mean. ${listed.slice(0, 20).join("; ")}.`);
}
