import { columnIndex, columnName } from "../../model/address.js";

const [LAST_ROW, LAST_COLUMN] = [1_048_576, 16_383];

/** Text, sheet names and table columns in brackets come first, so that nothing inside them is taken for a cell. */
const TOKEN =
  /"[^"]*"|'[^']*'|\[(?:'.|[^\]'])*\]|(?<![\p{L}\d_.$\\])(\$?[A-Za-z]{1,3}\$?\d+|\$?[A-Za-z]{1,3}:\$?[A-Za-z]{1,3}|\$?\d+:\$?\d+)(?![\p{L}\d_.(![])/gu;
const COORDINATE = /\$?(?:[A-Za-z]+|\d+)/g;

/**
 * A formula as it reads when it is filled down and across. This runs for every formula of a sheet, so it uses one
 * pattern in place of the tokenizer.
 */
export function fillFormula(formula: string, rows: number, columns: number): string {
  if (rows === 0 && columns === 0) return formula;
  return formula.replace(TOKEN, (token, reference?: string) => {
    if (!reference) return token;
    let [isName, isLost] = [false, false];
    const moved = reference.replace(COORDINATE, (part) => {
      if (part.startsWith("$")) return part;
      const column = columnIndex(part.toUpperCase());
      const [place, last] = column < 0 ? [Number(part) + rows - 1, LAST_ROW - 1] : [column + columns, LAST_COLUMN];
      isName ||= column > LAST_COLUMN;
      isLost ||= place < 0 || place > last;
      return column < 0 ? String(place + 1) : columnName(Math.max(place, 0));
    });
    return isName ? token : isLost ? "#REF!" : moved;
  });
}
