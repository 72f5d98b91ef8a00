import { parseA1Ref } from "@borgar/fx/xlsx";
import { cellText, cellValue } from "../../model/inspect.js";
import type { SheetRow } from "../../model/sheet.js";
import type { ChartCells } from "../../ooxml/drawing/chart.js";

/** Gives the cells of a range that lies in one row or one column of this sheet. `rows` must be all that it has. */
export function chartCells(name: string, rows: readonly SheetRow[]): ChartCells {
  return (reference, kind) => {
    const parsed = parseA1Ref(reference);
    if (!parsed || !("range" in parsed) || parsed.workbookName || parsed.sheetName !== name) return undefined;
    const { top, left, bottom, right } = parsed.range;
    if (top === null || left === null || bottom == null || right == null) return undefined;
    if (top !== bottom && left !== right) return undefined;
    const points = new Map<number, string>();
    for (const { number, cells } of rows.filter((row) => row.number > top && row.number <= bottom + 1)) {
      for (const [across, cell] of cells.slice(left, right + 1).entries()) {
        const text = kind === "labels" ? cellText(cell) : String(cellValue(cell) ?? "");
        if (text) points.set(number - 1 - top + across, text);
      }
    }
    return points.size > 0 ? points : undefined;
  };
}
