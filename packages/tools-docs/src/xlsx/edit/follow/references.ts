import type { Token } from "@borgar/fx/xlsx";
import { refusal } from "../../../edit/editor.js";
import { sameName } from "../../formula/book.js";
import type { Bounds } from "../../formula/bounds.js";
import { resolve } from "../../formula/calculate.js";
import { fillFormula } from "../../formula/fill.js";
import { LOST, pointedAt, referenceIn, rewriteTokens } from "../../formula/rewrite.js";
import { functionName } from "../../formula/syntax.js";
import type { Sheet } from "../stored/sheet.js";
import type { Workbook } from "../stored/workbook.js";
import { ROWS, spanOf } from "./axis.js";
import { type Holder, mentions, rewriteFormulas } from "./formulas.js";
import { regionOfRule } from "./regions.js";
import type { Shift } from "./shift.js";

/** Points every formula at where its cells will be. Nothing has moved yet when it is called. */
export function followReferences(book: Workbook, shift: Shift, field: string): Promise<void> {
  const { sheet: target, axis } = shift;
  const lookup = axis === ROWS ? "HLOOKUP" : "VLOOKUP";
  const place = (name: string): number => book.sheets.findIndex((sheet) => sameName(sheet.name, name));

  function moved(token: Token, { sheet, cell }: Holder): string | undefined {
    const reference = referenceIn(token);
    if (!reference) return undefined;
    const ends = (reference.sheet || (sheet?.name ?? "")).split(":").map(place);
    if (place(target.name) < Math.min(...ends) || place(target.name) > Math.max(...ends)) return undefined;
    if (ends.length > 1) {
      const [first, last] = spanOf(reference.bounds, axis);
      if (shift.line(first) === first && (last === axis.limit || shift.line(last) === last)) return undefined;
      const reason = `${token.value} needs its cells in the same place on all those sheets`;
      throw refusal(field, `a formula's reference ${reason}. Name each sheet in that formula first.`);
    }
    const from = sheet === target ? cell?.[axis === ROWS ? 0 : 1] : undefined;
    const to = shift.reference({ ...reference, from });
    return to === reference.bounds ? undefined : pointedAt(token, to);
  }

  /** A lookup counts lines from the start of its range. Excel leaves that number, and then returns another column. */
  function recounted(tokens: Token[], at: number, sheet: Sheet = target): string | undefined {
    const range = rangeBefore(tokens, at, lookup);
    const area = range && resolve(book, sheet, range.value);
    if (!area || area.sheet !== target) return undefined;
    const [first, last] = spanOf(area, axis);
    const counted = first + Number(tokens[at]?.value) - 1;
    if (counted > last) return undefined;
    const [start, end] = spanOf(shift.region(area) ?? area, axis);
    const wanted = shift.line(counted) ?? -1;
    return shift.line(first) === start && wanted >= start && wanted <= end ? String(wanted - start + 1) : LOST;
  }

  const rewrite = (formula: string, holder: Holder): string =>
    rewriteTokens(formula, (token, at, all) =>
      token.type === "number" ? recounted(all, at, holder.sheet) : moved(token, holder),
    );

  return rewriteFormulas(book, {
    concerns: (formula, sheet) =>
      sheet === target || mentions(formula, target.name) || mentions(formula, lookup) || /:[^!(]*!/.test(formula),
    rewrite(formula, holder) {
      const region = holder.sheet === target && holder.rule ? regionOfRule(holder.rule) : [];
      return region.length > 0
        ? inRule(formula, region, shift, (text) => rewrite(text, holder))
        : rewrite(formula, holder);
    },
  });
}

/** The range of a call of `name`, if the token at `at` is the whole of its third argument. */
function rangeBefore(tokens: Token[], at: number, name: string): Token | undefined {
  const isWord = ({ type }: Token): boolean => type !== "whitespace" && type !== "newline";
  const [comma, range, ...earlier] = tokens.slice(0, at).filter(isWord).reverse();
  const next = tokens.slice(at + 1).find(isWord)?.value ?? "";
  if (comma?.value !== "," || earlier[0]?.value !== "," || !",)".includes(next)) return undefined;
  let depth = 0;
  for (const [index, { value }] of earlier.slice(1).entries()) {
    depth += Number(value === ")" || value === "}") - Number(value === "(" || value === "{");
    if (depth === 0 && value === ",") return undefined;
    if (depth < 0) return functionName(earlier[index + 2]?.value ?? "") === name ? range : undefined;
  }
  return undefined;
}

/** A rule's formula is written for the first cell of its region. That cell may be deleted, or may no longer be first. */
function inRule(formula: string, region: Bounds[], shift: Shift, rewrite: (formula: string) => string): string {
  const { axis } = shift;
  const after = region.flatMap((bounds) => shift.region(bounds) ?? []);
  if (after.length === 0) return formula;
  const firstOf = (all: Bounds[], side: "top" | "left"): number => Math.min(...all.map((bounds) => bounds[side]));
  let kept = firstOf(region, axis.start);
  while (shift.line(kept) === undefined) kept++;
  const forKept = rewrite(fillFormula(formula, ...axis.cell(kept - firstOf(region, axis.start), 0)));
  const across = axis === ROWS ? "left" : "top";
  const lines = firstOf(after, axis.start) - (shift.line(kept) as number);
  return fillFormula(forKept, ...axis.cell(lines, firstOf(after, across) - firstOf(region, across)));
}
