import { covers, type Dialect, rowsOf, type Slot, tableOf } from "../../edit/table.js";
import { childOf, childrenOf, detach, type Element, outermost } from "../../ooxml/dom.js";
import { textOf } from "../../ooxml/runs.js";
import { attribute, inside, is, make, propertiesOf, removeProperties, setAttributes, setProperty } from "./wordml.js";

const count = (element: Element | undefined): number | undefined => Number(attribute(element)) || undefined;

export function slotsOf(row: Element): Slot[] {
  let next = count(inside(row, "trPr", "gridBefore")) ?? 0;
  return outermost(row, "tc").map((cell) => {
    const [start, span] = [next, count(inside(cell, "tcPr", "gridSpan")) ?? 1];
    const merge = inside(cell, "tcPr", "vMerge");
    next += span;
    const isDeleted = inside(cell, "tcPr", "cellDel") !== undefined;
    return { cell, start, span, isDeleted, isCovered: merge !== undefined && attribute(merge) !== "restart" };
  });
}

export const WORD_TABLES: Dialect = { textOf, slotsOf };

export const slotAt = (row: Element | undefined, column: number): Slot | undefined =>
  row && slotsOf(row).find((slot) => covers(slot, column));

/** The cells that lie in one column alone. */
export const cellsOfColumn = (table: Element, column: number): Element[] =>
  rowsOf(table)
    .flatMap(slotsOf)
    .flatMap(({ cell, start, span }) => (start === column && span === 1 ? cell : []));

/** Before a row goes, each merged cell that begins in it is handed to the row below, with its text. */
export function releaseMerges(row: Element): void {
  const rows = rowsOf(tableOf(row));
  const below = rows[rows.indexOf(row) + 1];
  for (const { cell, start, isCovered } of slotsOf(row)) {
    const heir = slotAt(below, start);
    if (isCovered || !heir?.isCovered) continue;
    setProperty(propertiesOf(heir.cell), "vMerge", { val: "restart" });
    for (const block of childrenOf(heir.cell)) if (!is(block, "tcPr")) detach(block);
    for (const block of childrenOf(cell)) if (!is(block, "tcPr")) heir.cell.appendChild(block);
  }
}

export function setSpan(cell: Element, span: number): void {
  if (span > 1) setProperty(propertiesOf(cell), "gridSpan", { val: span });
  else removeProperties(childOf(cell, "tcPr"), "gridSpan");
}

const columnsOf = (table: Element): Element[] => childrenOf(childOf(table, "tblGrid"), "gridCol");

export const widthsOf = (table: Element): number[] =>
  columnsOf(table).map((column) => Number(attribute(column, "w")) || 0);

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Gives a table's columns new shares of a width, which by default is the one that it has. */
export function setWidths(table: Element, shares: number[], total = sum(widthsOf(table))): void {
  const grid = childOf(table, "tblGrid");
  const widths = shares.map((share) => Math.round((share * total) / (sum(shares) || 1)));
  columnsOf(table).forEach(detach);
  for (const w of widths.toReversed())
    grid?.insertBefore(make(table, "gridCol", total > 0 ? { w } : {}), grid.firstChild);
  for (const { cell, start, span } of total > 0 ? rowsOf(table).flatMap(slotsOf) : []) {
    const width = inside(cell, "tcPr", "tcW");
    const w = sum(widths.slice(start, start + span));
    const type = attribute(width, "type");
    if (width && type !== "auto") setAttributes(width, { w: type === "pct" ? Math.round((w * 5000) / total) : w });
  }
}

/** Removes one column's cells, and narrows the merged cells that cross it. */
export function dropColumn(table: Element, column: number): void {
  for (const row of rowsOf(table)) {
    const slot = slotAt(row, column);
    const skipped = inside(row, "trPr", (slotsOf(row)[0]?.start ?? 0) > column ? "gridBefore" : "gridAfter");
    if (!slot && skipped) setAttributes(skipped, { val: Math.max((count(skipped) ?? 0) - 1, 0) });
    if (slot && slot.span > 1) setSpan(slot.cell, slot.span - 1);
    else if (slot)
      detach(
        is(slot.cell.parentNode as Element, "sdtContent") ? (slot.cell.parentNode?.parentNode ?? undefined) : slot.cell,
      );
    if (slotsOf(row).length === 0) detach(row);
  }
  setWidths(table, widthsOf(table).toSpliced(column, 1));
}
