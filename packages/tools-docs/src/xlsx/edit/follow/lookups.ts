import type { Token } from "@borgar/fx/xlsx";
import { resolve } from "../../formula/calculate.js";
import { LOST } from "../../formula/rewrite.js";
import { functionName } from "../../formula/syntax.js";
import type { Sheet } from "../stored/sheet.js";
import type { Workbook } from "../stored/workbook.js";
import { ROWS, spanOf } from "./axis.js";
import type { Shift } from "./shift.js";

export const COUNTS_LINES = /[VH]LOOKUP|INDEX/i;

const FIXED = { top: true, left: true, bottom: true, right: true };

/** The call in which a token stands, with the tokens of each argument. */
function callAround(tokens: Token[], token: Token): { name: string; given: Token[][] } | undefined {
  const open: { name: string; given: Token[][] }[] = [];
  let found: (typeof open)[number] | undefined;
  for (const [at, next] of tokens.entries()) {
    const { type, value } = next;
    const call = open.at(-1);
    if (next === token) found = call;
    if (value === ")" || value === "}") open.pop();
    else if (value === ",") call?.given.push([]);
    else if (type !== "whitespace" && type !== "newline") call?.given.at(-1)?.push(next);
    if (value === "(" || value === "{") open.push({ name: functionName(tokens[at - 1]?.value ?? ""), given: [[]] });
  }
  return found;
}

const isNumber = (given: Token[] | undefined): boolean => given?.length === 1 && given[0]?.type === "number";

/**
 * A lookup names its column by counting from the start of its range. Excel leaves that number when columns come or go,
 * and then returns another. This gives the number that still means the same column, or row.
 */
export function recounted(
  book: Workbook,
  shift: Shift,
  tokens: Token[],
  at: number,
  sheet: Sheet = shift.sheet,
): string | undefined {
  const { axis } = shift;
  const token = tokens[at] as Token;
  const { name, given = [] } = callAround(tokens, token) ?? {};
  const isKeyed = name === (axis === ROWS ? "HLOOKUP" : "VLOOKUP");
  const [own, other] = axis === ROWS && !isKeyed ? [1, 2] : [2, 1];
  // In `INDEX(A2:C9,1,2)` the 1 means "the first", whichever row that is. Beside a MATCH, it names a field.
  const isIndexed = name === "INDEX" && given.length === 3 && (axis !== ROWS || !isNumber(given[other]));
  const [range, more] = given[isKeyed ? 1 : 0] ?? [];
  if (!(isKeyed || isIndexed) || !isNumber(given[own]) || given[own]?.[0] !== token || !range || more) return undefined;

  const area = resolve(book, sheet, range.value);
  if (area?.sheet !== shift.sheet) return undefined;
  const [first, last] = spanOf(area, axis);
  const counted = first + Number(token.value) - 1;
  if (counted < first || counted > last) return undefined;
  const [start, end] = spanOf(shift.reference({ bounds: area, fixed: FIXED, isRange: true }) ?? area, axis);
  const wanted = shift.line(counted) ?? -1;
  return (!isKeyed || shift.line(first) === start) && wanted >= start && wanted <= end
    ? String(wanted - start + 1)
    : LOST;
}
