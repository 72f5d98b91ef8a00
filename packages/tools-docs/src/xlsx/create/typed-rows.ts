import { type Column, type Figure, type Grid, isCurrency, type Row, readTables, shownValue } from "@keelson/tables";
import { cellText } from "../../model/inspect.js";
import type { CellInput } from "./schema.js";

/** Excel would round a longer number, such as that of a card or an account. A zero or a plus in front would be lost. */
const CODE = /^\D?0\d|^\+[\d ]{10}|(?:\d\D?){16}|^\d+[eE]\d|^\(\d\d?\)$|[.-]$/;

/** The texts of a table as the numbers and dates that their columns show them to be. Headers and codes stay text. */
export function typedRows(grid: Grid, hasHeader = true): CellInput[][] {
  const width = grid.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const names = hasHeader ? undefined : Array.from({ length: width }, (_, at) => String(at));
  const typed = new Map<number, CellInput[]>();
  for (const table of readTables({ rows: grid.rows, names })) {
    const rows = [...table.rows, ...table.totals];
    for (const { number, cells } of rows) typed.set(number, cells.map(cellText));
    for (const column of table.columns.filter((one) => !holdsCodes(one, table.rows))) {
      for (const row of rows) Object.assign(typed.get(row.number) ?? [], { [column.index]: typedCell(column, row) });
    }
  }
  return grid.rows.map(({ number, cells }) => typed.get(number) ?? cells.map(cellText));
}

/** Amounts may be typed as unevenly as 1.10 and 1.2 are. They are codes if they label the rows, or would run together. */
function holdsCodes({ kind, index, text }: Column, rows: readonly Row[]): boolean {
  if (kind !== "code") return false;
  const texts = [...new Set(rows.map(text))].filter((one) => /^\+?\d/.test(one));
  return index === 0 || texts.some((one) => CODE.test(one)) || new Set(texts.map(Number)).size < texts.length;
}

function typedCell(column: Column, row: Row): CellInput {
  const text = column.text(row);
  const date = column.kind === "date" && !/^\d+$/.test(text) ? column.date(row) : undefined;
  // A month has no day to be stored by, and a zone would be lost.
  if (date) return date.length < "yyyy-mm-dd".length || /:.*(?:Z|[-+]\d\d:?\d\d)$/.test(text) ? text : date;
  const figure = CODE.test(text.replace(/(?<=[.,]\d\d)-$/, "")) ? undefined : column.figure(row);
  if (!figure || (figure.unit && figure.unit !== "%" && !isCurrency(figure.unit))) return text;
  const format = formatOf(text, figure);
  return format ? { value: figure.value, format } : figure.value;
}

/** A format that shows the figure as it was written, where it was more than a plain number. */
function formatOf(text: string, figure: Figure): string | undefined {
  const { unit } = figure;
  const digits = /\d(?:.*\d)?/.exec(text)?.[0] ?? "";
  const whole = String(Math.trunc(Math.abs(shownValue(figure))));
  const decimals = /e/i.test(digits) ? 0 : digits.replace(/\D/g, "").length - whole.length;
  const isGrouped = !digits.startsWith(whole) && whole.length > 3;
  if (!unit && !isGrouped && !text.includes("(") && !(decimals > 0 && digits.endsWith("0"))) return undefined;
  const number = `${isGrouped ? "#,##0" : "0"}${decimals > 0 ? `.${"0".repeat(decimals)}` : ""}`;
  const gap = /^[A-Z]{3}$/.test(unit) ? " " : "";
  const isBefore = text.indexOf(unit) < text.indexOf(digits);
  const format =
    unit === "%" || !unit ? number + unit : isBefore ? `"${unit}${gap}"${number}` : `${number}"${gap}${unit}"`;
  return text.includes("(") ? `${format};(${format})` : format;
}
