import { MAX_COLS, MAX_ROWS } from "@borgar/fx/xlsx";
import type { CellEdit } from "../../edit/forms.js";
import { parseAddress } from "../../model/address.js";
import { ensureChild } from "../../ooxml/dom.js";
import { linksFrom, removeLink } from "../../ooxml/links.js";
import type { OfficePackage } from "../../ooxml/package.js";
import { isOn } from "../../ooxml/xml.js";
import { checkLength, isoDate, textWarning } from "../cell-text.js";
import { addressOf, type BookCell, contains, type Place, parseBounds, sameName } from "../formula/book.js";
import { calculate } from "../formula/calculate.js";
import { dependents } from "../formula/dependents.js";
import { storedFormula } from "../formula/syntax.js";
import type { StoredCell, StoredSheet } from "./sheet-cells.js";
import { type Changes, patchSheet } from "./sheet-patch.js";
import { openBook, type StoredBook } from "./stored-book.js";

interface StoredPlace extends Place {
  sheet: StoredSheet;
  cell: StoredCell;
}

/** The days from the start of the 1900 date system to that of the 1904 one. */
const DAYS_TO_1904 = 1462;
const BEFORE_CALC_PR = ["sheets", "functionGroups", "externalReferences", "definedNames"];

/** Sets cells, and gives each formula that depends on them its new result or none. It returns warnings. */
export async function setCells(file: OfficePackage, edits: CellEdit[]): Promise<string[]> {
  const book = await openBook(file);
  const changes = new Map<StoredSheet, Changes>();
  const rewrite = ({ sheet, row, column }: StoredPlace): void => {
    const rows: Changes = changes.get(sheet) ?? new Map();
    changes.set(sheet, rows.set(row, (rows.get(row) ?? new Set<number>()).add(column)));
  };

  let lostFormula = false;
  const edited = edits.map((edit, index) => {
    const place = locate(book, edit, `edits[${index}]`);
    lostFormula ||= place.cell.stored !== undefined;
    unshare(place).forEach(rewrite);
    assign(book, place, edit.value, `edits[${index}].value`);
    rewrite(place);
    return place;
  });

  // The other cells of an array formula hold results too, which only Excel can give again.
  const fills = (place: Place): StoredPlace[] => {
    const filled = arrayCells(place as StoredPlace);
    for (const { cell } of filled) if (cell !== place.cell) cell.value = undefined;
    filled.forEach(rewrite);
    return filled;
  };
  const fresh = new Set<BookCell>(edited.map(({ cell }) => cell));
  const stale = dependents(book, edited, fills);
  const { warnings } = calculate(book, stale, (cell) => fresh.has(cell));

  for (const [sheet, rows] of changes) file.write(sheet.part, patchSheet(sheet, rows));
  if (stale.some(({ cell }) => cell.value === undefined)) {
    ensureChild(await file.edit(file.main), "calcPr", BEFORE_CALC_PR).setAttribute("fullCalcOnLoad", "1");
  }
  // Excel repairs a file whose calculation chain lists a cell with no formula. It builds a missing chain itself.
  for (const link of lostFormula ? await linksFrom(file, file.main, "calcChain") : []) {
    await removeLink(file, file.main, link);
    file.remove(link.target);
  }
  return [...edits.flatMap(({ value }, index) => textWarning(value, `edits[${index}].value`)), ...warnings];
}

function locate(book: StoredBook, edit: CellEdit, field: string): StoredPlace {
  const sheet =
    edit.sheet === undefined ? book.sheets[0] : book.sheets.find(({ name }) => sameName(name, edit.sheet ?? ""));
  const names = book.sheets.map(({ name }) => `"${name}"`).join(", ");
  if (!sheet) throw new Error(`${field}.sheet: there is no sheet "${edit.sheet}". The sheets are ${names}.`);
  const address = parseAddress(edit.cell);
  if (!address || address.row < 1 || address.row > MAX_ROWS + 1 || address.column > MAX_COLS) {
    throw new Error(`${field}.cell: "${edit.cell}" is not the address of one cell, such as B7.`);
  }
  const [row, column] = [address.row - 1, address.column];
  const obstacle = obstacleAt(book, sheet, row, column);
  if (obstacle) throw new Error(`${field}.cell: ${edit.cell} ${obstacle}.`);

  sheet.rows[row] ??= [];
  const cells = sheet.rows[row];
  cells[column] ??= { start: 0, end: 0, value: null, attributes: { s: inheritedStyle(sheet, row, column) } };
  return { sheet, row, column, cell: cells[column] };
}

/** Why a value here would be invisible, or would make Excel repair the file. */
function obstacleAt({ tables = [] }: StoredBook, sheet: StoredSheet, row: number, column: number): string | undefined {
  const merge = sheet.merges.find((bounds) => contains(bounds, row, column));
  if (merge && (merge.top !== row || merge.left !== column)) {
    return `is hidden inside a merged range. Set ${addressOf(merge.top, merge.left)}`;
  }
  const table = tables.find((area) => area.sheet === sheet && contains(area, row, column));
  if (table && row < table.top + table.headerRows)
    return `names a column of the table ${table.name}. Rename it in Excel`;
  const array = sheet.arrays.find((bounds) => contains(bounds, row, column));
  return array && `is part of an array formula that starts at ${addressOf(array.top, array.left)}. Change it in Excel`;
}

/** A new cell looks as it would if it were typed in: like its row, or else like its column. */
function inheritedStyle({ storedRows, columns }: StoredSheet, row: number, column: number): string | undefined {
  const { customFormat, s } = storedRows[row]?.attributes ?? {};
  return isOn(customFormat)
    ? s
    : columns.find(({ min, max }) => Number(min) <= column + 1 && column < Number(max))?.style;
}

function assign(book: StoredBook, { cell }: StoredPlace, value: CellEdit["value"], field: string): void {
  Object.assign(cell, { stored: undefined, formula: undefined, isArray: false });
  cell.attributes = { ...cell.attributes, cm: undefined };
  if (value !== null && typeof value === "object") {
    const sheets = book.sheets.map(({ name }) => name);
    cell.formula = storedFormula(value.formula, sheets, field);
    cell.value = undefined;
    return;
  }
  checkLength(value, field);
  const date = typeof value === "string" && book.showsDate(cell.attributes.s) ? isoDate(value) : undefined;
  cell.value = date ? date.value - (book.date1904 ? DAYS_TO_1904 : 0) : value;
}

/** The stored cells in the range that a formula's `ref` names. */
function cellsInRef({ sheet, cell }: StoredPlace): StoredPlace[] {
  const bounds = parseBounds(cell.stored?.attributes.ref ?? "");
  if (!bounds) return [];
  return sheet.rows.slice(bounds.top, bounds.bottom + 1).flatMap((cells, down) => {
    const row = bounds.top + down;
    return cells.flatMap((other, column) =>
      other && contains(bounds, row, column) ? { sheet, row, column, cell: other } : [],
    );
  });
}

const arrayCells = (place: StoredPlace): StoredPlace[] =>
  ["array", "dataTable"].includes(place.cell.stored?.attributes.t ?? "") ? cellsInRef(place) : [place];

/** A shared formula is written only in its first cell. Before that one is overwritten, the rest get their own. */
function unshare(place: StoredPlace): StoredPlace[] {
  const { t, si } = place.cell.stored?.attributes ?? {};
  const sharers = t === "shared" ? cellsInRef(place).filter(({ cell }) => cell.stored?.attributes.si === si) : [];
  for (const { cell } of sharers) cell.stored = undefined;
  return sharers;
}
