import { childrenOf, createLike } from "../../../ooxml/dom.js";
import { numbersFrom, overlaps, rangeText } from "../../formula/bounds.js";
import { type Axis, lengthOf, ROWS, type Span, spanOf, withSpan } from "../follow/axis.js";
import { EMPTY, styleOf, withStyle } from "../stored/cell.js";
import { columnsOf, setColumns } from "../stored/columns.js";
import { withAttributes } from "../stored/row.js";
import { ensureSection, mergesOf, type Sheet } from "../stored/sheet.js";
import { breadthOf } from "./lines.js";

/** Gives new lines the look of another: its height or width, its cells' styles, and the merges that lie along it. */
export function copyFormats(sheet: Sheet, axis: Axis, model: number, added: Span): void {
  const lines = numbersFrom(...added);
  if (axis === ROWS) {
    const { attributes = "" } = sheet.rows.at(model) ?? {};
    const shown = withAttributes(attributes, { hidden: undefined, collapsed: undefined });
    for (const row of lines) sheet.rows.set(row, { attributes: shown, cells: [] });
  } else {
    const columns = columnsOf(sheet);
    const { hidden: _hidden, collapsed: _collapsed, ...shown } = columns[model] ?? {};
    for (const column of columns[model] ? lines : []) columns[column] = shown;
    setColumns(sheet, columns);
  }
  const styles = numbersFrom(0, breadthOf(sheet, axis) - 1).map((at) =>
    styleOf(sheet.rows.cell(...axis.cell(model, at))),
  );
  for (const line of lines) {
    for (const [at, style] of styles.entries())
      if (style) sheet.rows.setCell(...axis.cell(line, at), withStyle(EMPTY, style));
  }

  const merges = mergesOf(sheet);
  const along = merges.filter((merge) => merge[axis.start] === model && lengthOf(spanOf(merge, axis)) === 1);
  for (const merge of lines.flatMap((line) => along.map((bounds) => withSpan(bounds, axis, [line, line])))) {
    if (merges.some((other) => overlaps(other, merge))) continue;
    const list = ensureSection(sheet, "mergeCells");
    list.appendChild(createLike(list, "mergeCell", { ref: rangeText(merge) }));
    list.setAttribute("count", String(childrenOf(list).length));
  }
}
