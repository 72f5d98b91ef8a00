import type { Block, Table, TableCell } from "./block.js";
import type { Inline } from "./inline.js";
import type { CellValue, SheetCell } from "./sheet.js";

/** The words of a line, without formats and without deleted text. */
export function inlineText(content: readonly Inline[]): string {
  return content.map(wordsOf).join("");
}

const DIGITS = { super: "⁰¹²³⁴⁵⁶⁷⁸⁹", sub: "₀₁₂₃₄₅₆₇₈₉" };

/** The words of a line with the marks that change their meaning: 10³ is not 103, and ~~500~~450 is not 500450. */
export function markedText(content: readonly Inline[]): string {
  const marked = content.map((inline) => {
    const words = wordsOf(inline);
    if (inline.type !== "text") return words;
    const { script, strike } = inline;
    const text = script ? words.replace(/\d/g, (digit) => DIGITS[script].charAt(Number(digit))) : words;
    return strike && text.trim() ? `~~${text}~~` : text;
  });
  return marked.reduce(
    (line, next) => (line.endsWith("~~") && next.startsWith("~~") ? line.slice(0, -2) + next.slice(2) : line + next),
    "",
  );
}

function wordsOf(inline: Inline): string {
  switch (inline.type) {
    case "text":
      return inline.change === "deleted" ? "" : inline.text;
    case "badge":
      return inline.text;
    case "icon":
      return inline.emoji;
    case "image":
      return inline.alt;
    case "math":
      return inline.latex;
    case "note_ref":
      return `[${inline.label}]`;
  }
}

/** Every block in reading order, each before those that it holds. */
export function* walkBlocks(blocks: readonly Block[]): Generator<Block> {
  for (const block of blocks) {
    yield block;
    if (block.type === "list") for (const item of block.items) yield* walkBlocks(item.blocks);
    else if (block.type === "table") for (const cell of block.rows.flat()) yield* walkBlocks(cell.blocks);
    else if (block.type === "columns") yield* walkBlocks(block.columns.flat());
    else if ("blocks" in block) yield* walkBlocks(block.blocks);
  }
}

/** One place in a table's grid. A merged cell fills several, and begins at its top left. */
export interface Slot {
  cell: TableCell;
  fromAbove: boolean;
  fromLeft: boolean;
}

/** Lays a table's cells out on its grid. A row may be short, or have holes. */
export function tableGrid({ rows }: Table): (Slot | undefined)[][] {
  const grid = rows.map((): (Slot | undefined)[] => []);
  rows.forEach((cells, top) => {
    let left = 0;
    for (const cell of cells) {
      const { rowSpan = 1, colSpan = 1 } = cell;
      while (grid[top]?.[left]) left++;
      grid.slice(top, top + rowSpan).forEach((row, down) => {
        for (let across = 0; across < colSpan; across++) {
          row[left + across] = { cell, fromAbove: down > 0, fromLeft: across > 0 };
        }
      });
      left += colSpan;
    }
  });
  return grid.map((row) => Array.from(row));
}

export function cellValue(cell: SheetCell | undefined): CellValue {
  return (typeof cell === "object" ? cell?.value : cell) ?? null;
}

/** A cell as the sheet shows it. A formula without a result shows itself. */
export function cellText(cell: SheetCell | undefined): string {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (typeof cell !== "object") return String(cell);
  if (cell.text !== undefined) return cell.text;
  return cell.value === undefined && cell.formula ? `=${cell.formula}` : cellText(cell.value);
}
