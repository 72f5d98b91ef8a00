import { xmlSafe } from "../ooxml/markup.js";
import { sameName } from "./formula/book.js";

const RULE = `1 to 31 characters, without \\ / ? * [ ] : or an apostrophe at either end, and not "History"`;

/** Why a sheet cannot have this name beside the others, if it cannot. */
export function sheetNameProblem(name: string, others: string[]): string | undefined {
  const isSpelled = /^[^\\/?*[\]:\p{Cc}]{1,31}$/u.test(name) && name.length <= 31 && xmlSafe(name) === name;
  if (!isSpelled || /^'|'$|^history$/i.test(name))
    return `Excel does not accept "${name}". A sheet's name has ${RULE}.`;
  return others.some((other) => sameName(other, name)) ? `two sheets are named "${name}".` : undefined;
}
