import { childOf, ensureChild } from "../../ooxml/dom.js";
import { isOn } from "../../ooxml/xml.js";
import { type Area, labelOf, type Place, type Run } from "../formula/book.js";
import {
  addressOf,
  type Bounds,
  cellBounds,
  cellsIn,
  contains,
  covers,
  EVERYTHING,
  enclosing,
  isOneCell,
  overlaps,
  rangeText,
} from "../formula/bounds.js";
import { calculate, someOf } from "../formula/calculate.js";
import { dependents } from "../formula/dependents.js";
import { resultAt } from "../formula/reader.js";
import { gridOf, rounded, SheetError, type Value } from "../formula/value.js";
import { clearResults } from "./follow/rearrange.js";
import { outdatePivots, pivotsOf } from "./pivots.js";
import type { Recomputed } from "./report.js";
import { EMPTY, formulaTag, isDynamic, withFormulaTag } from "./stored/cell.js";
import { withAttributes } from "./stored/row.js";
import { mergesOf, type Sheet } from "./stored/sheet.js";
import { shownAt, type Workbook } from "./stored/workbook.js";
import { tableAt } from "./tables.js";

const BEFORE_CALC_PR = ["sheets", "functionGroups", "externalReferences", "definedNames"];
/** So many new results are noted for the report. */
const MAX_NOTED = 200;
/** A result that spills into more cells, or a pivot table that goes out of date, calls for another round. */
const MAX_ROUNDS = 20;

const sheetOf = ({ run }: Place): Sheet => run.sheet as Sheet;
const isWritten = (place: Place): boolean =>
  sheetOf(place).marks.written.some((bounds) => contains(bounds, place.row, place.run.column));

const isSame = (a: Value | undefined, b: Value | undefined): boolean =>
  a instanceof SheetError && b instanceof SheetError
    ? a.code === b.code
    : a === b || (typeof a === "number" && typeof b === "number" && rounded(a) === b);

/** Gives each formula that depends on the edits its new result or none, and says which changed and how many. */
export async function recalculate(book: Workbook): Promise<{ recomputed: Recomputed[]; count: number }> {
  const pivots = await pivotsOf(book);
  const recomputed: Recomputed[] = [];
  const warnings = new Set<string>();
  let count = 0;

  const [edited] = book.sheets.filter(({ marks }) => marks.written.length > 0);
  /** The cells of each run that last got a result, so that those under them extend the same mark. */
  const lastMarks = new Map<Run, Bounds>();

  function store(place: Place): void {
    const { run } = place;
    const sheet = sheetOf(place);
    for (const [row, column] of cellsIn(run.array ?? cellBounds(place.row, run.column))) {
      const value = resultAt(place, row, column);
      if ((run.hasResult || !value) && isSame(sheet.cellAt(row, column)?.value, value)) continue;
      // Totals say more than the cells of a long column, so of one beside the edits only the end is noted.
      const isNoted = run.bottom - run.top < 3 || row === run.bottom || sheet !== edited;
      if (isNoted && recomputed.length < MAX_NOTED) {
        recomputed.push({ sheet, row, column, before: run.hasResult ? shownAt(book, sheet, row, column) : "" });
      }
      count++;
      sheet.rows.setResult(row, column, value);
      const last = lastMarks.get(run);
      if (last?.left === column && last.bottom === row - 1) last.bottom = row;
      else sheet.marks.changed.push(lastMarks.set(run, cellBounds(row, column)).get(run) as Bounds);
    }
  }

  let changed: Area[] = book.sheets.flatMap((sheet) => sheet.marks.changed.map((bounds) => ({ ...bounds, sheet })));
  changed.push(...outdatePivots(book, pivots));
  for (let round = 0; round === 0 || changed.length > 0; round++) {
    if (round === MAX_ROUNDS) throw new Error("The formulas that spill do not settle, so nothing was written.");
    const places = dependents(book, changed, book.hasMoved).sort((a, b) => a.row - b.row);
    const calculation = calculate(book, places);
    checkCircles(book, calculation.circular, places);
    changed = places.flatMap((place) => spill(book, place) ?? []);
    places.forEach(store);
    changed.push(...outdatePivots(book, pivots));
    for (const warning of calculation.warnings) warnings.add(warning);
    if (places.some(({ result }) => result === undefined)) {
      ensureChild(book.root, "calcPr", BEFORE_CALC_PR).setAttribute("fullCalcOnLoad", "1");
    }
  }
  book.warnings.push(...warnings);
  return { recomputed, count };
}

function checkCircles(book: Workbook, circular: Place[], places: Place[]): void {
  const iterates = isOn(childOf(book.root, "calcPr")?.getAttribute("iterate") ?? undefined);
  if (circular.length === 0 || iterates || !places.some((place) => place.result === undefined && isWritten(place)))
    return;
  throw new Error(
    `The edits would make ${someOf(circular.map(labelOf))} depend on its own result, so nothing was written.`,
  );
}

/** Gives an array formula as many cells as its result has. It returns the cells that this changes. */
function spill(book: Workbook, place: Place): Area | undefined {
  const { column, array } = place.run;
  if (!array || place.result === undefined) return undefined;
  const [sheet, grid] = [sheetOf(place), gridOf(place.result)];
  const cell = sheet.rows.cell(place.row, column) ?? EMPTY;
  const isNew = isOneCell(array) && !place.run.hasResult && isWritten(place);
  const wanted: Bounds = { ...array, bottom: array.top + grid.length - 1, right: column + (grid[0]?.length ?? 1) - 1 };
  if (!(isNew || isDynamic(cell)) || rangeText(wanted) === rangeText(array)) return undefined;

  const isTaken = ([row, across]: [number, number]): boolean =>
    !contains(array, row, across) && sheet.cellAt(row, across) !== undefined;
  const isBlocked =
    !covers(EVERYTHING, wanted) ||
    [...cellsIn(wanted)].some(isTaken) ||
    mergesOf(sheet).some((merge) => overlaps(merge, wanted));
  if (isBlocked || tableAt(book, sheet, place.row, column)) {
    const address = `${sheet.name}!${addressOf(place.row, column)}`;
    throw new Error(
      `The formula in ${address} gives ${rangeText(wanted)}, and those cells are not free, so nothing was written.`,
    );
  }
  const tag = formulaTag(cell) ?? EMPTY;
  sheet.rows.setCell(
    place.row,
    column,
    withFormulaTag(cell, { ...tag, attributes: withAttributes(tag.attributes, { ref: rangeText(wanted) }) }),
  );
  clearResults(sheet, array);
  sheet.arrays = [...sheet.arrays.filter((other) => !overlaps(other, array)), ...(isOneCell(wanted) ? [] : [wanted])];
  place.run.array = wanted;
  return { ...enclosing(array, wanted), sheet };
}
