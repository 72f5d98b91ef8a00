import { refusal } from "../../edit/editor.js";
import { childOf, childrenOf, type Element, findAll } from "../../ooxml/dom.js";
import { type Area, sameName } from "../formula/book.js";
import { type Bounds, overlaps, parseBounds } from "../formula/bounds.js";
import { resolve } from "../formula/calculate.js";
import { lengthOf, spanOf } from "./follow/axis.js";
import { moveRegion } from "./follow/regions.js";
import type { Shift } from "./follow/shift.js";
import type { Sheet } from "./stored/sheet.js";
import type { Workbook } from "./stored/workbook.js";

export interface Pivot {
  label: string;
  root: Element;
  cache: Element;
  /** Where it is drawn. */
  area: Area & { sheet: Sheet };
  /** The cells that it sums up, if they are in this workbook. */
  source?: Area;
}

const sourceOf = (cache: Element): Element | undefined => findAll(cache, "worksheetSource")[0];

export async function pivotsOf(book: Workbook): Promise<Pivot[]> {
  const pivots: Pivot[] = [];
  for (const sheet of book.sheets) {
    for (const { part, root } of await book.trees.linked(sheet.part, "pivotTable")) {
      const cache = (await book.trees.linked(part, "pivotCacheDefinition"))[0]?.root;
      const bounds = parseBounds(childOf(root, "location")?.getAttribute("ref"));
      if (!cache || !bounds) continue;
      const given = (name: string): string => sourceOf(cache)?.getAttribute(name) ?? "";
      const from = book.sheets.find(({ name }) => sameName(name, given("sheet")));
      const cells = from && parseBounds(given("ref"));
      const source = from && cells ? { ...cells, sheet: from } : resolve(book, from ?? sheet, given("name"));
      const label = `the pivot table "${root.getAttribute("name")}" on ${sheet.name}`;
      pivots.push({ label, root, cache, source, area: { ...bounds, sheet } });
    }
  }
  return pivots;
}

/** The columns of its source that a pivot table shows, filters by or sums. */
function columnsUsed({ root, source }: Pivot): number[] {
  return childrenOf(childOf(root, "pivotFields")).flatMap((field, at) =>
    source && (field.hasAttribute("axis") || field.hasAttribute("dataField")) ? source.left + at : [],
  );
}

/** Refuses a change to cells that a pivot table draws, or to a header by which it knows a column. */
export function checkPivotCells(pivots: Pivot[], sheet: Sheet, bounds: Bounds, field: string): void {
  for (const pivot of pivots) {
    const { area, source, label } = pivot;
    if (area.sheet === sheet && overlaps(area, bounds)) {
      throw refusal(field, `those cells belong to ${label}, and a refresh would overwrite them. Change its source.`);
    }
    const isHit = (left: number): boolean =>
      overlaps(bounds, { top: source?.top ?? 0, bottom: source?.top ?? 0, left, right: left });
    if (source?.sheet === sheet && columnsUsed(pivot).some(isHit)) {
      throw refusal(field, `${label} knows a column by that header, and would lose it. Change this in Excel.`);
    }
  }
}

export async function followPivots(book: Workbook, shift: Shift): Promise<void> {
  const pivots = await pivotsOf(book);
  const sources = pivots.flatMap(({ cache, source }) => (source?.sheet === shift.sheet && sourceOf(cache)) || []);
  for (const source of new Set(sources)) moveRegion(source, (bounds) => shift.region(bounds) ?? bounds);
}

/** Moves the pivot tables that are drawn on a sheet. */
export function movePivots(pivots: Pivot[], shift: Shift, field: string): void {
  for (const { root, area, label } of pivots.filter(({ area }) => area.sheet === shift.sheet)) {
    const after = shift.region(area);
    if (!after || lengthOf(spanOf(after, shift.axis)) !== lengthOf(spanOf(area, shift.axis))) {
      throw refusal(field, `that would cut through ${label}.`);
    }
    moveRegion(childOf(root, "location") as Element, shift.region);
  }
}

export async function renamePivotSources(book: Workbook, from: string, to: string): Promise<void> {
  for (const { root } of await book.trees.linked(book.file.main, "pivotCacheDefinition")) {
    if (sameName(sourceOf(root)?.getAttribute("sheet") ?? "", from)) sourceOf(root)?.setAttribute("sheet", to);
  }
}

/** Has Excel refresh the pivot tables whose source changed. It returns the cells that are newly out of date. */
export function outdatePivots(book: Workbook, pivots: Pivot[]): Area[] {
  const outdated = pivots.filter(({ source, area }) => {
    const changed = book.sheets.find((sheet) => sheet === source?.sheet)?.marks.changed ?? [];
    return !book.outdated.includes(area) && changed.some((bounds) => source && overlaps(bounds, source));
  });
  for (const { cache, area, label } of outdated) {
    cache.setAttribute("refreshOnLoad", "1");
    book.outdated.push(area);
    book.warnings.push(`The cells of ${label} hold its old figures until Excel opens the file and refreshes it.`);
  }
  return outdated.map(({ area }) => area);
}
