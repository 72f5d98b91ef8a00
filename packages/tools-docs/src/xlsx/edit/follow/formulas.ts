import { childOf, childrenOf, type Element, findAll } from "../../../ooxml/dom.js";
import { addressOf, cellBounds } from "../../formula/bounds.js";
import { LOST, rewriteTableParts } from "../../formula/rewrite.js";
import { dropLostSeries } from "../chart-references.js";
import { formulaTag, withFormulaTag } from "../stored/cell.js";
import { chartsOf } from "../stored/charts.js";
import type { Sheet } from "../stored/sheet.js";
import { relist, type Workbook } from "../stored/workbook.js";

/** Where a formula is written. Only that of a cell, or of a table's column, has a `cell`. */
export interface Holder {
  sheet?: Sheet;
  cell?: [row: number, column: number];
  /** It belongs to a conditional format or a validation, and is written for the first cell of that. */
  rule?: Element;
}

export interface Rewriter {
  /** A quick test. False means that the formula surely stays as it is. */
  concerns(formula: string, sheet: Sheet | undefined): boolean;
  rewrite(formula: string, holder: Holder): string;
}

/** Does the text hold a name, as a formula would spell it? */
export const mentions = (formula: string, name: string): boolean =>
  formula.toLowerCase().replaceAll("''", "'").includes(name.toLowerCase());

const losses = (formula: string): number => formula.split(LOST).length;

/** The elements of a worksheet whose text is a formula, and the attributes that hold one. */
const RULE_FORMULAS = ["formula", "formula1", "formula2", "f"];
const FORMULA_ATTRIBUTES = { hyperlink: "location", cfvo: "val", controlPr: "linkedCell", sp: "textlink" };

/** Rewrites every formula of a workbook: in cells, rules, links, tables, charts, controls and names. */
export async function rewriteFormulas(book: Workbook, rewriter: Rewriter): Promise<void> {
  const apply = (formula: string, holder: Holder): string =>
    rewriter.concerns(formula, holder.sheet) ? rewriter.rewrite(formula, holder) : formula;
  const inText = (element: Element, holder: Holder): void => {
    const [before, after] = [element.textContent ?? "", apply(element.textContent ?? "", holder)];
    if (after !== before) element.textContent = after;
  };
  const inAttribute = (element: Element, name: string, sheet: Sheet): void => {
    const before = element.getAttribute(name);
    if (before) element.setAttribute(name, apply(before, { sheet }));
  };

  // The names change last, since the others are read with them as they were.
  const names = book.names.map((name) => ({ ...name, after: apply(name.formula, { sheet: name.sheet }) }));
  const lostNames = names.filter(({ formula, after }) => losses(after) > losses(formula)).map(({ name }) => name);
  for (const sheet of book.sheets) {
    rewriteCells(sheet, rewriter, lostNames);
    for (const element of RULE_FORMULAS.flatMap((name) => findAll(sheet.root, name))) {
      if (childrenOf(element).length === 0) inText(element, { sheet, rule: element });
    }
    for (const { root } of [sheet, ...(await book.trees.linked(sheet.part, "drawing"))]) {
      for (const [tag, name] of Object.entries(FORMULA_ATTRIBUTES)) {
        for (const element of findAll(root, tag)) inAttribute(element, name, sheet);
      }
    }
    for (const { root } of await book.trees.linked(sheet.part, "ctrlProp")) {
      for (const name of ["fmlaLink", "fmlaRange"]) inAttribute(root, name, sheet);
    }
  }
  for (const { root, sheet, top, left, headerRows } of book.tables) {
    childrenOf(childOf(root, "tableColumns")).forEach((column, at) => {
      const formulas = childrenOf(column).filter(({ localName }) => localName?.endsWith("Formula"));
      for (const formula of formulas) inText(formula, { sheet, cell: [top + headerRows, left + at] });
    });
  }
  for (const chart of await chartsOf(book)) {
    const references = findAll(chart.root, "f");
    const before = references.map(({ textContent }) => textContent ?? "");
    for (const reference of references) inText(reference, {});
    dropLostSeries(
      book,
      chart,
      references.filter((each, at) => losses(each.textContent ?? "") > losses(before[at] ?? "")),
    );
  }
  for (const { element, formula, after } of names) if (after !== formula) element.textContent = after;
  relist(book);
}

function usesName(formula: string, names: string[]): boolean {
  const named = names.filter((name) => mentions(formula, name)).map((name) => name.toLowerCase());
  if (named.length === 0) return false;
  return (
    rewriteTableParts(formula, (part) => (named.includes(part.table.toLowerCase()) ? undefined : part)) !== formula
  );
}

function rewriteCells(sheet: Sheet, { concerns, rewrite }: Rewriter, lostNames: string[]): void {
  if (sheet.sharedFormulas().some((formula) => concerns(formula, sheet))) sheet.unshare();
  for (const { row, column, formula } of sheet.formulas()) {
    const after = concerns(formula, sheet) ? rewrite(formula, { sheet, cell: [row, column] }) : formula;
    const isBroken = (after !== formula && losses(after) > losses(formula)) || usesName(formula, lostNames);
    if (isBroken)
      sheet.marks.broken.push({
        ...cellBounds(row, column),
        was: `${sheet.name}!${addressOf(row, column)} (=${formula.slice(0, 60)})`,
      });
    const cell = sheet.rows.cell(row, column);
    const tag = after !== formula && cell && formulaTag(cell);
    if (tag) sheet.rows.setCell(row, column, withFormulaTag(cell, { ...tag, content: after }));
  }
}
