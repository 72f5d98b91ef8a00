import { isRange, parseA1Ref, type Token, tokenize } from "@borgar/fx/xlsx";
import { type Book, type Run, sameName } from "./book.js";
import { Unknown } from "./value.js";

/** Names may stand for formulas that use names, and even for themselves. */
const MAX_EXPANSIONS = 200;

/** A relative range in a definition means other cells wherever the name is used. */
const isRelative = (token: Token): boolean =>
  isRange(token) && !/!\$[A-Z\d]+(\$\d+)?(:\$[A-Z\d]+(\$\d+)?)?$/.test(token.value);

/** The tokens of a formula, with what each defined name stands for in its place. */
export function tokensOf({ formula, sheet }: Pick<Run, "formula" | "sheet">, { names = [] }: Book): Token[] {
  let expansions = 0;
  const expand = (token: Token): Token[] => {
    const parsed = token.type === "range_named" ? parseA1Ref(token.value) : undefined;
    if (!parsed || !("name" in parsed) || parsed.workbookName) return [token];
    const named = names.filter(({ name }) => sameName(name, parsed.name));
    const local = named.find((entry) => entry.sheet && sameName(entry.sheet.name, parsed.sheetName || sheet.name));
    const meant = local ?? named.find((entry) => !entry.sheet);
    if (!meant) return [token];
    const tokens = tokenize(`=(${meant.formula})`).slice(1);
    if (++expansions > MAX_EXPANSIONS || tokens.some(isRelative)) throw new Unknown(token.value);
    return tokens.flatMap(expand);
  };
  return tokenize(`=${formula}`).flatMap(expand);
}
