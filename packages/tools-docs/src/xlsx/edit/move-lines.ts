import { refusal } from "../../edit/editor.js";
import { counted } from "../../model/counted.js";
import { type Bounds, numbersFrom, rangeText } from "../formula/bounds.js";
import { axisOf, type Cells, type Target } from "./address.js";
import { type Axis, lengthOf, linesAt, linesLabel, otherAxis, ROWS, type Span, spanOf, within } from "./follow/axis.js";
import { rearrange } from "./follow/rearrange.js";
import { deletion, movement } from "./follow/shift.js";
import { dropTerms } from "./lists/added-up.js";
import { bridgeFormulas, holdChains, withClosing } from "./lists/chains.js";
import { listsAround } from "./lists/find.js";
import { grow } from "./lists/grow.js";
import { breadthOf } from "./lists/lines.js";
import { checkPivotCells, pivotsOf } from "./pivots.js";
import { shownLine } from "./report.js";
import { mergesOf, type Sheet } from "./stored/sheet.js";
import type { Workbook } from "./stored/workbook.js";

function wholeLines({ sheet, bounds }: Cells, advice = ""): { axis: Axis; span: Span } {
  const axis = axisOf(bounds);
  if (axis) return { axis, span: spanOf(bounds, axis) };
  const rows = `${sheet.name}!${bounds.top + 1}:${bounds.bottom + 1}`;
  throw refusal("at", `give whole rows or columns, such as "${rows}".${advice}`);
}

/** The two lines that close up where others were taken out. Any range that held those now holds one of these. */
const seamAt = (axis: Axis, line: number): Bounds => linesAt(axis, [Math.max(line - 1, 0), line]);

export async function deleteLines(book: Workbook, cells: Cells): Promise<string> {
  const { sheet, bounds } = cells;
  const { axis, span } = wholeLines(cells, " To empty cells, set them to null.");
  const used = breadthOf(sheet, otherAxis(axis));
  if (span[0] >= used)
    throw refusal("at", `${sheet.name} has nothing after ${axis.noun} ${axis.label(Math.max(used - 1, 0))}.`);
  checkPivotCells(await pivotsOf(book), sheet, bounds, "at");
  const start = shownLine(book, sheet, axis, span[0]) + (lengthOf(span) > 1 ? " …" : "");
  book.notes.add(`Deleted ${linesLabel(axis, span)} of ${sheet.name}: ${start}`);
  bridgeFormulas(book, sheet, axis, span);
  dropTerms(book, sheet, axis, span);
  await rearrange(book, withClosing(book, deletion(sheet, axis, span), span[1], span[0] - 1), "at");
  sheet.marks.changed.push(seamAt(axis, span[0]));
  return `${counted(lengthOf(span), axis.noun)} deleted`;
}

function checkMerges(sheet: Sheet, axis: Axis, span: Span, before: number): void {
  for (const merge of mergesOf(sheet)) {
    const [first, last] = spanOf(merge, axis);
    const isCut = [span[0], span[1] + 1, before].some((edge) => edge > first && edge <= last);
    const isHeld = first <= span[0] && last >= span[1] && within([first, last + 1], before);
    if (isCut && !isHeld) throw refusal("at", `that would cut through the merged cells ${rangeText(merge)}.`);
  }
}

export async function moveLines(book: Workbook, cells: Cells, to: Target, field: "after" | "before"): Promise<string> {
  const { sheet } = cells;
  const { axis, span } = wholeLines(cells);
  if (to.kind !== "cells" || to.sheet !== sheet || axisOf(to.bounds) === otherAxis(axis)) {
    throw refusal(
      field,
      `give another ${axis.noun} of ${sheet.name}. To reach another sheet, insert there and delete here.`,
    );
  }
  const before = field === "after" ? to.bounds[axis.end] + 1 : to.bounds[axis.start];
  if (within([span[0], span[1] + 1], before)) throw refusal(field, `the ${axis.noun} is there already.`);
  const shift = movement(sheet, axis, span, before);
  checkMerges(sheet, axis, span, before);
  const region: Span = [Math.min(span[0], before), Math.max(span[1], before - 1)];
  const restoreChains = holdChains(book, sheet, axis, span, region);
  await rearrange(book, withClosing(book, shift, region[1], region[1]), "at");
  restoreChains();
  const landed = span.map((line) => shift.line(line)) as Span;
  const everywhere = numbersFrom(0, breadthOf(sheet, axis) - 1);
  for (const list of axis === ROWS ? listsAround(book, sheet, axis, landed, everywhere) : []) {
    const hasChangedList = numbersFrom(...region).some((line) => list.lines.isTotal(line) || list.lines.isBlank(line));
    if (hasChangedList && !numbersFrom(...landed).some(list.lines.isTotal)) await grow(book, list, "at");
  }
  sheet.marks.changed.push(linesAt(axis, [Math.max(region[0] - 1, 0), region[1] + 1]));
  sheet.marks.written.push(linesAt(axis, landed));
  return `${counted(lengthOf(span), axis.noun)} moved`;
}
