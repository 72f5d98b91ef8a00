import { addressOf, numbersFrom } from "../../formula/bounds.js";
import { referencesIn } from "../../formula/rewrite.js";
import { type Axis, otherAxis, type Span, within } from "../follow/axis.js";
import type { Sheet } from "../stored/sheet.js";
import type { Workbook } from "../stored/workbook.js";
import { putFormula } from "../values.js";
import type { List } from "./find.js";

/** The lines that a total such as `B2+B3+B4` adds up, if it is one, and they are all at its own place `at`. */
function termsOf(formula: string | undefined, axis: Axis, at: number): number[] {
  const terms = /^\+?[A-Z]+\d+(\+[A-Z]+\d+)+$/.test(formula ?? "") ? referencesIn(formula ?? "") : [];
  const isInLine = terms.every(({ bounds }) => bounds[otherAxis(axis).start] === at);
  return isInLine ? terms.map(({ bounds }) => bounds[axis.start]) : [];
}

const sumOf = (axis: Axis, terms: number[], at: number): string =>
  terms.map((line) => addressOf(...axis.cell(line, at))).join("+");

/** A total that adds up a whole list term by term gets a term for each new line. */
export function addTerms(book: Workbook, { lines, added, data, isHeaderUnsure }: List): void {
  const { sheet, axis } = lines;
  const total = Math.max(data()[1], added[1]) + 1;
  for (const at of lines.places) {
    const terms = termsOf(lines.formula(total, at), axis, at);
    const isWhole = (): boolean =>
      numbersFrom(data()[0] + Number(isHeaderUnsure()), data()[1]).every(
        (line) => within(added, line) || terms.includes(line),
      );
    if (terms.length === 0 || !isWhole()) continue;
    const all = [...new Set([...terms, ...numbersFrom(...added)])].sort((a, b) => a - b);
    putFormula(book, sheet, ...axis.cell(total, at), sumOf(axis, all, at));
  }
}

/** Such a total loses the terms of lines that are about to be deleted. */
export function dropTerms(book: Workbook, sheet: Sheet, axis: Axis, gone: Span): void {
  for (const { row, column, formula } of sheet.formulas()) {
    const [line, at] = axis.cell(row, column);
    const terms = termsOf(formula, axis, at);
    const kept = terms.filter((term) => !within(gone, term));
    if (kept.length > 0 && kept.length < terms.length && !within(gone, line))
      putFormula(book, sheet, row, column, sumOf(axis, kept, at));
  }
}
