import { type AstExpression, parse, parseA1Ref, tokenize } from "@borgar/fx/xlsx";
import { isDateFormat } from "numfmt";
import { formulasOf, sameName } from "../formula/book.js";
import { functionName } from "../formula/syntax.js";
import type { Draft, DraftCell } from "./draft.js";

const DAY_FORMAT = "yyyy-mm-dd";
const MAKES_DATE = /^(DATE|TODAY|EDATE|EOMONTH|WORKDAY)$/;
/** The serial numbers of 1920 and 2120. Other results are not looked into, which spares most formulas a parse. */
const [EARLIEST, LATEST] = [7306, 80_355];

/** Gives a date's format to formulas such as `B2+30`, as Excel does when one is typed. They would show as 46,067. */
export function formatDateResults(sheets: Draft[]): void {
  for (const place of formulasOf({ sheets })) {
    const cell: DraftCell = place.cell;
    if (cell.format || typeof cell.value !== "number" || cell.value < EARLIEST || cell.value > LATEST) continue;
    const format = dateFormatOf(parse(tokenize(`=${cell.formula}`)), (reference) =>
      formatAt(reference, place.sheet.name, sheets),
    );
    if (format) Object.assign(cell, { format, isDate: true });
  }
}

/** The date format of a reference's first cell. Of a whole column, it is that of the first cell under the header. */
function formatAt(reference: string, from: string, sheets: Draft[]): string | undefined {
  const parsed = parseA1Ref(reference);
  const sheet = sheets.find(({ name }) => sameName(name, parsed?.sheetName || from));
  if (!sheet || !parsed || !("range" in parsed)) return undefined;
  const format = sheet.rows[parsed.range.top ?? sheet.headerRow + 1]?.[parsed.range.left ?? 0]?.format;
  return format && isDateFormat(format) ? format : undefined;
}

function dateFormatOf(node: AstExpression | null, at: (reference: string) => string | undefined): string | undefined {
  if (node?.type === "ReferenceIdentifier") return at(node.value);
  if (node?.type === "BinaryExpression") {
    const [left, right] = node.arguments.map((operand) => dateFormatOf(operand, at));
    // One date less another is a count of days.
    if (left && right) return undefined;
    if (node.operator === "+") return left ?? right;
    return node.operator === "-" ? left : undefined;
  }
  if (node?.type !== "CallExpression") return undefined;
  const name = functionName(node.callee.name ?? "");
  if (MAKES_DATE.test(name)) return DAY_FORMAT;
  const choices = /^(MIN|MAX|IFERROR)$/.test(name) ? node.arguments : name === "IF" ? node.arguments.slice(1) : [];
  return choices.map((choice) => dateFormatOf(choice, at)).find(Boolean);
}
