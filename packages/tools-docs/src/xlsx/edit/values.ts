import { isDateFormat, parseNumber, parseTime } from "numfmt";
import { refusal } from "../../edit/editor.js";
import type { EditValue } from "../../edit/forms.js";
import { isoDate } from "../cell-text.js";
import { sameName } from "../formula/book.js";
import { cellBounds } from "../formula/bounds.js";
import { needsArray } from "../formula/needs-array.js";
import { rewriteTableParts } from "../formula/rewrite.js";
import { storedFormula } from "../formula/syntax.js";
import type { Value } from "../formula/value.js";
import { DAYS_FROM_1900_TO_1904 } from "../read/number-format.js";
import { EMPTY, formulaTag, styleOf, withFormula, withStyle, withValue } from "./stored/cell.js";
import { attribute, type Tag } from "./stored/row.js";
import type { Sheet } from "./stored/sheet.js";
import { tabName, type Workbook } from "./stored/workbook.js";
import { tableAt } from "./tables.js";

/** A cell that is about to be overwritten. A shared formula is written only in its first cell, so the rest get their own. */
function released(sheet: Sheet, row: number, column: number): Tag {
  const cell = sheet.rows.cell(row, column) ?? EMPTY;
  const tag = formulaTag(cell);
  const id = tag?.content ? attribute(tag.attributes, "si") : undefined;
  if (id !== undefined) sheet.unshare(id);
  return cell;
}

/** Stores a formula that is known to be good. */
export function putFormula(book: Workbook, sheet: Sheet, row: number, column: number, formula: string): void {
  const isArray = needsArray({ sheet, top: row, column, formula }, book);
  const bounds = cellBounds(row, column);
  sheet.rows.setCell(row, column, withFormula(released(sheet, row, column), formula, isArray ? bounds : undefined));
}

/** A user's formula as a file stores it. It is refused if it names what the workbook does not have. */
export function checkedFormula(
  book: Workbook,
  sheet: Sheet,
  [row, column]: [number, number],
  written: string,
  field: string,
): string {
  const formula = storedFormula(written, book.tabs.map(tabName), (problem) => refusal(field, problem));
  return rewriteTableParts(formula, (part) => {
    if (part.columns.length === 0 && book.names.some(({ name }) => sameName(name, part.table))) return part;
    const table = part.table
      ? book.tables.find(({ name }) => sameName(name, part.table))
      : tableAt(book, sheet, row, column);
    if (!table) {
      const reason = part.table
        ? `uses "${part.table}", which is no name or table here. Put text in "quotes"`
        : "names a column, but is in no table";
      throw refusal(field, `the formula "${written}" ${reason}.`);
    }
    const missing = part.columns.find((column) => !table.columns.some((known) => sameName(known, column)));
    if (missing)
      throw refusal(field, `the table ${table.name} has no column "${missing}". It has ${table.columns.join(", ")}.`);
    // Excel leaves the table's name out only where it shows the formula.
    return part.table ? part : { ...part, table: table.name };
  });
}

/** How text that spells a date or a number is taken. */
export interface Reading {
  /** Text is a date in a cell that shows dates, and here in any cell that has no format, which then gets one. */
  dates?: boolean;
  /** Text such as `1,200` is a number. */
  numbers?: boolean;
}

/** Other spellings that begin with the year, such as `2026/5/28` and `2026. 5. 28.`, in ISO's. */
const asIso = (text: string): string =>
  text.trim().replace(/^(\d{4})[-./] ?(\d\d?)[-./] ?(\d\d?)\.?(?!\d)/, (_, ...parts: string[]) =>
    parts
      .slice(0, 3)
      .map((part) => part.padStart(2, "0"))
      .join("-"),
  );

/** Stores a value, and returns it as it was stored. */
export function putValue(
  book: Workbook,
  sheet: Sheet,
  [row, column]: [number, number],
  given: Exclude<EditValue, { formula: string }>,
  { dates, numbers }: Reading = {},
): Value {
  let cell = released(sheet, row, column);
  let value: Value = given;
  const format = book.styles.formatOf(styleOf(cell));
  if (typeof given === "string" && format !== "@") {
    const isDated = isDateFormat(format);
    const date = isDated ? isoDate(asIso(given)) : dates ? isoDate(given) : undefined;
    if (date && !isDated) cell = withStyle(cell, book.styles.derive(styleOf(cell), { number_format: date.format }));
    if (date) value = date.value - (book.date1904 ? DAYS_FROM_1900_TO_1904 : 0);
    else if (isDated) value = (/^\d\d?:\d\d/.test(given) ? parseTime(given)?.v : undefined) ?? given;
    // Leading zeros and a 16th digit would be lost.
    else if (numbers && !/^0\d|\d{16}|^\+|e/i.test(given)) value = parseNumber(given)?.v ?? given;
  }
  sheet.lostFormula ||= formulaTag(cell) !== undefined;
  sheet.rows.setCell(row, column, withValue(cell, value));
  return value;
}
