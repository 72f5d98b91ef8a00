import { refusal } from "../../edit/editor.js";
import { quoted } from "../../edit/find.js";
import { sameName } from "../formula/book.js";
import { type Bounds, EVERYTHING, parseBounds } from "../formula/bounds.js";
import { resolve, someOf } from "../formula/calculate.js";
import { type Axis, COLUMNS, linesAt, ROWS } from "./follow/axis.js";
import { chartsOf, type SheetChart } from "./stored/charts.js";
import type { Sheet } from "./stored/sheet.js";
import { isVisible, type Tab, type Table, tabName, type Workbook } from "./stored/workbook.js";

export interface Cells {
  sheet: Sheet;
  bounds: Bounds;
  /** Set if the address was the name of a table. */
  table?: Table;
}

/** What an address names. */
export type Target = ({ kind: "cells" } & Cells) | { kind: "sheet"; tab: Tab } | { kind: "chart"; chart: SheetChart };

const unquoted = (name: string): string => /^'(.*)'$/s.exec(name)?.[1]?.replaceAll("''", "'") ?? name;
const folded = (name: string): string => name.normalize().trim();

const findTab = ({ tabs }: Workbook, name: string): Tab | undefined =>
  tabs.find((tab) => tabName(tab) === name) ??
  tabs.find((tab) => sameName(folded(tabName(tab)), folded(unquoted(name.trim()))));

const sheetList = ({ tabs }: Workbook): string =>
  `The sheets are ${tabs.map((tab) => `"${tabName(tab)}"`).join(", ")}.`;

export function sheetNamed(book: Workbook, name: string, field: string): Sheet {
  const sheet = findTab(book, name)?.sheet;
  if (!sheet) throw refusal(field, `there is no sheet "${name}". ${sheetList(book)}`);
  return sheet;
}

/** Also reads one row or column, as in `5` or `C`. Words such as `Tax` and `VAT` are not taken for columns far away. */
function boundsIn(text: string, sheet?: Sheet): Bounds | undefined {
  const line = /^(\d+|[A-Z]+)$/.test(text) ? parseBounds(`${text}:${text}`) : undefined;
  return line && line.left <= (sheet?.size().width ?? 0) ? line : parseBounds(text);
}

export async function locate(book: Workbook, address: string, field: string): Promise<Target> {
  const tab = findTab(book, address) ?? findTab(book, address.replace(/^sheet |!$/gi, ""));
  if (tab) return { kind: "sheet", tab };
  const [, owner, number] = /^(.*?)[ !]?\bchart(?: (\d+))?$/is.exec(address.trim()) ?? [];
  if (owner !== undefined && (owner === "" || findTab(book, owner))) {
    return { kind: "chart", chart: await chartAt(book, findTab(book, owner), number, field) };
  }
  return { kind: "cells", ...cellsAt(book, address, field) };
}

async function chartAt(
  book: Workbook,
  tab: Tab | undefined,
  number: string | undefined,
  field: string,
): Promise<SheetChart> {
  const all = await chartsOf(book);
  const charts = all.filter((chart) => !tab || chart.tab === tab);
  const chart = number ? charts[Number(number) - 1] : charts.length === 1 ? charts[0] : undefined;
  if (chart) return chart;
  const labels = all.map(({ label }) => `"${label}"`).join(", ");
  throw refusal(
    field,
    labels ? `that does not name one chart. The charts are ${labels}.` : "the workbook has no chart.",
  );
}

export function cellsAt(book: Workbook, address: string, field: string): Cells {
  const split = address.lastIndexOf("!");
  const [name, rest] = [address.slice(0, Math.max(split, 0)), address.slice(split + 1).trim()];
  const named = split > 0 && (findTab(book, name) || boundsIn(rest)) ? sheetNamed(book, name, field) : undefined;
  const table = book.tables.find((each) => sameName(each.name, rest));
  if (table) return { sheet: table.sheet, bounds: boundsOnly(table), table };
  const isName = rest.endsWith("]") || book.names.some((each) => sameName(each.name, rest));
  const area = isName ? resolve(book, named ?? (book.sheets[0] as Sheet), rest) : undefined;
  if (area) return { sheet: area.sheet as Sheet, bounds: boundsOnly(area) };

  const bounds = named ? boundsIn(rest, named) : parseBounds(address);
  if (!bounds) return rowHolding(book, named ? [named] : book.sheets, named ? rest : address, field);
  const [only, other] = named ? [named] : book.tabs.flatMap((tab) => (isVisible(tab) && tab.sheet) || []);
  if (only && !other) return { sheet: only, bounds };
  throw refusal(field, `say which sheet, as in "${only?.name}!${address}". ${sheetList(book)}`);
}

const boundsOnly = ({ top, left, bottom, right }: Bounds): Bounds => ({ top, left, bottom, right });

/** The one row with these words. A cell that has just them counts for more than one that has others too. */
function rowHolding(book: Workbook, sheets: Sheet[], words: string, field: string): Cells {
  const found = sheets.flatMap((sheet) =>
    sheet.rows.numbers().flatMap((row) => {
      const values = Array.from(sheet.rows.at(row)?.cells ?? [], (_, column) => sheet.cellAt(row, column)?.value);
      const texts = values.filter((value) => typeof value === "string" && value.includes(words));
      return texts.length > 0 ? { sheet, row, isExact: texts.includes(words) } : [];
    }),
  );
  const rows = found.some(({ isExact }) => isExact) ? found.filter(({ isExact }) => isExact) : found;
  if (rows.length === 1 && rows[0]) return { sheet: rows[0].sheet, bounds: linesAt(ROWS, [rows[0].row, rows[0].row]) };
  const labels = someOf(rows.map(({ sheet, row }) => `${sheet.name}!${row + 1}:${row + 1}`));
  if (labels) throw refusal(field, `several rows hold ${quoted(words)}. Give one of ${labels}.`);
  const example = `${sheets[0]?.name}!B2`;
  throw refusal(field, `${quoted(words)} is no address such as "${example}", and no row holds it. ${sheetList(book)}`);
}

/** Whether some cells are whole rows or whole columns. */
export function axisOf(bounds: Bounds): Axis | undefined {
  if (bounds.left === 0 && bounds.right === EVERYTHING.right) return ROWS;
  return bounds.top === 0 && bounds.bottom === EVERYTHING.bottom ? COLUMNS : undefined;
}

/** Whole rows and columns end where the sheet's cells do. */
export function usedPart({ sheet, bounds }: Cells): Bounds {
  const { height, width } = sheet.size();
  const bottom = bounds.bottom === EVERYTHING.bottom ? Math.max(height - 1, bounds.top) : bounds.bottom;
  return {
    ...bounds,
    bottom,
    right: bounds.right === EVERYTHING.right ? Math.max(width - 1, bounds.left) : bounds.right,
  };
}
