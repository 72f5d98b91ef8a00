import { columnIndex, columnName } from "../../model/address.js";

/** Text, sheet names and table columns in brackets come first, so that nothing inside them is taken for a cell. */
const TOKEN =
  /"[^"]*"|'[^']*'|\[[^\]]*\]|(?<![\p{L}\d_.$])(\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\p{L}\d_.(!])/gu;

/** A formula as it reads when filled down and across. A file stores such a formula only in its first cell. */
export function shiftFormula(formula: string, rows: number, columns: number): string {
  const shift = (part: string): string => {
    if (part.startsWith("$")) return part;
    const column = columnIndex(part);
    return column < 0 ? String(Number(part) + rows) : columnName(Math.max(column + columns, 0));
  };
  return formula.replace(
    TOKEN,
    (token, reference?: string) => reference?.replace(/\$?(?:[A-Z]+|\d+)/g, shift) ?? token,
  );
}
