import { refusal } from "../../edit/editor.js";
import { quoted } from "../../edit/find.js";
import type { EditValue } from "../../edit/forms.js";
import { markChanged } from "../../edit/story.js";
import { isNothing, rowsOf } from "../../edit/table.js";
import { childOf, detach, type Element, insertAfter } from "../../ooxml/dom.js";
import { cellsOfColumn, dropColumn, setSpan, setWidths, slotAt, slotsOf, widthsOf } from "./grid.js";
import { checkWhole, remove } from "./remove.js";
import { cellLike, fillCell } from "./rows.js";
import type { Side } from "./tracking.js";
import type { WordFile } from "./word-file.js";
import { attribute, insertBefore, inside, is, parentOf, removeProperties, setAttributes } from "./wordml.js";

/** A cell may stand in a content control of its own. */
const seatOf = (cell: Element): Element => (is(parentOf(cell), "sdtContent") ? parentOf(parentOf(cell)) : cell);

/** Adds a column beside another. `cellFor` gives each row's new cell. A merged cell across the gap grows instead. */
function addColumn(
  word: WordFile,
  table: Element,
  column: number,
  side: Side,
  cellFor: (model: Element, row: number) => Element,
): Set<number> {
  const gap = side === "after" ? column + 1 : column;
  const widths = widthsOf(table);
  const skipped = new Set<number>();
  for (const [index, row] of rowsOf(table).entries()) {
    const slot = slotAt(row, column);
    markChanged(row);
    const isBand = slot && slot.span > 1 && slotsOf(row).length === 1;
    if (slot && !isBand && gap === (side === "after" ? slot.start + slot.span : slot.start)) {
      const cell = cellFor(slot.cell, index);
      (side === "after" ? insertAfter : insertBefore)(seatOf(slot.cell), cell);
      word.tracker.mark(cell, "ins");
      continue;
    }
    skipped.add(index);
    const unused = inside(row, "trPr", (slotsOf(row)[0]?.start ?? 0) > column ? "gridBefore" : "gridAfter");
    if (slot) setSpan(slot.cell, slot.span + 1);
    else if (unused) setAttributes(unused, { val: Number(attribute(unused)) + 1 });
  }
  setWidths(table, widths.toSpliced(gap, 0, widths[column] ?? 0));
  return skipped;
}

export function insertColumn(word: WordFile, table: Element, column: number, side: Side, values: EditValue[]): void {
  const { length } = rowsOf(table);
  if (values.length > length)
    throw refusal("columns", `a column has ${values.length} values, and the table has ${length} rows.`);
  const skipped = addColumn(word, table, column, side, (model, row) => {
    const cell = cellLike(model);
    removeProperties(childOf(cell, "tcPr"), "gridSpan", "vMerge", "hMerge");
    fillCell(cell, values[row] ?? null, "columns");
    return cell;
  });
  const lost = [...skipped].find((row) => !isNothing(values[row]));
  if (lost === undefined) return;
  throw refusal(
    "columns",
    `row ${lost + 1} has a merged cell there, and no place for ${quoted(String(values[lost]))}. Give "" for it.`,
  );
}

export function deleteColumn(word: WordFile, table: Element, column: number): void {
  const cells = cellsOfColumn(table, column);
  checkWhole(cells);
  if (rowsOf(table).every((row) => slotsOf(row).every(({ cell }) => cells.includes(cell)))) {
    remove(word, [table]);
    return;
  }
  if (word.tracker.isOn) for (const cell of cells) word.tracker.mark(cell, "del");
  else dropColumn(table, column);
  rowsOf(table).forEach(markChanged);
}

export function moveColumn(word: WordFile, table: Element, from: number, to: number, side: Side): void {
  const [cells, anchors] = [cellsOfColumn(table, from), cellsOfColumn(table, to)];
  const rows = rowsOf(table).filter((row) => slotsOf(row).length > 1);
  if (cells.length !== rows.length || anchors.length !== rows.length) {
    throw refusal("at", "a merged cell crosses one of the two columns. Insert a new column and delete the old one.");
  }
  if (word.tracker.isOn) {
    throw refusal("at", "Word cannot track the move of a column. Insert a new one and delete the old one.");
  }
  const widths = widthsOf(table);
  for (const [index, cell] of cells.entries()) {
    const seat = seatOf(cell);
    detach(seat);
    (side === "after" ? insertAfter : insertBefore)(seatOf(anchors[index] as Element), seat);
  }
  const gap = (side === "after" ? to + 1 : to) - (from < to ? 1 : 0);
  setWidths(table, widths.toSpliced(from, 1).toSpliced(gap, 0, widths[from] ?? 0));
  rows.forEach(markChanged);
}
