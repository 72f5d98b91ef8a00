import { type Column, sampleOf } from "./column.js";
import type { Row } from "./grid.js";
import { isCurrency, isCurrencyCode } from "./values/currency.js";

const LEAST_AMOUNT = 1000;

/** Gives amounts the currency that a column of its own states for their row. */
export function withCurrencyColumn(columns: Column[], rows: readonly Row[]): Column[] {
  const sample = sampleOf(rows);
  const currencies = columns.find(({ text }) => {
    const texts = sample.map(text).filter(Boolean);
    return texts.length > 0 && texts.every(isCurrency);
  });
  if (!currencies) return columns;

  const valuesOf = ({ figure }: Column): number[] => sample.flatMap((row) => figure(row)?.value ?? []);
  const size = (column: Column): number => Math.max(...valuesOf(column).map(Math.abs));
  const namesCurrency = ({ name }: Column): boolean =>
    /\p{Sc}/u.test(name) || name.split(/[^A-Z]/).some(isCurrencyCode);
  const bare = columns
    .filter((column) => column.kind !== "text" && column.kind !== "date" && !namesCurrency(column))
    .filter(({ figure }) => sample.every((row) => !figure(row)?.unit))
    .sort((a, b) => size(b) - size(a));
  // Beside larger figures, small whole numbers are quantities.
  const amounts = bare.filter(
    (column, at) => at === 0 || size(column) >= LEAST_AMOUNT || !valuesOf(column).every(Number.isInteger),
  );
  return columns.map((column) => (amounts.includes(column) ? { ...column, unit: currencies.text } : column));
}

/** The rows that have a figure in a column, by its unit. Figures in two units cannot be added. */
export function rowsByUnit(column: Column, rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    // Zero is the same in every unit.
    if (!column.figure(row)?.value) continue;
    const group = groups.get(column.unit(row)) ?? [];
    groups.set(column.unit(row), group);
    group.push(row);
  }
  return groups;
}

/** Says which units a column mixes, with a row of each. */
export function mixedUnits({ name }: Column, groups: Map<string, Row[]>): string {
  const units = [...groups].slice(0, 6).map(([unit, [row]]) => `${unit || "none"} in row ${row?.number}`);
  return `"${name}" mixes currencies or units (${units.join(", ")}), which cannot be taken together.`;
}

/** These follow a number without being its unit, as in 2nd and 3A. */
const SUFFIX = /^(?:st|nd|rd|th|\p{Lu})?$/u;

/** Hears the rows whose figures are compared with each other, and throws once they are in two units. */
export function unitGuard(column: Column): (row: Row) => void {
  const seen = new Map<string, Row[]>();
  return (row) => {
    const figure = column.figure(row);
    if (!figure?.value || !column.unit(row) || (figure.unit && SUFFIX.test(figure.unit))) return;
    if (!seen.has(column.unit(row))) seen.set(column.unit(row), [row]);
    if (seen.size > 1) throw new Error(`${mixedUnits(column, seen)} Keep to one with a filter.`);
  };
}
