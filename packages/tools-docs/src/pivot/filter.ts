import {
  type CellValue,
  type Column,
  folded,
  orderShownBy,
  parseDate,
  parseFigure,
  type Row,
  unitGuard,
} from "@keelson/tables";
import { dayOf } from "./aggregate.js";
import type { PivotQuery } from "./query.js";

type Condition = NonNullable<PivotQuery["filter"]>[number];

const ORDERINGS = {
  ">": (order: number) => order > 0,
  ">=": (order: number) => order >= 0,
  "<": (order: number) => order < 0,
  "<=": (order: number) => order <= 0,
};

export function rowTest(column: Column, { op, value }: Condition, rows: readonly Row[]): (row: Row) => boolean {
  const values = [value].flat();
  if (op === "contains") {
    const parts = values.map((part) => folded(String(part ?? "")));
    return (row) => parts.some((part) => folded(column.text(row)).includes(part));
  }
  const isEquality = op === "=" || op === "!=" || op === "in";
  const comparisons = values.map((other) => comparison(column, other, isEquality, rows));
  if (isEquality) return (row) => comparisons.some((compare) => compare(row) === 0) === (op !== "!=");
  return (row) => comparisons.every((compare) => ORDERINGS[op](compare(row)));
}

/** Below zero if a row comes before the value, and NaN if it has nothing to compare. */
function comparison(column: Column, value: CellValue, isEquality: boolean, rows: readonly Row[]): (row: Row) => number {
  const text = String(value ?? "").trim();
  if (column.kind === "code" && isEquality) {
    if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      throw new Error(`filter: a number this long loses digits. Give the value of "${column.name}" in quotes.`);
    }
    // 7 finds 007 only where no code is written 7, and 1.10 never finds 1.1.
    const isExact = typeof value === "string" || /\d{16}/.test(text) || rows.some((row) => column.text(row) === text);
    if (isExact) return (row) => (column.text(row) === text ? 0 : 1);
  }
  const figure = column.kind === "number" || column.kind === "code" ? parseFigure(text) : undefined;
  if (figure && isEquality) {
    // 3A is not 3B. A cell that is no figure at all is simply unequal.
    const isAlike = (unit = ""): boolean => !figure.unit || !unit || folded(unit) === folded(figure.unit);
    return (row) => (isAlike(column.figure(row)?.unit) ? (column.figure(row)?.value ?? Number.NaN) - figure.value : 1);
  }
  if (figure) {
    const guard = unitGuard(column);
    return (row) => {
      guard(row);
      return (column.number(row) ?? Number.NaN) - figure.value;
    };
  }

  const found = orderShownBy([text]);
  const isDated = column.kind === "date" || (column.kind === "number" && rows.some(column.date));
  const day = isDated && "order" in found ? parseDate(text, found.order) : undefined;
  if (day) {
    // A month alone stands for all its days.
    const start = (row: Row): string | undefined => (day.includes(":") ? column.day(row) : dayOf(column, row));
    return (row) => start(row)?.slice(0, day.length).localeCompare(day) ?? Number.NaN;
  }
  if (column.kind !== "text" && (!isEquality || (column.kind === "date" && /^\d/.test(text)))) {
    const example = column.kind === "date" ? "a date such as 2024-01-31" : "a number such as 1234.5";
    throw new Error(`filter: compare "${column.name}" with ${example}, not with "${text}".`);
  }
  const wanted = folded(text);
  if (isEquality) return (row) => (folded(column.text(row)) === wanted ? 0 : 1);
  return (row) => (column.text(row) ? compareText(folded(column.text(row)), wanted) : Number.NaN);
}

/** Digits compare by their value, so that "Week 2" comes before "Week 10". */
export const compareText = new Intl.Collator("en", { numeric: true }).compare;
