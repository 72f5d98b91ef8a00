import type { Grid } from "@keelson/tables";
import { columnName } from "../model/address.js";
import type { Block, Table } from "../model/block.js";
import { tableGrid, walkBlocks } from "../model/inspect.js";
import { blocksText } from "./text.js";

/** The sheets and tables that show, as `@keelson/tables` takes them. A hidden sheet counts only if it is all there is. */
export function gridsOf(blocks: readonly Block[]): Grid[] {
  const shown = blocks.filter((block) => blocks.length === 1 || !("hidden" in block && block.hidden));
  return [...walkBlocks(shown)]
    .flatMap((block): Grid[] => {
      if (block.type === "table") return [gridOfTable(block)];
      return block.type === "sheet" ? [{ name: block.name, rows: block.rows, merges: block.merges }] : [];
    })
    .filter(({ rows }) => rows.length > 0);
}

export function gridOfTable(table: Table): Grid {
  const merges: string[] = [];
  const rows = tableGrid(table).map((slots, row) => ({
    number: row + 1,
    cells: slots.map((slot, column) => {
      if (!slot || slot.fromAbove || slot.fromLeft) return "";
      const { rowSpan = 1, colSpan = 1, blocks } = slot.cell;
      const bottom = Math.min(row + rowSpan, table.rows.length);
      const [from, to] = [`${columnName(column)}${row + 1}`, `${columnName(column + colSpan - 1)}${bottom}`];
      if (from !== to) merges.push(`${from}:${to}`);
      return blocksText(blocks);
    }),
  }));
  return { rows, merges };
}
