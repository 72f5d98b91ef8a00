import { type Cell, cellText, cellValue, lacksResult } from "../grid.js";
import { calendarFormat, isDateText } from "./date.js";
import { isMissing, parseFigure } from "./figure.js";
import { parseCompound } from "./scale.js";

/** What a cell holds, judged by itself. A figure may have any unit. */
export type CellKind = "figure" | "date" | "text";

export function cellKind(cell: Cell | undefined): CellKind | undefined {
  if (lacksResult(cell)) return "figure";
  if (typeof cellValue(cell) === "number") {
    const format = calendarFormat(cell);
    // A time of day is a label, and a duration such as [h]:mm is an amount.
    const isDuration = typeof cell === "object" && /\[[hms]+\]/i.test(cell?.format ?? "");
    return format === "date" ? "date" : format && !isDuration ? "text" : "figure";
  }
  const text = cellText(cell);
  if (isMissing(text)) return undefined;
  if (parseFigure(text, ".") ?? parseFigure(text, ",") ?? parseCompound(text)) return "figure";
  return isDateText(text) ? "date" : "text";
}

export const isYear = (text = ""): boolean => /^(1[5-9]|20)\d\d$/.test(text);

/** What most of the cells hold. */
export function usualKind(cells: readonly (Cell | undefined)[]): CellKind {
  const own = cells.map(cellKind);
  // Among dates, a year alone is one too.
  const hasDates = own.includes("date");
  const kinds = own.flatMap((kind, at) => (hasDates && isYear(cellText(cells[at])) ? "date" : (kind ?? [])));
  const isUsual = (kind: CellKind): boolean => 2 * kinds.filter((other) => other === kind).length > kinds.length;
  return (["date", "figure"] as const).find(isUsual) ?? "text";
}

/** A leading zero, more digits than a number holds, or the plus of a telephone number. */
const CODE = /^(?:0\d+|\d{16,}|\+\d[\d ]{9,})$/;

/** Would any of these texts lose something as a number? */
export function holdsCodes(texts: Iterable<string>): boolean {
  const lengths = new Set<number>();
  let endsInZero = false;
  for (const text of texts) {
    if (CODE.test(text)) return true;
    const fraction = /^\d+\.(\d+)$/.exec(text)?.[1];
    if (fraction) lengths.add(fraction.length);
    endsInZero ||= fraction !== undefined && fraction.length > 1 && fraction.endsWith("0");
  }
  // Amounts are padded to one length, as in 1.10 and 1.20. Clause numbers are not, as in 1.9 and 1.10.
  return endsInZero && lengths.has(1);
}
