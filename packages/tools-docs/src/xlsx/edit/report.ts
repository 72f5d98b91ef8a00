import { counted } from "../../model/counted.js";
import { addressOf, type Bounds, contains, numbersFrom, rangeText } from "../formula/bounds.js";
import { type Axis, ROWS } from "./follow/axis.js";
import { breadthOf } from "./lists/lines.js";
import type { Sheet } from "./stored/sheet.js";
import { shownAt, type Workbook } from "./stored/workbook.js";

const [MAX_CELLS, MAX_CHARS, MAX_ROWS_EACH, MAX_RESULTS] = [14, 60, 4, 15];

const [MAX_MARKS, MAX_ROWS] = [200, 16];

/** A formula whose result changed. */
export interface Recomputed {
  sheet: Sheet;
  row: number;
  column: number;
  /** What it showed, if anything. */
  before: string;
}

const clipped = (text: string): string => {
  const line = text.replace(/\s+/g, " ");
  return line.length > MAX_CHARS ? `${line.slice(0, MAX_CHARS)}…` : line;
};

function shownCell(book: Workbook, sheet: Sheet, row: number, column: number): string {
  const cell = sheet.cellAt(row, column);
  return cell && cell.value === undefined ? "(not computed)" : clipped(shownAt(book, sheet, row, column));
}

/** The start of a row or column as it reads. */
export function shownLine(book: Workbook, sheet: Sheet, axis: Axis, line: number): string {
  const places = numbersFrom(0, Math.min(breadthOf(sheet, axis), 10 * MAX_CELLS) - 1);
  const texts = places.map((at) => shownCell(book, sheet, ...axis.cell(line, at))).filter(Boolean);
  return texts.slice(0, axis === ROWS ? MAX_CELLS : MAX_ROWS_EACH).join(" | ");
}

/** The part of a row around some of its cells, and how it reads. */
function rowAround(book: Workbook, sheet: Sheet, row: number, { left }: Bounds): { bounds: Bounds; text: string } {
  const from = Math.max(left - MAX_CELLS / 2, 0);
  const texts = numbersFrom(from, from + MAX_CELLS - 1).map((column) => shownCell(book, sheet, row, column));
  const [first, last] = [
    Math.min(Math.max(texts.findIndex(Boolean), 0), left - from),
    Math.max(texts.findLastIndex(Boolean), left - from),
  ];
  const bounds = { top: row, bottom: row, left: from + first, right: from + last };
  return {
    bounds,
    text: `${sheet.name}!${rangeText(bounds)}: ${texts.slice(first, last + 1).join(" | ") || "(empty)"}`,
  };
}

/** The nearest words to the left of a cell, which say what it is. */
function captionOf({ sheet, row, column }: Recomputed): string {
  const values = numbersFrom(Math.max(column - MAX_CELLS, 0), column - 1).map((at) => sheet.cellAt(row, at)?.value);
  const words = values.findLast((value) => typeof value === "string" && value !== "");
  return words ? ` (${clipped(String(words))})` : "";
}

/** The changed places as they now read: the rows that were written, and then the results that followed. */
export function report(book: Workbook, recomputed: Recomputed[], count: number): string[] {
  const shown = book.sheets.flatMap((sheet) => {
    const rows = sheet.marks.written.slice(0, MAX_MARKS).flatMap((written) => {
      const bottom = Math.max(Math.min(written.bottom, sheet.size().height - 1), written.top);
      const numbers = [...numbersFrom(written.top, Math.min(bottom, written.top + MAX_ROWS_EACH - 2)), bottom];
      return numbers.map((row) => ({ ...rowAround(book, sheet, row, written), sheet }));
    });
    return rows.sort((a, b) => a.bounds.top - b.bounds.top);
  });
  const texts = [...new Set(shown.map(({ text }) => text))];
  // The results must not be crowded out.
  const lines = texts.length > MAX_ROWS ? [...texts.slice(0, MAX_ROWS), "More rows were written."] : texts;
  const isShown = ({ sheet, row, column }: Recomputed): boolean =>
    shown.some((area) => lines.includes(area.text) && area.sheet === sheet && contains(area.bounds, row, column));
  const others = recomputed.filter((each) => !isShown(each));
  const results = others.slice(0, MAX_RESULTS).map((each) => {
    const { sheet, row, column, before } = each;
    const now = shownCell(book, sheet, row, column) || "(empty)";
    return `${sheet.name}!${addressOf(row, column)}${captionOf(each)}: ${now}${before && `, was ${clipped(before)}`}`;
  });
  const unlisted = count - (recomputed.length - others.length) - results.length;
  const more = unlisted > 0 ? [`${counted(unlisted, "more formula")} got a new result.`] : [];
  return [...book.notes, ...lines, ...results, ...more];
}
