import { isDateFormat } from "numfmt";
import { cellText, cellValue } from "../model/inspect.js";
import type { SheetCell, SheetRow } from "../model/sheet.js";
import { type DateOrder, dayOfSerial, orderShownBy, PERIODS, parseDay } from "./dates.js";
import { type DecimalMark, decimalShownBy, parseNumber } from "./numbers.js";
import type { PivotQuery } from "./query.js";
import type { DataTable } from "./table.js";

/** One column, read as whatever a query needs. An empty cell gives undefined, and one that does not fit throws. */
export interface Column {
  name: string;
  text(row: SheetRow): string;
  number(row: SheetRow): number | undefined;
  day(row: SheetRow): string | undefined;
  /** What most of its values are. */
  kind: "number" | "day" | "text";
}

/** What people and programs write for "no value". */
export const MISSING = /^(?:\p{Sc}?\s*[-–—]*|n\/?a|#n\/a|null|none|nan|없음)$/iu;
/** A date from 1954 to 2064 that has lost its format. */
const SERIAL = /^[2-5]\d{4}(?:\.\d+)?$/;
const KIND_SAMPLE = 200;

export const folded = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** Programs other than spreadsheets save formulas without computing them. */
export const lacksResult = (cell: SheetCell | undefined): boolean =>
  typeof cell === "object" && cell?.formula !== undefined && cell.value === undefined;

/** The column that a name such as `Amount` or `month(Date)` stands for. */
export function columnOf(table: DataTable, name: string, query: PivotQuery, notes: Set<string>): Column {
  const matching = (fits: (other: string) => boolean): number[] =>
    table.names.flatMap((other, at) => (fits(other) ? [at] : []));
  const loose = (text: string): string => folded(text).replace(/[ _-]/g, "");
  const exact = matching((other) => other === name);
  const [index, twin] = exact.length > 0 ? exact : matching((other) => loose(other) === loose(name));
  if (twin !== undefined) throw new Error(`Two columns are named "${name}". Rename one in the file.`);
  if (index !== undefined) return storedColumn(table, index, query, notes);

  const [, unit = "", inner = ""] = /^(year|quarter|month|day)\((.+)\)$/i.exec(name.trim()) ?? [];
  const period = PERIODS[unit.toLowerCase()];
  if (!period) {
    const names = table.names.filter(Boolean).map((other) => `"${other}"`);
    throw new Error(
      `There is no column "${name}". The columns are: ${names.join(", ")}. If that is the wrong row, give the header row.`,
    );
  }
  const dates = columnOf(table, inner, query, notes);
  const text = (row: SheetRow): string => {
    const day = dates.day(row);
    return day ? period(day) : "";
  };
  return { ...dates, name: `${unit.toLowerCase()}(${dates.name})`, kind: "text", text };
}

function storedColumn(table: DataTable, index: number, query: PivotQuery, notes: Set<string>): Column {
  const name = table.names[index] ?? "";
  const text = (row: SheetRow): string => cellText(row.cells[index]).trim();
  const refuse = (row: SheetRow, kind: string): never => {
    if (lacksResult(row.cells[index])) {
      throw new Error(
        `Row ${row.number} has a formula with no saved result in "${name}". Save the file in Excel to compute it.`,
      );
    }
    throw new Error(
      `Row ${row.number} has "${text(row)}" in "${name}", which is not a ${kind}. Mend it, or filter it out with !=.`,
    );
  };
  let { decimal, dateOrder } = query;
  return {
    name,
    text,
    kind: kindOf(table.rows.slice(0, KIND_SAMPLE).map(({ cells }) => cells[index])),
    number(row) {
      const value = cellValue(row.cells[index]);
      if (typeof value === "number") return value;
      if (MISSING.test(text(row))) {
        if (/\p{L}/u.test(text(row))) notes.add(`In "${name}", "${text(row)}" counts as empty.`);
        return undefined;
      }
      decimal ??= decimalOf(table, index, notes);
      return parseNumber(text(row), decimal) ?? refuse(row, "number");
    },
    day(row) {
      const serial = serialOf(row.cells[index]);
      if (serial !== undefined) return dayOfSerial(serial);
      if (MISSING.test(text(row))) return undefined;
      if (SERIAL.test(text(row))) return dayOfSerial(Number(text(row)));
      dateOrder ??= dateOrderOf(table.rows, text, name);
      return parseDay(text(row), dateOrder) ?? refuse(row, "date");
    },
  };
}

function serialOf(cell: SheetCell | undefined): number | undefined {
  if (typeof cell !== "object" || typeof cell?.value !== "number" || !cell.format) return undefined;
  // A time or a duration has a date format too, but shows no day.
  return isDateFormat(cell.format) && /[yd]/i.test(cell.format.replace(/\[.*?\]|".*?"/g, "")) ? cell.value : undefined;
}

export function kindOf(cells: readonly (SheetCell | undefined)[]): Column["kind"] {
  const kinds = cells.flatMap((cell): Column["kind"][] => {
    const text = cellText(cell).trim();
    if (MISSING.test(text)) return [];
    if (serialOf(cell) !== undefined) return ["day"];
    if (typeof cellValue(cell) === "number" || (parseNumber(text, ".") ?? parseNumber(text, ",")) !== undefined)
      return ["number"];
    return [(parseDay(text, "dmy") ?? parseDay(text, "mdy")) ? "day" : "text"];
  });
  return (
    (["day", "number"] as const).find((kind) => 2 * kinds.filter((other) => other === kind).length > kinds.length) ??
    "text"
  );
}

/** The column's own values decide, and then those of the other columns. */
function decimalOf({ rows, names }: DataTable, index: number, notes: Set<string>): DecimalMark {
  const shownBy = (cell: SheetCell | undefined): DecimalMark | "either" | undefined =>
    typeof cell === "string" ? decimalShownBy(cell) : undefined;
  const isProof = (cell: SheetCell | undefined): boolean => (shownBy(cell) ?? "either") !== "either";
  const own = rows.map(({ cells }) => cells[index]);
  const doubtful = own.find((cell) => shownBy(cell) === "either");
  const proof = own.find(isProof) ?? (doubtful && rows.find(({ cells }) => cells.some(isProof))?.cells.find(isProof));
  if (proof) return shownBy(proof) === "," ? "," : ".";
  if (typeof doubtful === "string") {
    notes.add(
      `In "${names[index]}", ${doubtful} was read as ${parseNumber(doubtful, ".")}. If the comma is the decimal mark, set decimal.`,
    );
  }
  return ".";
}

function dateOrderOf(rows: readonly SheetRow[], text: (row: SheetRow) => string, name: string): DateOrder {
  const shown = rows.map((row) => orderShownBy(text(row)));
  const proven = shown.find((order) => order === "dmy" || order === "mdy");
  const doubtful = rows[shown.indexOf("either")];
  if (proven || !doubtful) return proven ?? "dmy";
  throw new Error(
    `Row ${doubtful.number} has ${text(doubtful)} in "${name}", which could start with the day or the month. Set the date order to dmy or mdy.`,
  );
}
