import { refusal } from "../../edit/editor.js";
import { childOf, childrenOf, createLike, detach, type Element, findAll } from "../../ooxml/dom.js";
import { linkIdOf, linksFrom, removeLink } from "../../ooxml/links.js";
import { storedText } from "../cell-text.js";
import { sameName } from "../formula/book.js";
import { type Bounds, contains, numbersFrom, rangeText } from "../formula/bounds.js";
import { rewriteTableParts, type TablePart } from "../formula/rewrite.js";
import { COLUMNS, type Span, spanOf, within } from "./follow/axis.js";
import { mentions, rewriteFormulas } from "./follow/formulas.js";
import { followRegions, removeEntry } from "./follow/regions.js";
import type { Shift } from "./follow/shift.js";
import { EMPTY, withValue } from "./stored/cell.js";
import type { Sheet } from "./stored/sheet.js";
import { shownAt, type Table, type Workbook } from "./stored/workbook.js";

export const dataRows = ({ top, bottom, headerRows, totalRows }: Table): Span => [top + headerRows, bottom - totalRows];

export const tableAt = ({ tables }: Workbook, sheet: Sheet, row: number, column: number): Table | undefined =>
  tables.find((table) => table.sheet === sheet && contains(table, row, column));

export const columnEntries = ({ root }: Table): Element[] => childrenOf(childOf(root, "tableColumns"));

/** A line break in a column's name is stored as an escape. */
const storedName = (name: string): string => storedText(name).replaceAll("\n", "_x000a_");

/** Rewrites the references to a table. `rename` gives none for a part that is gone. */
export function rewriteTable(
  book: Workbook,
  table: Table,
  rename: (part: TablePart) => TablePart | undefined,
): Promise<void> {
  return rewriteFormulas(book, {
    concerns: (formula, sheet) => mentions(formula, table.name) || (sheet === table.sheet && formula.includes("[")),
    rewrite: (formula, { sheet, cell }) =>
      rewriteTableParts(formula, (part) => {
        const isInside = sheet === table.sheet && cell !== undefined && contains(table, ...cell);
        return (part.table ? sameName(part.table, table.name) : isInside) ? rename(part) : part;
      }),
  });
}

/** Gives a table other bounds. `moved` says where each of its columns goes, and any other gets a name of its own. */
export function resizeTable(table: Table, bounds: Bounds, moved: Shift["line"] = (column) => column): void {
  const list = childOf(table.root, "tableColumns") as Element;
  const old = columnEntries(table).map((entry, at) => ({
    entry,
    name: table.columns[at] ?? "",
    to: moved(table.left + at),
  }));
  const isSame =
    bounds.right - bounds.left === table.right - table.left && old.every(({ to }, at) => to === bounds.left + at);
  if (!isSame && table.root.getAttribute("tableType") === "queryTable") {
    throw refusal("at", `a query fills the table ${table.name}, so its columns can be changed only in Excel.`);
  }
  let id = Math.max(0, ...old.map(({ entry }) => Number(entry.getAttribute("id"))));
  for (const { entry } of old) detach(entry);
  table.columns = numbersFrom(bounds.left, bounds.right).map((column) => {
    const kept = old.find(({ to }) => to === column);
    let name = kept?.name;
    while (name === undefined || (!kept && old.some((other) => sameName(other.name, name ?? ""))))
      name = `Column${++id}`;
    list.appendChild(kept?.entry ?? createLike(list, "tableColumn", { id, name }));
    return name;
  });
  list.setAttribute("count", String(table.columns.length));
  const { top, left, bottom, right } = bounds;
  Object.assign(table, { top, left, bottom, right });
  table.root.setAttribute("ref", rangeText(table));
  childOf(table.root, "autoFilter")?.setAttribute("ref", rangeText({ ...bounds, bottom: bottom - table.totalRows }));
}

/**
 * Names a table's columns after its header cells, in every formula too. Excel repairs a table in which the two differ,
 * so an empty header cell gets the name that its column has.
 */
