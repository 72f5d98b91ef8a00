import { diffArrays } from "diff";
import { cellText, rowsOf, type Slot } from "../../edit/table.js";
import type { Element } from "../../ooxml/dom.js";
import { deleteColumn, insertColumn } from "./columns.js";
import { slotsOf, WORD_TABLES } from "./grid.js";
import { cellLike, joinTrackedColumns } from "./rows.js";
import type { WordFile } from "./word-file.js";

/** A row's cells, without those of a column that is marked as deleted. */
export const cellsOf = (row: Element): Slot[] => slotsOf(row).filter(({ isDeleted }) => !isDeleted);

/** Only where no cell is merged across can columns be told apart by their headings. */
export function isPlain(table: Element): boolean {
  const rows = rowsOf(table).map(slotsOf);
  return rows.every(
    (slots) => slots.length === rows[0]?.length && slots.every(({ start, span }, at) => start === at && span === 1),
  );
}

/** Inserts and deletes columns until a table has those of its other version, and returns how many. */
export function matchColumns(word: WordFile, table: Element, other: Element): number {
  const [old = [], fresh = []] = [table, other].map((one) =>
    rowsOf(one)
      .slice(0, 1)
      .flatMap(slotsOf)
      .map(({ cell }) => cellText(cell, WORD_TABLES)),
  );
  if (old.length === fresh.length || !isPlain(table) || !isPlain(other)) return 0;
  let [at, gone, added, count] = [0, 0, 0, 0];
  for (const step of [...diffArrays(old, fresh), { count: 0, added: false, removed: false }]) {
    if (step.removed) gone += step.count;
    else if (step.added) added += step.count;
    else {
      // A heading that was reworded is still the same column.
      const kept = Math.min(gone, added);
      count += gone + added - 2 * kept;
      for (at += kept; gone > kept; gone--) deleteColumn(word, table, at++);
      for (; added > kept; added--, at++)
        insertColumn(word, table, Math.max(at - 1, 0), at > 0 ? "after" : "before", []);
      [at, gone, added] = [at + step.count, 0, 0];
    }
  }
  return count;
}

/** Gives a row of the other version a cell in each column that is marked as deleted. */
export function fitToColumns(word: WordFile, row: Element, model: Element): void {
  for (const [index, { cell, isDeleted }] of slotsOf(model).entries()) {
    if (isDeleted) row.insertBefore(cellLike(cell), slotsOf(row)[index]?.cell ?? null);
  }
  if (slotsOf(row).length === slotsOf(model).length) joinTrackedColumns(word, row, model);
}
