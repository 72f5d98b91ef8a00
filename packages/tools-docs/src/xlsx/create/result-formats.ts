import { type AstExpression, parse, parseA1Ref, tokenize } from "@borgar/fx/xlsx";
import { isDateFormat } from "numfmt";
import { sameName } from "../formula/book.js";
import { functionName } from "../formula/syntax.js";
import type { Computed } from "./compute.js";
import { type Draft, headerOf } from "./draft.js";

const DAY_FORMAT = "yyyy-mm-dd";
const MAKES_DATE = /^(DATE|TODAY|EDATE|EOMONTH|WORKDAY)$/;
/** The arguments that a function's result is of one kind with. */
const SOURCES: [names: RegExp, from: number, to?: number][] = [
  [/^(SUM|AVERAGE|MEDIAN|MIN|MAX|IFERROR)$/, 0],
  [/^(ROUND|ROUNDUP|ROUNDDOWN|ABS|LARGE|SMALL|(SUM|AVERAGE|MIN|MAX)IFS)$/, 0, 1],
  [/^(SUMIF|AVERAGEIF)$/, -1],
  [/^IF$/, 1],
];
/** Not "VAT 10%", "Earnings per share" or 환율. */
const PERCENTAGE = /(?<!\d)%|percent|(margin|growth|(?<!per )share|비중|률|(?<!환|배|회전)율)$/i;

type FormatAt = (reference: string) => string | undefined;

/**
 * Gives a formula the format of the cells that it uses, as Excel does when one is typed: `B2+30` would show as 46,067,
 * and the average of percentages as 0.15. A plain quotient under a header such as "Growth" is a percentage.
 */
export function formatResults(sheets: Draft[], order: Computed[]): void {
  for (const { sheet, cell, column } of order) {
    if (cell.format || typeof cell.value !== "number" || sheet.input.columns?.[column]?.format) continue;
    const tree = parse(tokenize(`=${cell.formula}`));
    const isPercentage = isQuotient(tree) && PERCENTAGE.test(headerOf(sheet, column));
    cell.format = isPercentage ? "0.0%" : formatOf(tree, (reference) => formatAt(reference, sheet.name, sheets));
    cell.isDate = isDate(cell.format);
  }
}

const isDate = (format: string | undefined): boolean => format !== undefined && isDateFormat(format);

/** The format of a reference's first cell. Of a whole column, it is that of the first cell under the header. */
function formatAt(reference: string, from: string, sheets: Draft[]): string | undefined {
  const parsed = parseA1Ref(reference);
  const sheet = sheets.find(({ name }) => sameName(name, parsed?.sheetName || from));
  if (!sheet || !parsed || !("range" in parsed)) return undefined;
  const column = parsed.range.left ?? 0;
  const cell = sheet.rows[parsed.range.top ?? sheet.headerRow + 1]?.[column];
  return typeof cell?.value === "number" ? (cell.format ?? sheet.input.columns?.[column]?.format) : undefined;
}

function sourcesOf(node: AstExpression & { type: "CallExpression" }): (AstExpression | null)[] {
  const found = SOURCES.find(([names]) => names.test(functionName(node.callee.name ?? "")));
  return found ? node.arguments.slice(found[1], found[2]) : [];
}

/** Such as `B2/C2`, `B2/C2-1` or `IFERROR(B2/C2,0)`, and not `B2/C2*100`. */
function isQuotient(node: AstExpression | null): boolean {
  if (node?.type === "CallExpression") return sourcesOf(node).some(isQuotient);
  if (node?.type !== "BinaryExpression") return false;
  if (node.operator === "-") return node.arguments.some(isQuotient);
  const [dividend] = node.arguments;
  return node.operator === "/" && !(dividend?.type === "BinaryExpression" && dividend.operator === "*");
}

/** Products and quotients take none, since they are seldom in the unit of either side. */
function formatOf(node: AstExpression | null, at: FormatAt): string | undefined {
  if (node?.type === "ReferenceIdentifier") return at(node.value);
  if (node?.type === "CallExpression") {
    if (MAKES_DATE.test(functionName(node.callee.name ?? ""))) return DAY_FORMAT;
    const formats = sourcesOf(node).map((source) => formatOf(source, at));
    return formats.find(Boolean);
  }
  if (node?.type !== "BinaryExpression" || !["+", "-"].includes(node.operator)) return undefined;
  const [left, right] = node.arguments.map((operand) => formatOf(operand, at));
  // One date less another is a count of days.
  if (isDate(right)) return node.operator === "+" && !isDate(left) ? right : undefined;
  return left ?? right;
}
