import type { Block, Table } from "../model/block.js";
import type { Document } from "../model/document.js";
import { cellText, inlineText, markedText, tableGrid } from "../model/inspect.js";
import { chartLabel, chartRows, itemMarker, noteLabel, sheetLabel, slideLabel } from "./labels.js";

/** A document as plain text. The cells of a row are separated by tabs. */
export function toText({ title, subtitle, blocks }: Document): string {
  return `${joined([title, subtitle, ...blocks.map(oneBlock)], "\n\n")}\n`;
}

/** The words of some blocks, with each block on its own lines. */
export const blocksText = (blocks: readonly Block[]): string => joined(blocks.map(oneBlock));

/** A table's text on its grid. A merged cell's text stands at its top left. */
export function tableText(table: Table): string[][] {
  return tableGrid(table).map((row) =>
    row.map((slot) => (!slot || slot.fromAbove || slot.fromLeft ? "" : blocksText(slot.cell.blocks))),
  );
}

const joined = (texts: readonly (string | undefined)[], separator = "\n"): string =>
  texts.filter(Boolean).join(separator);

const tabbed = (rows: readonly string[][]): string =>
  rows.map((row) => row.map((cell) => cell.replace(/[\t\r\n]+/g, " ")).join("\t")).join("\n");

function oneBlock(block: Block): string {
  switch (block.type) {
    case "heading":
      return joined([block.number, inlineText(block.content)], " ");
    case "paragraph":
      return markedText(block.content);
    case "list": {
      const items = block.items.map(({ blocks, checked }, index) => {
        const box = checked === undefined ? "" : checked ? "[x] " : "[ ] ";
        return `${itemMarker(block, index)} ${box}${blocksText(blocks).replaceAll("\n", "\n  ")}`;
      });
      return joined(items);
    }
    case "table":
      return joined([block.caption, tabbed(tableText(block))]);
    case "code":
      return block.text;
    case "quote":
    case "page":
      return joined(block.blocks.map(oneBlock), "\n\n");
    case "callout":
    case "highlight":
      return joined([block.title, blocksText(block.blocks)]);
    case "divider":
    case "page_break":
      return "";
    case "image":
      return joined([block.alt, block.caption]);
    case "kpis":
      return joined(block.items.map(({ label, value, change }) => joined([`${label}:`, value, change], " ")));
    case "timeline":
      return joined(block.items.map(({ when, title, text }) => joined([when, title, text], "\t")));
    case "columns":
      return blocksText(block.columns.flat());
    case "chart":
      return joined([chartLabel(block), tabbed(chartRows(block))]);
    case "note":
      return `${noteLabel(block)}: ${blocksText(block.blocks)}`;
    case "slide":
      return joined([
        slideLabel(block),
        block.subtitle,
        blocksText(block.blocks),
        block.notes && `Notes: ${block.notes}`,
      ]);
    case "sheet": {
      const grid = tabbed(block.rows.map(({ cells }) => cells.map(cellText)));
      return joined([block.bare ? "" : sheetLabel(block), grid, blocksText(block.blocks)]);
    }
  }
}
