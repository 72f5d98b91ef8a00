import { columnName } from "../model/address.js";
import type { Sheet } from "../model/block.js";
import { cellText } from "../model/inspect.js";
import type { SheetCell } from "../model/sheet.js";
import { sheetLabel } from "./labels.js";
import { escapeText, inlineMarkdown, markdownLink, tableHead, tableRow } from "./markdown-inline.js";

/**
 * Renders the grids of sheets, which may come a band of rows at a time. Each result starts with the line ends that
 * join it to the one before. Empty columns are left out, so a band that uses a new column starts a new table.
 */
export function gridRenderer(): (band: Sheet) => string {
  let current: string | undefined;
  let columns: number[] = [];
  return (band) => {
    const lines: string[] = [];
    if (band.name !== current) {
      current = band.name;
      columns = [];
      if (!band.bare) lines.push(`\n## ${escapeText(sheetLabel(band))}`);
    }
    const used = usedColumns(band, columns);
    const isNewTable = used.length > columns.length;
    columns = used;
    if (isNewTable && !band.bare) lines.push(`\n${tableHead(["", ...columns.map(columnName)])}`);
    band.rows.forEach(({ number, cells, hidden }, index) => {
      const shown = columns.map((column) => cellMarkdown(cells[column]));
      if (!band.bare) lines.push(tableRow([hidden ? `${number} (hidden)` : String(number), ...shown]));
      else lines.push(isNewTable && index === 0 ? `\n${tableHead(shown)}` : tableRow(shown));
    });
    return lines.map((line) => `\n${line}`).join("");
  };
}

function usedColumns({ rows }: Sheet, known: readonly number[]): number[] {
  const used = new Set(known);
  for (const { cells } of rows) {
    cells.forEach((cell, column) => {
      if (cell !== null && cell !== "") used.add(column);
    });
  }
  return [...used].sort((a, b) => a - b);
}

function cellMarkdown(cell: SheetCell | undefined): string {
  const text = escapeText(cellText(cell).trim());
  if (typeof cell !== "object" || cell === null) return text;
  const formula = cell.formula && cell.value !== undefined ? ` {=${escapeText(cell.formula)}}` : "";
  return markdownLink(cell.runs ? inlineMarkdown(cell.runs) : text, cell.href) + formula;
}
