import { format as formatNumber } from "numfmt";
import { greatest } from "../../model/greatest.js";
import { lineCount, textWidth } from "../../theme/text-width.js";
import { SheetError } from "../formula/value.js";
import { type Draft, type DraftCell, dataOf, isIdentifier, isYear } from "./draft.js";
import type { Align } from "./schema.js";

/** Widths count digits of the default font, which are half an em. The rest allows for bold and for wider fonts. */
const DIGITS_PER_EM = 2.05;
/** For the indent on one side and air on the other. */
const PADDING = 3.5;
/** Text that is too wide wraps, but a number turns into ####. */
const NUMBER_SLACK = 1.15;
const FILTER_BUTTON = 2;
const [MIN_WIDTH, MAX_WIDTH] = [10, 56];
const MAX_DECIMALS = 6;

export interface Column {
  width: number;
  align: Align;
}

/** A cell as the sheet will show it. */
export function shown({ value, format }: DraftCell): string {
  if (value instanceof SheetError) return value.code;
  if (typeof value === "number") return formatNumber(format ?? "General", value, { throws: false, nbsp: false });
  return typeof value === "boolean" ? String(value).toUpperCase() : (value ?? "");
}

const decimalsOf = (value: number): number =>
  /e-/.test(String(value)) ? 20 : (String(value).split(".")[1]?.length ?? 0);

/** Thousands get separators, and all share the decimals of the longest, so that they line up and none is hidden. */
export function formatFor(values: number[]): string {
  if (values.every(isYear)) return "General";
  const longest = values.reduce((most, value) => Math.max(most, decimalsOf(value)), 0);
  // Endless fractions are cut to two places, or to as many as show two digits of the smallest.
  const smallest = values.reduce((least, value) => Math.min(least, Math.abs(value) || 1), 1);
  const decimals = longest > MAX_DECIMALS ? Math.max(1 - Math.floor(Math.log10(smallest)), 2) : longest;
  if (decimals > MAX_DECIMALS) return "General";
  return decimals > 0 ? `#,##0.${"0".repeat(decimals)}` : "#,##0";
}

function cellWidth(cell: DraftCell): number {
  const ems = greatest(shown(cell).split("\n").map(textWidth));
  return ems * DIGITS_PER_EM * (typeof cell.value === "number" ? NUMBER_SLACK : 1) + PADDING;
}

/** Gives every number a format, and works out each column's width and alignment. */
export function settleColumns(draft: Draft, hasFilter: boolean): Column[] {
  const { input, rows, headerRow, merges } = draft;
  const spanning = new Set(merges.filter(({ left, right }) => right > left).map(({ top, left }) => rows[top]?.[left]));

  return Array.from({ length: draft.width }, (_, column) => {
    const given = input.columns?.[column];
    const body = rows.slice(headerRow + 1).flatMap((row) => row[column] ?? []);
    const plain = body.flatMap(({ value, format }) => (typeof value === "number" && !format ? value : []));
    const usual = isIdentifier(draft, column) ? (plain.every(Number.isInteger) ? "0" : "General") : formatFor(plain);
    for (const cell of body) {
      if (given?.format && (cell.isDate || !cell.format)) cell.format = given.format;
      else if (typeof cell.value === "number") cell.format ??= usual;
    }

    const header = rows[headerRow]?.[column];
    const widthOf = (cell: DraftCell | undefined): number => (cell && !spanning.has(cell) ? cellWidth(cell) : 0);
    const widest = body.reduce((most, cell) => Math.max(most, widthOf(cell)), MIN_WIDTH);
    const needed = Math.max(widest, widthOf(header) + (hasFilter ? FILTER_BUTTON : 0));

    const data = dataOf(draft, column).filter(({ value }) => value !== null);
    const numbers = data.filter(({ value, isDate }) => !isDate && (value === undefined || typeof value === "number"));
    const isFigures = numbers.length * 2 > data.length && !isIdentifier(draft, column);
    const isMarks = data.length > 0 && data.every(({ value, isDate }) => isDate || typeof value === "boolean");
    return {
      width: given?.width ?? Math.ceil(Math.min(needed, MAX_WIDTH)),
      align: given?.align ?? (isFigures ? "right" : isMarks && column > 0 ? "center" : "left"),
    };
  });
}

/** The lines that a cell's text takes in a given width. */
export const linesIn = (cell: DraftCell, width: number): number =>
  typeof cell.value === "string" ? lineCount(cell.value, (width - PADDING + 0.5) / DIGITS_PER_EM) : 1;
