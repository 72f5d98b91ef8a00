import { textWidth } from "../../theme/text-width.js";
import { type Bounds, cellsIn, contains } from "../formula/bounds.js";
import { usedPart } from "./address.js";
import { styleOf } from "./stored/cell.js";
import { columnsOf, setColumns, widthOf } from "./stored/columns.js";
import { mergesOf, type Sheet } from "./stored/sheet.js";
import { shownAt, type Workbook } from "./stored/workbook.js";

/** Widths count digits of the default font. */
const DIGIT = textWidth("0");
const [MAX_WIDTH, PADDING, SAMPLE_ROWS] = [50, 2, 200];

/** Widens columns to what some of their cells show, and never narrows one. A figure that is too wide shows as ####. */
export function fitColumns(book: Workbook, sheet: Sheet, ranges: Bounds[], only?: "figures"): void {
  const [columns, merges] = [columnsOf(sheet), mergesOf(sheet)];
  // A number without a format drops decimals to fit.
  const isRigid = (row: number, column: number): boolean =>
    typeof sheet.cellAt(row, column)?.value === "number" &&
    book.styles.formatOf(styleOf(sheet.rows.cell(row, column))) !== "General";
  let isWidened = false;
  for (const bounds of ranges.map((range) => usedPart({ sheet, bounds: range }))) {
    for (const [row, column] of cellsIn({ ...bounds, bottom: Math.min(bounds.bottom, bounds.top + SAMPLE_ROWS) })) {
      if ((only && !isRigid(row, column)) || merges.some((merge) => contains(merge, row, column))) continue;
      const needed = Math.min(textWidth(shownAt(book, sheet, row, column)) / DIGIT, MAX_WIDTH);
      if (needed + (only ? 0.5 : PADDING) <= widthOf(sheet, columns[column])) continue;
      columns[column] = { ...columns[column], width: String(Math.ceil(needed + PADDING)), customWidth: "1" };
      isWidened = true;
    }
  }
  if (isWidened) setColumns(sheet, columns);
}