export async function syncHeaders(book: Workbook, table: Table, field: string): Promise<void> {
  const { sheet, top, left, columns: old } = table;
  if (table.headerRows === 0) return;
  const names = old.map((name, at) => {
    const { value = null, formula } = sheet.cellAt(top, left + at) ?? {};
    if (formula) throw refusal(field, `a header of the table ${table.name} must be text, and not a formula.`);
    const text = value === null || value === "" ? name : shownAt(book, sheet, top, left + at);
    if (value !== text) sheet.rows.setCell(top, left + at, withValue(sheet.rows.cell(top, left + at) ?? EMPTY, text));
    return text;
  });
  const twice = names.find((name, at) => names.slice(0, at).some((other) => sameName(other, name)));
  if (twice) throw refusal(field, `the table ${table.name} would have two columns named "${twice}".`);
  if (names.every((name, at) => name === old[at])) return;
  const renamed = (column: string): string => names[old.findIndex((name) => sameName(name, column))] ?? column;
  await rewriteTable(book, table, (part) =>
    part.columns.every((column) => renamed(column) === column) ? part : { ...part, columns: part.columns.map(renamed) },
  );
  table.columns = names;
  for (const [at, entry] of columnEntries(table).entries()) entry.setAttribute("name", storedName(names[at] ?? ""));
}

/** Says in a table's own part what a column's cells hold, as Excel does: one formula for all rows, and a total. */
export function describeColumn(table: Table, column: number, part: "data" | "total", formula?: string): void {
  const entry = columnEntries(table)[column - table.left] as Element;
  const name = part === "data" ? "calculatedColumnFormula" : "totalsRowFormula";
  detach(childOf(entry, name));
  if (formula) {
    const before =
      part === "data" ? entry.firstChild : (childOf(entry, "calculatedColumnFormula")?.nextSibling ?? null);
    entry.insertBefore(createLike(entry, name), before).textContent = formula;
  }
  if (part === "data") return;
  for (const setting of ["totalsRowFunction", "totalsRowLabel"]) entry.removeAttribute(setting);
  const label = table.sheet.cellAt(table.bottom, column)?.value;
  if (formula) entry.setAttribute("totalsRowFunction", "custom");
  else if (typeof label === "string") entry.setAttribute("totalsRowLabel", storedName(label));
}

function problemWith(table: Table, shift: Shift, after: Bounds): string | undefined {
  const [first, last] = dataRows(table);
  const { axis } = shift;
  const leaves = (line: number): boolean => !within(spanOf(after, axis), shift.line(line) ?? after[axis.start]);
  if (numbersFrom(...spanOf(table, axis)).some(leaves)) return `would lose that ${axis.noun}. Move it within the table`;
  if (axis === COLUMNS) return undefined;
  if (table.headerRows > 0 && shift.line(table.top) !== after.top) return "must keep its header as its first row";
  const keepsTotal = table.totalRows > 0 && shift.line(table.bottom) !== undefined;
  if (keepsTotal && shift.line(table.bottom) !== after.bottom) return "must keep its total as its last row";
  if (shift.region({ ...table, top: first, bottom: last })) return undefined;
  return "must keep one row of data. Insert the new rows first, or empty the last one with set";
}

/** Moves and resizes the tables of a sheet, before its cells move. */
export async function followTables(book: Workbook, shift: Shift, field: string): Promise<void> {
  for (const table of book.tables.filter(({ sheet }) => sheet === shift.sheet)) {
    const after = shift.region(table);
    if (!after) {
      await removeTable(book, table);
      continue;
    }
    const problem = problemWith(table, shift, after);
    if (problem) throw refusal(field, `the table ${table.name} ${problem}.`);
    const moved = shift.axis === COLUMNS ? shift.line : undefined;
    const gone = table.columns.filter((_, at) => moved && moved(table.left + at) === undefined);
    const isGone = (column: string): boolean => gone.some((name) => sameName(name, column));
    if (gone.length > 0) await rewriteTable(book, table, (part) => (part.columns.some(isGone) ? undefined : part));
    if (!moved && table.totalRows > 0 && shift.line(table.bottom) === undefined) {
      table.totalRows = 0;
      table.root.removeAttribute("totalsRowCount");
    }
    followRegions(table.root, shift);
    resizeTable(table, after, moved);
  }
}

async function removeTable(book: Workbook, table: Table): Promise<void> {
  const { file } = book;
  await rewriteTable(book, table, () => undefined);
  book.tables.splice(book.tables.indexOf(table), 1);
  const link = (await linksFrom(file, table.sheet.part, "table")).find(({ target }) => target === table.part);
  const entry = findAll(table.sheet.root, "tablePart").find((each) => linkIdOf(each) === link?.id);
  if (entry) removeEntry(entry);
  if (link) await removeLink(file, table.sheet.part, link);
  file.remove(table.part);
}
