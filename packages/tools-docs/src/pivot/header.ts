import { cellText } from "../model/inspect.js";
import type { SheetRow } from "../model/sheet.js";
import { headerIndex, SAMPLE_ROWS } from "../read/header-row.js";
import { kindOf, MISSING } from "./column.js";

const BRACKETED = /^[([].*[)\]]$/;

const textsOf = ({ cells }: SheetRow): string[] => cells.map((cell) => cellText(cell).replace(/\s+/g, " ").trim());

/** The names of a table's columns, and the rows of data under them. */
export function splitHeader(
  rows: readonly SheetRow[],
  headerRow: number | undefined,
  notes: Set<string>,
): { names: string[]; data: SheetRow[] } {
  const start =
    headerRow === undefined
      ? headerIndex(rows.slice(0, SAMPLE_ROWS).map(textsOf))
      : rows.findIndex(({ number }) => number === headerRow);
  const [header, second] = [rows[start], rows[start + 1]];
  if (!header) throw new Error(`Row ${headerRow} is empty, or lies above the table, so it cannot be the header.`);
  if (!second || !extendsHeader(textsOf(second), rows.slice(start + 2, start + SAMPLE_ROWS))) {
    return { names: textsOf(header), data: rows.slice(start + 1) };
  }
  notes.add(`Row ${second.number} holds units or more of the header, and was not counted.`);
  return { names: joinedNames(textsOf(header), textsOf(second)), data: rows.slice(start + 2) };
}

/** Such a row has words where the rows below have numbers or dates, and no label of its own. */
function extendsHeader(texts: readonly string[], below: readonly SheetRow[]): boolean {
  const isFigures = (column: number): boolean => kindOf(below.map(({ cells }) => cells[column])) !== "text";
  const isUnit = (text: string, column: number): boolean =>
    kindOf([text]) === "text" && (isFigures(column) || MISSING.test(text) || BRACKETED.test(text));
  return texts.every(isUnit) && texts.some((text, column) => text && isFigures(column));
}

/** A name that spans several columns is told apart by the words under it, as in `Sales Q1` and `Sales Q2`. */
function joinedNames(upper: readonly string[], lower: readonly string[]): string[] {
  let group = "";
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    group = upper[at] || group;
    const isShared = !upper[at] || (!upper[at + 1] && lower[at + 1]);
    return lower[at] && isShared ? `${group} ${lower[at]}`.trim() : (upper[at] ?? "");
  });
}
