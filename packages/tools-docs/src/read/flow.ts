import type { Block, TableCell } from "../model/block.js";
import type { Inline } from "../model/inline.js";
import { type FlatBlock, nestLists } from "./lists.js";
import { type Format, formatted, isBlank } from "./runs.js";
import { checkedTable, spanning } from "./table-size.js";

/** What a paragraph says of itself as it ends. */
export interface ParagraphRole {
  isInTable?: boolean;
  /** A heading's level, from 1. */
  heading?: number;
  item?: { level: number; marker?: string };
}

/** Builds blocks from a format that is one stream of text, with marks at the end of each paragraph, cell and row. */
export interface Flow {
  text(text: string, format: Format): void;
  inline(inline: Inline): void;
  endParagraph(role: ParagraphRole): void;
  endCell(): void;
  /** `edges` are where the row's cells begin and end, from which merges across columns show. */
  endRow(edges?: number[]): void;
  finish(): Block[];
}

export function flow(): Flow {
  const blocks: FlatBlock[] = [];
  let content: Inline[] = [];
  let cell: FlatBlock[] = [];
  let cells: TableCell[] = [];
  let rows: { cells: TableCell[]; edges: number[] }[] = [];
  let lastFormat = "";

  function endTable(): void {
    if (cell.length > 0) cells.push({ blocks: nestLists(cell) });
    if (cells.length > 0) rows.push({ cells, edges: [] });
    // The fullest row gives the columns. Any other's cell spans those whose middle it covers.
    const grid = rows.reduce((most: number[], { edges }) => (edges.length > most.length ? edges : most), []);
    const middles = grid.slice(1).map((edge, at) => (edge + (grid[at] ?? 0)) / 2);
    const spanned = rows.map(({ cells: own, edges }) =>
      own.map(({ blocks: inside }, at) => {
        const [left = 0, right = 0] = edges.length < grid.length ? edges.slice(at) : [];
        return spanning(inside, middles.filter((middle) => middle > left && middle < right).length, 1);
      }),
    );
    if (rows.length > 0) blocks.push(checkedTable(spanned));
    [cell, cells, rows] = [[], [], []];
  }

  function endParagraph({ isInTable, heading, item }: ParagraphRole): void {
    if (!isInTable) endTable();
    const paragraph: Block = { type: "paragraph", content };
    const target = isInTable ? cell : blocks;
    if (!isBlank(content)) {
      if (heading) target.push({ type: "heading", level: Math.min(heading, 6), number: item?.marker, content });
      else target.push(item ? { type: "item", ...item, blocks: [paragraph] } : paragraph);
    }
    content = [];
  }

  return {
    text(text, format) {
      const [last, key] = [content.at(-1), JSON.stringify(format)];
      if (last?.type === "text" && key === lastFormat) last.text += text;
      else if (text) content.push(formatted(text, format));
      if (text) lastFormat = key;
    },
    inline: (inline) => void content.push(inline),
    endParagraph,
    endCell() {
      endParagraph({ isInTable: true });
      cells.push({ blocks: nestLists(cell) });
      cell = [];
    },
    endRow(edges = []) {
      if (cells.length > 0) rows.push({ cells, edges });
      cells = [];
    },
    finish() {
      endParagraph({});
      return nestLists(blocks);
    },
  };
}
