import type { CellValue, SheetRow } from "../model/sheet.js";
import { type Column, folded } from "./column.js";
import { orderShownBy, parseDay } from "./dates.js";
import { parseNumber } from "./numbers.js";
import type { PivotQuery } from "./query.js";

type Condition = NonNullable<PivotQuery["filter"]>[number];

const ORDERINGS = {
  ">": (order: number) => order > 0,
  ">=": (order: number) => order >= 0,
  "<": (order: number) => order < 0,
  "<=": (order: number) => order <= 0,
};

export function rowTest(column: Column, { op, value }: Condition): (row: SheetRow) => boolean {
  const values = [value].flat();
  if (op === "contains") {
    const parts = values.map((part) => folded(String(part ?? "")));
    return (row) => parts.some((part) => folded(column.text(row)).includes(part));
  }
  const isEquality = op === "=" || op === "!=" || op === "in";
  const comparisons = values.map((other) => comparison(column, other, isEquality));
  if (isEquality) return (row) => comparisons.some((compare) => compare(row) === 0) === (op !== "!=");
  return (row) => comparisons.every((compare) => ORDERINGS[op](compare(row)));
}

/** Below zero if a row comes before the value, and NaN if it has nothing to compare. */
function comparison(column: Column, value: CellValue, isEquality: boolean): (row: SheetRow) => number {
  const text = String(value ?? "").trim();
  const number = typeof value === "number" ? value : parseNumber(text, ".");
  // A column of codes may be mostly digits, so a test for equality lets the others pass as unequal.
  const isComparable = (row: SheetRow): boolean => !isEquality || !/\p{L}.*\d|\p{L}{2}/u.test(column.text(row));
  if (column.kind === "number" && number !== undefined) {
    return (row) => (isComparable(row) ? (column.number(row) ?? Number.NaN) - number : Number.NaN);
  }
  const order = orderShownBy(text);
  const day = column.kind === "day" && order !== "either" ? parseDay(text, order ?? "dmy") : undefined;
  if (day) {
    // A month alone stands for all its days.
    const length = /^\d{4}\D+\d{1,2}\D?$/.test(text) ? "yyyy-mm".length : day.length;
    return (row) => column.day(row)?.slice(0, length).localeCompare(day.slice(0, length)) ?? Number.NaN;
  }
  if (column.kind !== "text" && (!isEquality || (column.kind === "day" && /\d/.test(text)))) {
    const example = column.kind === "day" ? "a date such as 2024-01-31" : "a number such as 1234.5";
    throw new Error(`filter: compare "${column.name}" with ${example}, not with "${text}".`);
  }
  const wanted = folded(text);
  if (isEquality) return (row) => (folded(column.text(row)) === wanted ? 0 : 1);
  return (row) => (column.text(row) ? compareText(folded(column.text(row)), wanted) : Number.NaN);
}

/** Digits compare by their value, so that "Week 2" comes before "Week 10". */
export const compareText = new Intl.Collator("en", { numeric: true }).compare;
