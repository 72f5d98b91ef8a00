import { figureReader } from "./column-figures.js";
import { cellText, cellValue, lacksResult, type Row } from "./grid.js";
import { unitNames } from "./values/currency.js";
import { type DateOrder, dateOfCell, dateOfDigits, orderShownBy, parseDate } from "./values/date.js";
import { type DecimalMark, decimalShownBy, type Figure, isMissing } from "./values/figure.js";
import { holdsCodes, usualKind } from "./values/kind.js";

/** One column, read as a whole, so that a clear cell settles how the unclear ones are spelled. */
export interface Column {
  name: string;
  /** Its place among a row's cells. */
  index: number;
  /** What most of its cells hold. A code is written in digits, but would lose something as a number. */
  kind: "number" | "code" | "date" | "text";
  text(row: Row): string;
  /** Undefined if the cell holds no figure. */
  figure(row: Row): Figure | undefined;
  /** As `2024-01-31` or `2024-01-31 09:30:00`. Undefined if the cell holds no date, or one that is unclear. */
  date(row: Row): string | undefined;
  /** The figure to compute with. It is undefined for an empty cell, and throws for any other that is no figure. */
  number(row: Row): number | undefined;
  /** The date to compute with. It is undefined for an empty cell, and throws for any other that is no clear date. */
  day(row: Row): string | undefined;
  /** The currency or unit of a row's figure, by one name for each. */
  unit(row: Row): string;
}

/** How to read what a file does not show. */
export interface Spelling {
  /** The decimal mark. By default the numbers show it, and where none does it is the point. */
  decimal?: DecimalMark;
  /** The order in a date such as 01/02/2024. By default the other dates of its column show it. */
  dateOrder?: DateOrder;
}

const KIND_SAMPLE = 400;

function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

/** Rows from all over a table, since its first ones may be unlike the rest. */
export function sampleOf(rows: readonly Row[]): Row[] {
  const stride = Math.ceil(rows.length / KIND_SAMPLE);
  return rows.filter((_, at) => at % stride === 0);
}

/** The first text of a column that proves a decimal mark, or else the first that could have either. */
export function decimalClue(rows: readonly Row[], index: number): { mark?: DecimalMark; unclear?: string } {
  let unclear: string | undefined;
  for (const { cells } of rows) {
    const cell = cells[index];
    const shown = typeof cell === "string" ? decimalShownBy(cell) : undefined;
    if (shown === "either") unclear ??= cellText(cell);
    else if (shown) return { mark: shown };
  }
  return { unclear };
}

export function readColumn(name: string, index: number, rows: readonly Row[], spelling: Spelling): Column {
  const text = (row: Row): string => cellText(row.cells[index]);
  const figure = figureReader(rows, index, spelling.decimal);
  const written = (): string[] =>
    rows.flatMap(({ cells }) => (typeof cellValue(cells[index]) === "string" ? cellText(cells[index]) : []));
  const order = once(() => (spelling.dateOrder ? { order: spelling.dateOrder } : orderShownBy(new Set(written()))));
  const units = once(() => unitNames(new Set(rows.flatMap((row) => figure(row)?.unit ?? []))));

  // A long table has the same few dates over and over.
  const dates = new Map<string, string | undefined>();
  const date = (row: Row): string | undefined => {
    const shown = text(row);
    if (typeof cellValue(row.cells[index]) === "number") {
      return dateOfCell(row.cells[index]) ?? dateOfDigits(String(cellValue(row.cells[index])));
    }
    if (!dates.has(shown)) dates.set(shown, dateOfDigits(shown) ?? clearDate(shown, order()));
    return dates.get(shown);
  };

  const refuse = (row: Row, fault: string): never => {
    throw new Error(
      lacksResult(row.cells[index])
        ? `Row ${row.number} has a formula with no saved result in "${name}". Save the file in Excel to compute it.`
        : `Row ${row.number} has "${text(row)}" in "${name}", which ${fault}`,
    );
  };
  const usual = usualKind(sampleOf(rows).map(({ cells }) => cells[index]));
  return {
    name,
    index,
    kind: usual === "figure" ? (holdsCodes(written()) ? "code" : "number") : usual,
    text,
    figure,
    date,
    unit: (row) => units().get(figure(row)?.unit ?? "") ?? "",
    number(row) {
      const value = figure(row)?.value;
      if (value === undefined && isMissing(text(row))) return undefined;
      if (value === undefined) return refuse(row, "is not a number. Correct it, or filter it out with !=.");
      return isExact(text(row), value) ? value : refuse(row, "has too many digits to compute with.");
    },
    day(row) {
      const found = date(row);
      if (found || isMissing(text(row))) return found;
      return "unclear" in order() && /^\d\d?[-/.]/.test(text(row))
        ? refuse(row, "can be more than one date. Set date_order to dmy, mdy or ymd.")
        : refuse(row, "is not a date. Correct it, or filter it out with !=.");
    },
  };
}

const isExact = (text: string, value: number): boolean => Number.isSafeInteger(value) || !/^-?\d{16,}$/.test(text);

/** Where the order is unknown, only a date that does not depend on it can be read. */
function clearDate(text: string, found: ReturnType<typeof orderShownBy>): string | undefined {
  if ("order" in found) return parseDate(text, found.order);
  return /^\d\d?[-/.] ?\d/.test(text) ? undefined : parseDate(text);
}
