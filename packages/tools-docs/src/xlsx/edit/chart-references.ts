import { fillCache, fitChart, holderOf, type Point, removeSeries, seriesIn } from "../../chart/series.js";
import { refusal } from "../../edit/editor.js";
import { ancestor, childrenOf, detach, type Element, findAll } from "../../ooxml/dom.js";
import type { Area } from "../formula/book.js";
import { cellsIn, overlaps } from "../formula/bounds.js";
import { resolve } from "../formula/calculate.js";
import { referencesIn } from "../formula/rewrite.js";
import { styleOf } from "./stored/cell.js";
import { chartsOf, type SheetChart } from "./stored/charts.js";
import type { Sheet } from "./stored/sheet.js";
import { shownAt, type Workbook } from "./stored/workbook.js";

/** A series goes with the cells of its values. Its name and labels can do without theirs. */
export function dropLostSeries(book: Workbook, chart: SheetChart, lost: Element[]): void {
  for (const reference of lost) {
    const [series, holder] = [ancestor(reference, "ser"), reference.parentNode?.parentNode ?? undefined];
    if (!series?.parentNode) continue;
    if (holder !== holderOf(series, "values")) detach(holder);
    else if (seriesIn(chart.root).length > 1) removeSeries(series);
    else throw refusal("at", `"${chart.label}" would have nothing left to draw. Delete it first, or set its data.`);
    book.notes.add(`${chart.label} no longer draws the deleted cells.`);
  }
}

/** The cells of a chart's reference. It may be a name, or several ranges in brackets. */
export function areasOf(book: Workbook, reference: string): (Area & { sheet: Sheet })[] {
  // `[0]` is this workbook.
  const text = reference.replace(/^\[0]!/, "");
  const pieces = text.startsWith("(") ? (text.slice(1, -1).match(/(?:'[^']*'|[^,])+/g) ?? []) : [text];
  return pieces.flatMap((piece) => (resolve(book, book.sheets[0] as Sheet, piece) as Area & { sheet: Sheet }) ?? []);
}

function pointsIn(book: Workbook, { sheet, ...bounds }: Area & { sheet: Sheet }): Point[] {
  const bottom = Math.min(bounds.bottom, Math.max(sheet.size().height - 1, bounds.top));
  return Array.from(cellsIn({ ...bounds, bottom }), ([row, column]) => {
    const value = sheet.cellAt(row, column)?.value;
    return { number: typeof value === "number" ? value : undefined, text: shownAt(book, sheet, row, column) };
  });
}

export function refreshReference(book: Workbook, reference: Element): void {
  const areas = areasOf(book, reference.textContent ?? "");
  const [first] = areas;
  const source = reference.parentNode as Element;
  if (!first) return;
  if (source.localName === "numRef" || source.localName === "strRef") {
    const format = book.styles.formatOf(styleOf(first.sheet.rows.cell(first.top, first.left)));
    fillCache(
      reference,
      areas.flatMap((area) => pointsIn(book, area)),
      format,
    );
  }
  // Labels in several levels, and the charts of Excel 2016, are read from the cells on opening.
  else
    for (const cache of childrenOf(source)) if (/^(multiLvlStrCache|lvl)$/.test(cache.localName ?? "")) detach(cache);
}

/** Brings the copies that charts keep of their cells up to date. */
export async function refreshCharts(book: Workbook): Promise<void> {
  for (const { root, label } of await chartsOf(book)) {
    if (findAll(root, "pivotSource").length > 0) continue;
    const stale = findAll(root, "f").filter(({ textContent }) => {
      const areas = areasOf(book, textContent ?? "");
      const isNamed = referencesIn(textContent ?? "").length === 0;
      return areas.some((area) => area.sheet.marks.changed.some((bounds) => isNamed || overlaps(bounds, area)));
    });
    const values = (): string =>
      findAll(root, "v")
        .map(({ textContent }) => textContent)
        .join("\n");
    const before = values();
    for (const reference of stale) refreshReference(book, reference);
    if (values() === before) continue;
    fitChart(root);
    book.notes.add(`${label} shows the new figures.`);
  }
}
