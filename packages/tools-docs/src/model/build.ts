import type { Block, BlockOf, Table } from "./block.js";
import type { TextRun } from "./inline.js";

export const textRun = (text: string): TextRun => ({ type: "text", text });

export const paragraph = (text: string): BlockOf<"paragraph"> => ({ type: "paragraph", content: [textRun(text)] });

export const heading = (level: number, text: string): Block => ({ type: "heading", level, content: [textRun(text)] });

/** A table of plain text, whose first row is its header. */
export function textTable(rows: readonly (readonly string[])[]): Table {
  const cell = (text: string) => ({ blocks: text ? [paragraph(text)] : [] });
  return { type: "table", header: true, rows: rows.map((row) => row.map(cell)) };
}
