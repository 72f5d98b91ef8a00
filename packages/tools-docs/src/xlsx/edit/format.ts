import { isValidFormat } from "numfmt";
import { allowOnly, refusal } from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import { findAll } from "../../ooxml/dom.js";
import { xmlSafe } from "../../ooxml/markup.js";
import { isOn } from "../../ooxml/xml.js";
import { cellsIn, numbersFrom, rangeText } from "../formula/bounds.js";
import { axisOf, type Cells, type Target, usedPart } from "./address.js";
import { COLUMNS, ROWS } from "./follow/axis.js";
import { arrangeTabs, checkOtherVisible } from "./sheets.js";
import { EMPTY, styleOf, withStyle } from "./stored/cell.js";
import { type ColumnSettings, columnsOf, setColumns, widthOf } from "./stored/columns.js";
import { attribute, withAttributes } from "./stored/row.js";
import type { Look } from "./stored/styles.js";
import { type Tab, tabName, type Workbook } from "./stored/workbook.js";
import { MAX_CELLS } from "./write-cells.js";

const LOOKS = [
  "number_format",
  "bold",
  "italic",
  "underline",
  "color",
  "size",
  "font",
  "fill",
  "align",
  "wrap",
] as const;
const MAX_WIDTH = 255;

export function format(book: Workbook, target: Target, edit: EditOf<"format">): string {
  if (target.kind === "sheet" && edit.hidden !== undefined) return hideSheet(book, target.tab, edit);
  if (target.kind !== "cells") throw refusal("at", 'give cells, such as "Ledger!B2:B9".');
  allowOnly(edit, "at", "width", "hidden", ...LOOKS);
  const { op: _op, at: _at, width, hidden, ...look } = edit;
  const { sheet, bounds } = target;
  const axis = axisOf(bounds);
  const code = look.number_format;
  if (code !== undefined && !(code && isValidFormat(code) && code.length < 256 && xmlSafe(code) === code)) {
    throw refusal("number_format", `"${code}" is not a number format. Write one such as #,##0, 0.0% or yyyy-mm-dd.`);
  }
  if (width !== undefined && (width > MAX_WIDTH || axis === ROWS))
    throw refusal("width", `give columns, and at most ${MAX_WIDTH} characters.`);
  if (hidden !== undefined && !axis) throw refusal("hidden", "give whole rows, whole columns or a sheet.");
  const hasLook = Object.keys(look).length > 0;
  if (!hasLook && width === undefined && hidden === undefined)
    throw refusal("at", `give at least one of ${LOOKS.join(", ")}, width or hidden.`);

  if (hasLook) restyle(book, target, look);
  const flag = hidden === undefined ? {} : { hidden: hidden ? "1" : "0" };
  for (const row of axis === ROWS ? numbersFrom(bounds.top, usedPart(target).bottom) : []) {
    const { attributes = "", cells = [] } = sheet.rows.at(row) ?? {};
    const style = hasLook ? { s: book.styles.derive(attribute(attributes, "s"), look), customFormat: 1 } : {};
    sheet.rows.set(row, { attributes: withAttributes(attributes, { ...style, ...flag }), cells });
  }
  if (axis === COLUMNS || width !== undefined) {
    const columns = columnsOf(sheet);
    for (const column of numbersFrom(bounds.left, bounds.right)) {
      const style = hasLook && axis ? { style: book.styles.derive(columns[column]?.style, look) } : {};
      const size =
        width === undefined
          ? { width: String(widthOf(sheet, columns[column])) }
          : { width: String(width), customWidth: "1" };
      columns[column] = { ...columns[column], ...style, ...size, ...flag } as ColumnSettings;
    }
    setColumns(sheet, columns);
  }
  // SUBTOTAL skips hidden rows, and a chart's labels show number formats.
  if (code || (hidden !== undefined && axis === ROWS)) sheet.marks.changed.push(bounds);
  if (code) sheet.marks.written.push(usedPart(target));
  return `${sheet.name}!${rangeText(usedPart(target))} formatted`;
}

function restyle(book: Workbook, cells: Cells, look: Look): void {
  const { sheet } = cells;
  const bounds = usedPart(cells);
  if ((bounds.bottom - bounds.top + 1) * (bounds.right - bounds.left + 1) > MAX_CELLS) {
    throw refusal("at", `that is over ${MAX_CELLS} cells. Give the range that has data.`);
  }
  const columns = columnsOf(sheet);
  for (const [row, column] of cellsIn(bounds)) {
    const cell = sheet.rows.cell(row, column);
    const { attributes } = sheet.rows.at(row) ?? {};
    const inherited = isOn(attribute(attributes, "customFormat")) ? attribute(attributes, "s") : columns[column]?.style;
    sheet.rows.setCell(
      row,
      column,
      withStyle(cell ?? EMPTY, book.styles.derive(cell ? styleOf(cell) : inherited, look)),
    );
  }
}

function hideSheet(book: Workbook, tab: Tab, edit: EditOf<"format">): string {
  allowOnly(edit, "at", "hidden");
  if (edit.hidden) checkOtherVisible(book, tab);
  tab.entry.setAttribute("state", edit.hidden ? "hidden" : "visible");
  for (const view of edit.hidden && tab.sheet ? findAll(tab.sheet.root, "sheetView") : [])
    view.removeAttribute("tabSelected");
  arrangeTabs(book, book.tabs);
  return `sheet "${tabName(tab)}" ${edit.hidden ? "hidden" : "shown"}`;
}
