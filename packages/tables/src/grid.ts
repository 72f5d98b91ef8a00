export type CellValue = string | number | boolean | null;

/** A bare value, or a value with what a workbook knows about it. */
export type Cell =
  | CellValue
  | {
      /** For a formula, its result. A date is its serial number, with a date `format`. */
      value?: CellValue;
      /** The value as the sheet shows it. */
      text?: string;
      /** Without the leading `=`. */
      formula?: string;
      /** An Excel number format. */
      format?: string;
      bold?: boolean;
    };

export interface Row {
  /** As the file numbers it, from 1. A gap in the numbers stands for empty rows. */
  number: number;
  cells: Cell[];
}

/** The cells of a sheet or a file, before anything is known about their meaning. */
export interface Grid {
  name?: string;
  rows: Row[];
  /** Ranges such as `A2:A5`. */
  merges?: string[];
  /** What split the cells, if they come from delimited text. */
  delimiter?: string;
  /** The names of the columns, where the source states them. Every row is then data. */
  names?: string[];
}

export function cellValue(cell: Cell | undefined): CellValue {
  return (typeof cell === "object" ? cell?.value : cell) ?? null;
}

/** A cell as it shows, without the spaces around it. A formula without a result shows itself. */
export function cellText(cell: Cell | undefined): string {
  if (typeof cell === "string") return cell.trim();
  if (cell === null || cell === undefined) return "";
  if (typeof cell !== "object") return String(cell).toUpperCase();
  if (cell.text !== undefined) return cell.text.trim();
  return lacksResult(cell) ? `=${cell.formula}` : cellText(cell.value);
}

export const formulaOf = (cell: Cell | undefined): string | undefined =>
  typeof cell === "object" ? cell?.formula : undefined;

/** Programs other than spreadsheets save formulas without computing them. */
export const lacksResult = (cell: Cell | undefined): boolean =>
  typeof cell === "object" && cell?.formula !== undefined && cell.value === undefined;

/** The texts of a row, each on one line. */
export const textsOf = ({ cells }: Row): string[] => Array.from(cells, (cell) => cellText(cell).replace(/\s+/g, " "));

/** The form in which two names or labels are the same, whatever their letter case, width or spacing. */
export const folded = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** The column that letters such as `AB` name, counted from 0. */
export const columnIndex = (letters: string): number =>
  [...letters.toUpperCase()].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;

const LISTED_ROWS = 10;
const QUOTED_CHARS = 60;

/** Such as `row 4, 9`. */
export function rowList(rows: readonly Row[]): string {
  const numbers = rows.slice(0, LISTED_ROWS).map(({ number }) => number);
  return `row ${numbers.join(", ")}${rows.length > LISTED_ROWS ? ", …" : ""}`;
}

/** Such as `4 (Total, 300)`. */
export function quotedRow(row: Row): string {
  const text = textsOf(row).filter(Boolean).join(", ");
  return `${row.number} (${text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text})`;
}

/** The value that occurs most often. A tie goes to the earlier. */
export function commonest<Value>(values: Iterable<Value>): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
