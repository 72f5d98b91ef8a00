import { allowOnly, oneOf, refusal } from "../../edit/editor.js";
import type { EditOf, EditValue } from "../../edit/forms.js";
import { counted } from "../../model/counted.js";
import { greatest } from "../../model/greatest.js";
import { type Bounds, cellBounds, covers, isOneCell, parseBounds, rangeText } from "../formula/bounds.js";
import { axisOf, type Cells, sheetNamed, usedPart } from "./address.js";
import type { Sheet } from "./stored/sheet.js";
import type { Workbook } from "./stored/workbook.js";
import type { Block } from "./write-cells.js";

/** What an edit that sets cells comes to. */
export type Assignment = Omit<Block, "label">;

export function cellAssignment(book: Workbook, { sheet: name, cell, value }: EditOf<"cell">): Assignment {
  const sheet = name === undefined ? (book.sheets[0] as Sheet) : sheetNamed(book, name, "sheet");
  const bounds = parseBounds(cell);
  if (!bounds || !isOneCell(bounds)) {
    throw refusal(
      "cell",
      `"${cell}" is not the address of one cell, such as B7. For a range, use {op:"set", at, value}.`,
    );
  }
  return { sheet, bounds, valueAt: () => value, fields: { place: "cell", values: "value" } };
}

export function blockAssignment(sheet: Sheet, { top, left }: Bounds, rows: EditValue[][]): Assignment {
  const width = Math.max(greatest(rows.map((row) => row.length)), 1);
  const bounds = { top, left, bottom: top + rows.length - 1, right: left + width - 1 };
  const valueAt: Block["valueAt"] = (row, column) => rows[row - top]?.[column - left];
  return { sheet, bounds, valueAt, isTyped: true, fields: { place: "at", values: "rows" } };
}

export function rangeAssignment(cells: Cells, edit: EditOf<"set">): Assignment {
  allowOnly(edit, "at", oneOf(edit, "value", "rows"));
  const { sheet, bounds } = cells;
  const { rows, value = null } = edit;
  if (rows) {
    const block = blockAssignment(sheet, bounds, rows);
    if (isOneCell(bounds) || covers(bounds, block.bounds)) return block;
    const first = rangeText(cellBounds(bounds.top, bounds.left));
    throw refusal(
      "rows",
      `they take ${rangeText(block.bounds)}, which is more than at names. Give that, or just ${first}.`,
    );
  }
  if (axisOf(bounds) && value !== null) {
    const example = `${sheet.name}!${rangeText(usedPart(cells))}`;
    throw refusal(
      "at",
      `that is a whole row or column, with any header and total. Give the cells, within "${example}".`,
    );
  }
  return {
    sheet,
    bounds: usedPart(cells),
    valueAt: () => value,
    fills: true,
    isTyped: true,
    fields: { place: "at", values: "value" },
  };
}

export const summaryOf = ({ bounds: { top, left, bottom, right } }: Assignment): string =>
  `${counted((bottom - top + 1) * (right - left + 1), "cell")} set`;
