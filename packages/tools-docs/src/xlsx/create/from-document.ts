import { hasData } from "../../chart/drawable.js";
import { columnName } from "../../model/address.js";
import type { Block, Sheet, Table } from "../../model/block.js";
import type { Chart } from "../../model/chart.js";
import type { Document } from "../../model/document.js";
import { inlineText, walkBlocks } from "../../model/inspect.js";
import type { SheetCell } from "../../model/sheet.js";
import { xmlSafe } from "../../ooxml/markup.js";
import { gridOfTable } from "../../render/grids.js";
import { blocksText, tableText } from "../../render/text.js";
import { sameName } from "../formula/book.js";
import { type Bounds, parseBounds } from "../formula/bounds.js";
import { MAX_CELLS } from "./draft.js";
import type { CellInput, SheetInput } from "./schema.js";
import { typedRows } from "./typed-rows.js";

const MAX_NAME = 31;

/** A sheet for each sheet, table and chart of a document. A document with none gives one sheet of its lines. */
export function sheetsOf(document: Document): SheetInput[] {
  const sheets: SheetInput[] = [];
  const inside = new Set<Block>();
  let heading: string | undefined;
  for (const block of walkBlocks(document.blocks)) {
    if (inside.has(block)) continue;
    if (block.type === "heading") heading = inlineText(block.content);
    else if (block.type === "slide") heading = block.title;
    else if (block.type === "sheet") sheets.push(fromSheet(block));
    else if (block.type === "chart" && hasData(block)) sheets.push(fromChart(block, block.title ?? heading ?? "Chart"));
    else if (block.type === "table") {
      // Forms and layouts are drawn with tables that hold no text.
      if (
        tableText(block)
          .flat()
          .some((text) => text.trim())
      )
        sheets.push(fromTable(block, block.caption ?? heading ?? "Table"));
      for (const nested of walkBlocks([block])) inside.add(nested);
    }
  }
  if (sheets.length === 0) {
    if (!blocksText(document.blocks).trim()) throw new Error("The document has no table or text to put in a workbook.");
    const lines = blocksText(document.blocks).split(/\n+/);
    sheets.push({ name: document.title ?? "Text", header: false, rows: lines.map((line) => [line]) });
  }
  const names: string[] = [];
  return sheets.map((sheet) => ({ ...sheet, name: claimName(sheet.name, names) }));
}

function claimName(wanted: string, taken: string[]): string {
  const clean = wanted.replace(/[\\/?*[\]:\p{Cc}]+/gu, " ");
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? ` ${count}` : "";
    const name =
      (xmlSafe(clean.slice(0, MAX_NAME - suffix.length)).replace(/^['\s]+|['\s]+$/g, "") || "Sheet") + suffix;
    if ([...taken, "History"].some((other) => sameName(other, name))) continue;
    taken.push(name);
    return name;
  }
}

/** Formulas give their results, since a reader gives no names, tables or other workbooks that they may need. */
function fromCell(cell: SheetCell): CellInput {
  if (cell === null || typeof cell !== "object") return cell ?? null;
  const { value, text, format, href, formula } = cell;
  if (value === undefined && formula) return { formula, format };
  return { value: value ?? text, format, href };
}

function fromSheet({ name, rows, bare = false, merges, hidden }: Sheet): SheetInput {
  // A bare table, as from CSV, holds only text.
  if (bare) return { name, rows: typedRows({ rows }) };
  const grid: CellInput[][] = [];
  for (const { number, cells } of rows) grid[number - 1] = Array.from(cells, fromCell);
  const all = Array.from(grid, (row) => row ?? []);
  for (const bounds of merges?.flatMap((range) => parseBounds(range) ?? []) ?? []) clearUnder(all, bounds);
  return { name, rows: all, merges, hidden };
}

/** A merge may reach past the last value, or cover values that the sheet does not show. */
function clearUnder(rows: CellInput[][], { top, left, bottom, right }: Bounds): void {
  if ((bottom - top + 1) * (right - left + 1) > MAX_CELLS) return;
  while (rows.length <= bottom) rows.push([]);
  rows.slice(top, bottom + 1).forEach((row, down) => {
    while (row.length <= right) row.push(null);
    row.fill(null, down === 0 ? left + 1 : left, right + 1);
  });
}

function fromTable(table: Table, name: string): SheetInput {
  const grid = gridOfTable(table);
  return { name, rows: typedRows(grid, table.header), merges: grid.merges, header: table.header };
}

function fromChart(
  { kind, title, categories, series, categoryTitle = "", stacked, horizontal }: Chart,
  name: string,
): SheetInput {
  const rows = categories.map((category, at) => [category, ...series.map(({ values }) => values[at] ?? null)]);
  const drawn = series.flatMap(({ values }, at) => (values.some((value) => value !== null) ? columnName(at + 1) : []));
  const columns = ["A", ...(kind === "pie" ? drawn.slice(0, 1) : drawn)];
  const chart = { kind: kind === "other" ? "bar" : kind, title, columns, stacked, horizontal } as const;
  const header = [categoryTitle, ...series.map((one) => one.name)];
  return {
    name,
    rows: [header, ...rows],
    keep_rows: rows.map((_, at) => at + 2),
    charts: drawn.length > 0 && rows.length > 0 ? [chart] : [],
  };
}
