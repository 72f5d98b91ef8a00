import type { Token } from "@borgar/fx/xlsx";
import { sameName } from "../../formula/book.js";
import { addressOf, type Bounds, cellsIn, contains, covers, enclosing, rangeText } from "../../formula/bounds.js";
import { pointedAt, type Reference, rewriteTokens } from "../../formula/rewrite.js";
import type { SheetSpan, Workbook } from "../stored/workbook.js";
import { type Holder, rewriteFormulas } from "./formulas.js";
import type { Shift } from "./shift.js";

// `Jan:Mar!B5` has one address for three sheets. It can follow only when the edits have moved its cell alike on them all.

/** Notes where a reference's cells go on one of its sheets. Its text stays until `settleSpans`. */
export function followSpan(
  book: Workbook,
  shift: Shift,
  token: Token,
  reference: Reference,
  { sheet, cell }: Holder,
): undefined {
  const places = reference.sheet.split(":").map((end) => book.sheets.findIndex(({ name }) => sameName(name, end)));
  const sheets = book.sheets.slice(Math.min(...places), Math.max(...places) + 1);
  const span = book.spans.get(token.value) ?? {
    user: sheet && cell ? `${sheet.name}!${addressOf(...cell)}` : "A name",
    cells: new Map(sheets.map((each) => [each, reference.bounds])),
  };
  // Several formulas may have this reference.
  if (span.shift === shift) return;
  const before = span.cells.get(shift.sheet);
  const after = before && shift.reference({ ...reference, bounds: before });
  span.cells.set(shift.sheet, after);
  if (after !== before || book.spans.has(token.value)) book.spans.set(token.value, { ...span, shift });
}

/** The one range that holds the cells on every sheet, and besides them only empty ones. */
function agreed({ cells }: SheetSpan, isFinal: boolean): Bounds | undefined {
  const all = [...cells.values()];
  if (!all.every((bounds) => bounds !== undefined)) return undefined;
  const whole = all.reduce(enclosing);
  const fits = [...cells].every(
    ([sheet, own = whole]) =>
      covers(own, whole) ||
      (isFinal &&
        all.some((other) => covers(other, whole)) &&
        [...cellsIn(whole)].every((cell) => contains(own, ...cell) || !sheet.cellAt(...cell))),
  );
  return fits ? whole : undefined;
}

/** Rewrites the references whose sheets agree again. If no later edit can make the others agree, they are refused. */
export async function settleSpans(book: Workbook, isFinal: boolean): Promise<void> {
  const settled = new Map<string, Bounds>();
  for (const [text, span] of book.spans) {
    const bounds = agreed(span, isFinal);
    if (bounds) settled.set(text, bounds);
    if (bounds) book.spans.delete(text);
    if (bounds || !isFinal) continue;
    const places = Array.from(span.cells, ([{ name }, own]) => `${own ? rangeText(own) : "gone"} on ${name}`).join(
      ", ",
    );
    const advice = "Make the same edit on each of those sheets in one call, or first name each sheet in that formula.";
    throw new Error(`${span.user} uses ${text}, which would be ${places}, so nothing was written. ${advice}`);
  }
  if (settled.size === 0) return;
  await rewriteFormulas(book, {
    concerns: (formula) => [...settled.keys()].some((text) => formula.includes(text)),
    rewrite: (formula) =>
      rewriteTokens(formula, (token) =>
        settled.has(token.value) ? pointedAt(token, settled.get(token.value)) : undefined,
      ),
  });
}
