import type { CellValue, SheetRow } from "../model/sheet.js";
import { type Column, folded } from "./column.js";
import { rounded, sum } from "./numbers.js";
import type { AGGREGATES } from "./query.js";

/** One figure for a group of rows. Empty cells do not count, as in a spreadsheet. */
export function aggregate(
  op: (typeof AGGREGATES)[number],
  column: Column | undefined,
  rows: readonly SheetRow[],
): CellValue {
  if (!column) return rows.length;
  if (op === "count" || op === "count_distinct") {
    const texts = rows.map(column.text).filter(Boolean);
    return op === "count" ? texts.length : new Set(texts.map(folded)).size;
  }
  if (column.kind === "day" && (op === "min" || op === "max")) {
    const days = rows.flatMap((row) => column.day(row) ?? []).sort();
    return days.at(op === "min" ? 0 : -1) ?? null;
  }
  const numbers = rows.flatMap((row) => column.number(row) ?? []);
  if (numbers.length === 0) return null;
  if (op === "sum") return sum(numbers);
  if (op === "avg") return rounded(sum(numbers) / numbers.length);
  const sorted = Float64Array.from(numbers).sort();
  const middle = (sorted.length - 1) / 2;
  const picked = { min: [0], max: [-1], median: [Math.floor(middle), Math.ceil(middle)] }[op].map(
    (at) => sorted.at(at) ?? 0,
  );
  return rounded(sum(picked) / picked.length);
}
