import type { Token } from "@borgar/fx/xlsx";
import { sameName } from "../../formula/book.js";
import type { Bounds } from "../../formula/bounds.js";
import { fillFormula } from "../../formula/fill.js";
import { pointedAt, referenceIn, rewriteTokens } from "../../formula/rewrite.js";
import type { Workbook } from "../stored/workbook.js";
import { ROWS } from "./axis.js";
import { type Holder, mentions, rewriteFormulas } from "./formulas.js";
import { COUNTS_LINES, recounted } from "./lookups.js";
import { regionOfRule } from "./regions.js";
import { followSpan } from "./sheet-spans.js";
import type { Shift } from "./shift.js";

/** Points every formula at where its cells will be. Nothing has moved yet when it is called. */
export function followReferences(book: Workbook, shift: Shift): Promise<void> {
  const { sheet: target, axis } = shift;
  const place = (name: string): number => book.sheets.findIndex((sheet) => sameName(sheet.name, name));

  function moved(token: Token, holder: Holder, isWhole: boolean): string | undefined {
    const { sheet, cell } = holder;
    const reference = referenceIn(token);
    if (!reference) return undefined;
    const ends = (reference.sheet || (sheet?.name ?? "")).split(":").map(place);
    if (place(target.name) < Math.min(...ends) || place(target.name) > Math.max(...ends)) return undefined;
    if (ends.length > 1) return followSpan(book, shift, token, reference, holder);
    const from = sheet === target ? cell?.[axis === ROWS ? 0 : 1] : undefined;
    const to = shift.reference({ ...reference, isRange: reference.isRange || isWhole, from });
    return to === reference.bounds ? undefined : pointedAt(token, to);
  }

  const rewrite = (formula: string, holder: Holder): string =>
    rewriteTokens(formula, (token, at, all) =>
      token.type === "number"
        ? recounted(book, shift, all, at, holder.sheet)
        : moved(token, holder, isTotalled(all, at)),
    );

  return rewriteFormulas(book, {
    concerns: (formula, sheet) =>
      sheet === target || mentions(formula, target.name) || COUNTS_LINES.test(formula) || /:[^!(]*!/.test(formula),
    rewrite(formula, holder) {
      const region = holder.sheet === target && holder.rule ? regionOfRule(holder.rule) : [];
      return region.length > 0
        ? inRule(formula, region, shift, (text) => rewrite(text, holder))
        : rewrite(formula, holder);
    },
  });
}

/** AutoSum over a list of one cell writes `SUM(C3)`, which stands for a range all the same. */
function isTotalled(tokens: Token[], at: number): boolean {
  if (tokens[at + 1]?.value !== ")") return false;
  const before = tokens.slice(Math.max(at - 5, 0), at).map(({ value }) => value);
  return /(?:^|\W)(?:(?:SUM|AVERAGE|COUNTA?|MIN|MAX)\(|SUBTOTAL\(\d+, ?)$/i.test(before.join(""));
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
