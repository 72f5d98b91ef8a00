import { tooLarge } from "../document-error.js";
import { LIMITS } from "../limits.js";
import type { Table, TableCell } from "../model/block.js";

export const MAX_SPAN = 1000;

/** A cell that names only the spans that it has. */
export function spanning(blocks: TableCell["blocks"], colSpan: number, rowSpan: number): TableCell {
  return { blocks, ...(colSpan > 1 && { colSpan }), ...(rowSpan > 1 && { rowSpan }) };
}

/** A table from a file. A few bytes can claim enormous spans, which a renderer would have to fill. */
export function checkedTable(rows: TableCell[][]): Table {
  let places = 0;
  rows.forEach((cells, top) => {
    for (const { colSpan = 1, rowSpan = 1 } of cells) places += colSpan * Math.min(rowSpan, rows.length - top);
  });
  if (places > LIMITS.tableCells) throw tooLarge(`a table has more than ${LIMITS.tableCells} cells`);
  return { type: "table", header: true, rows };
}
