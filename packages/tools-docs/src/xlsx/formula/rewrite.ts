import { parseA1Ref, parseStructRef, type RangeA1, stringifyStructRef, type Token, tokenize } from "@borgar/fx/xlsx";
import { columnName } from "../../model/address.js";
import { type Bounds, boundsOf, sheetPrefix } from "./bounds.js";

/** A reference to cells of this workbook, as a formula writes it. */
export interface Reference {
  /** Empty for the formula's own sheet. `Jan:Mar` names several. */
  sheet: string;
  bounds: Bounds;
  /** Which sides have a `$`. Those that a whole row or column leaves out count as fixed. */
  fixed: Record<keyof Bounds, boolean>;
  /** It is written with a colon, even if both ends are one cell. */
  isRange: boolean;
}

export const LOST = "#REF!";

/** A formula with some of its tokens replaced. All else keeps its spelling. */
export function rewriteTokens(
  formula: string,
  rewrite: (token: Token, index: number, all: Token[]) => string | undefined,
): string {
  const tokens = tokenize(`=${formula}`).slice(1);
  return tokens.map((token, index) => rewrite(token, index, tokens) ?? token.value).join("");
}

function rangeIn({ type, value }: Token): { range: RangeA1; sheetName?: string } | undefined {
  const parsed = type === "range" || type === "range_beam" ? parseA1Ref(value) : undefined;
  return parsed && "range" in parsed && !parsed.workbookName ? parsed : undefined;
}

export function referenceIn(token: Token): Reference | undefined {
  const { range, sheetName: sheet = "" } = rangeIn(token) ?? {};
  if (!range) return undefined;
  const isFixed = (side: keyof Bounds): boolean => range[side] === null || range[`$${side}`] === true;
  const fixed = { top: isFixed("top"), left: isFixed("left"), bottom: isFixed("bottom"), right: isFixed("right") };
  return { sheet, bounds: boundsOf(range), fixed, isRange: /:[^!]*$/.test(token.value) };
}

export const referencesIn = (formula: string): Reference[] =>
  tokenize(`=${formula}`).flatMap((token) => referenceIn(token) ?? []);

/** The text of a reference's token for other cells, or for none. */
export function pointedAt(token: Token, to: Bounds | undefined): string {
  const { range } = rangeIn(token) as { range: RangeA1 };
  const prefix = token.value.slice(0, token.value.lastIndexOf("!") + 1);
  if (!to) return prefix + LOST;
  const part = (side: keyof Bounds, text: string | number): string =>
    range[side] === null ? "" : `${range[`$${side}`] ? "$" : ""}${text}`;
  const first = part("left", columnName(to.left)) + part("top", to.top + 1);
  const last = part("right", columnName(to.right)) + part("bottom", to.bottom + 1);
  const isOne = !token.value.includes(":", prefix.length) && to.top === to.bottom && to.left === to.right;
  return prefix + (isOne ? first : `${first}:${last}`);
}

/** Points references at other cells. `move` gives the same bounds to leave one alone, and none if its cells are gone. */
export const rewriteReferences = (formula: string, move: (reference: Reference) => Bounds | undefined): string =>
  rewriteTokens(formula, (token) => {
    const reference = referenceIn(token);
    const to = reference && move(reference);
    return to === reference?.bounds ? undefined : pointedAt(token, to);
  });

/** Changes the sheets that references name. `rename` gets one, or the two ends of a span, and gives none if they are gone. */
export const rewriteSheets = (formula: string, rename: (names: string[]) => string[] | undefined): string =>
  rewriteTokens(formula, ({ type, value }) => {
    // A sheet's name stands alone before `!#REF!`.
    const isAlone = type === "context" || type === "context_quote";
    const parsed = type.startsWith("range") || isAlone ? parseA1Ref(isAlone ? `${value}!A1` : value) : undefined;
    if (!parsed?.sheetName || parsed.workbookName) return undefined;
    const renamed = rename(parsed.sheetName.split(":"))?.join(":");
    if (renamed === parsed.sheetName) return undefined;
    if (isAlone) return renamed ? sheetPrefix(renamed).slice(0, -1) : undefined;
    return renamed ? sheetPrefix(renamed) + value.slice(value.lastIndexOf("!") + 1) : LOST;
  });

/** A table, or some of its columns. `table` is empty where a formula inside it leaves the name out. */
export interface TablePart {
  table: string;
  columns: string[];
}

/** Changes the tables and columns that references name. `rename` gives none if they are gone. */
export const rewriteTableParts = (formula: string, rename: (part: TablePart) => TablePart | undefined): string =>
  rewriteTokens(formula, ({ type, value }) => {
    const isName = type === "range_named";
    const parsed = type === "structured" || isName ? parseStructRef(isName ? `${value}[]` : value) : undefined;
    if (!parsed || parsed.workbookName) return undefined;
    const part = { table: parsed.table ?? "", columns: parsed.columns ?? [] };
    const renamed = rename(part);
    if (!renamed || renamed === part) return renamed ? undefined : LOST;
    return isName ? renamed.table : stringifyStructRef({ ...parsed, ...renamed }, { thisRow: true });
  });
