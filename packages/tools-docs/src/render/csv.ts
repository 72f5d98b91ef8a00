import type { Sheet, Table } from "../model/block.js";
import type { Document } from "../model/document.js";
import { walkBlocks } from "../model/inspect.js";
import { exactText } from "./cell-value.js";
import { tableText } from "./text.js";

/** Text that a spreadsheet would run. A signed number, with its currency or percent sign, is not. */
const FORMULA = /^(?![-+]$|[-+]\p{Sc}?\d[\d,.]*(?:[eE][-+]?\d+)?[%\p{Sc}원]?$)(?:\s*[=+\-@]|[\t\r])/u;

function field(text: string): string {
  const safe = FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Rows as CSV that Excel opens right: it has a byte-order mark, and no cell can become a formula. */
export function csvText(rows: Iterable<readonly string[]>): string {
  return `\ufeff${Array.from(rows, (row) => `${row.map(field).join(",")}\r\n`).join("")}`;
}

/** A document's sheets and tables as CSV, with an empty line between two. It throws if there are none. */
export function toCsv({ blocks }: Document): string {
  const tables = [...walkBlocks(blocks)].filter(
    (block): block is Sheet | Table => (block.type === "sheet" || block.type === "table") && block.rows.length > 0,
  );
  if (tables.length === 0) throw new Error("The document has no table to save as CSV. Convert it to .md or .txt.");
  return csvText(rowsOf(tables));
}

function* rowsOf(tables: readonly (Sheet | Table)[]): Generator<string[]> {
  for (const table of tables) {
    if (table !== tables[0]) yield [];
    if (table.type === "table") yield* tableText(table);
    else {
      const length = table.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
      for (const { cells } of table.rows) yield Array.from({ length }, (_, column) => exactText(cells[column]));
    }
  }
}
