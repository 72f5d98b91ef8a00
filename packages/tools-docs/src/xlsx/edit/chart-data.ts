import { parseNumber } from "numfmt";
import { fitChart, pointSeries, type Role, referenceOf, resizeSeries, seriesIn } from "../../chart/series.js";
import { refusal } from "../../edit/editor.js";
import type { EditValue } from "../../edit/forms.js";
import { type Element, findAll } from "../../ooxml/dom.js";
import {
  absoluteReference,
  addressOf,
  type Bounds,
  cellsIn,
  contains,
  covers,
  enclosing,
  numbersFrom,
} from "../formula/bounds.js";
import { cellsAt, usedPart } from "./address.js";
import { areasOf, refreshReference } from "./chart-references.js";
import { type Axis, COLUMNS, lengthOf, linesAt, otherAxis, ROWS, type Span, spanOf } from "./follow/axis.js";
import { holdsSomething, isFigure, linesOf, typedTotals } from "./lists/lines.js";
import type { Sheet } from "./stored/sheet.js";
import type { Workbook } from "./stored/workbook.js";
import { resizeTable, tableAt } from "./tables.js";
import { writeCells } from "./write-cells.js";

/** The cells that a chart draws. */
export interface ChartCells {
  sheet: Sheet;
  labels: Bounds;
  series: { name?: Bounds; values: Bounds }[];
}

/** The cells of a block, with the header in its first line and the labels first in every other. Points run along `axis`. */
function cellsOfBlock(
  sheet: Sheet,
  axis: Axis,
  points: Span,
  [labels = 0, ...series]: number[],
  header?: number,
): ChartCells {
  const at = (lines: Span, place: number): Bounds => linesAt(axis, lines, [place, place]);
  const name = (place: number): Bounds | undefined => (header === undefined ? undefined : at([header, header], place));
  return {
    sheet,
    labels: at(points, labels),
    series: series.map((place) => ({ name: name(place), values: at(points, place) })),
  };
}

/** Reads `Ledger!A1:C9`, a table's name, or `Ledger!A1:A9,D1:D9`. Totals, and columns of text, are left out. */
export function cellsToDraw(book: Workbook, data: string, axis: Axis, field: string): ChartCells {
  const [head = "", ...rest] = data.match(/(?:'[^']*'|\[[^\]]*]|[^,])+/g) ?? [];
  const first = cellsAt(book, head, field);
  const { sheet } = first;
  const others = rest.map((piece) =>
    cellsAt(book, piece.includes("!") ? piece.trim() : `${sheet.name}!${piece}`, field),
  );
  if (others.some((other) => other.sheet !== sheet)) throw refusal(field, "give cells of one sheet.");
  const places = [first, ...others].flatMap((cells) => numbersFrom(...spanOf(usedPart(cells), otherAxis(axis))));
  const lines = linesOf(book, sheet, axis, [Math.min(...places), Math.max(...places)]);
  let [start, end] = spanOf(usedPart(first), axis);
  const typed = typedTotals(lines, numbersFrom(start + 1, end));
  const isTotal = (line: number): boolean => lines.isTotal(line) || (line > start + 1 && typed.includes(line));
  while (end > start && (lines.isBlank(end) || isTotal(end))) end--;
  const total = numbersFrom(start, end).find(isTotal);
  if (total !== undefined)
    throw refusal(
      field,
      `${axis.noun} ${axis.label(total)} is a total, and would be drawn beside its parts. Leave it out.`,
    );

  const series = places
    .slice(1)
    .filter((at) => numbersFrom(start + 1, end).some((line) => isFigure(lines.cell(line, at))));
  if (series.length === 0)
    throw refusal(field, "give a header row, labels in the first column and numbers beside them.");
  const isHeaded = !series.every((at) => isFigure(lines.cell(start, at))) || lines.isBlank(start - 1);
  const header = isHeaded
    ? start++
    : series.some((at) => typeof lines.cell(start - 1, at)?.value === "string")
      ? start - 1
      : undefined;
  return cellsOfBlock(sheet, axis, [start, end], [places[0] ?? 0, ...series], header);
}

/** Where a chart's data is now. `block` is set if that is one rectangle, with header and labels, and nothing else in it. */
export function drawnCells(book: Workbook, chart: Element): { axis: Axis; sheet?: Sheet; block?: Bounds } {
  const all = seriesIn(chart).map((series) => {
    const of = (role: Role): ReturnType<typeof areasOf>[number] | undefined => {
      const [area, other] = areasOf(book, referenceOf(series, role)?.textContent ?? "");
      return other ? undefined : area;
    };
    return { name: of("name"), labels: of("labels"), values: of("values") };
  });
  const { labels, values, name } = all[0] ?? {};
  const isAcross = values && (values.left < values.right || (values.top === values.bottom && name?.top === values.top));
  const axis = isAcross ? COLUMNS : ROWS;
  if (!labels || !values || values[axis.start] === 0) return { axis };
  const across = otherAxis(axis);
  const isInPlace = all.every(
    ({ values: own }, at) =>
      own?.sheet === labels.sheet &&
      own[across.start] === labels[across.start] + at + 1 &&
      spanOf(own, axis).join() === spanOf(labels, axis).join(),
  );
  if (!isInPlace || lengthOf(spanOf(labels, across)) > 1) return { axis };
  const corner = linesAt(
    axis,
    [labels[axis.start] - 1, labels[axis.start]],
    [labels[across.start], labels[across.start] + all.length],
  );
  return { axis, sheet: labels.sheet, block: enclosing(labels, corner) };
}

/** Makes a chart draw other cells. Its series keep their looks. */
export function drawCells(book: Workbook, chart: Element, { sheet, labels, series }: ChartCells, field: string): void {
  if (seriesIn(chart).length === 0)
    throw refusal(field, "the data of this kind of chart can be changed only in Office.");
  for (const [at, element] of resizeSeries(chart, series.length).entries()) {
    for (const [role, bounds] of Object.entries({ ...series[at], labels })) {
      if (bounds) refreshReference(book, pointSeries(element, role as Role, absoluteReference(sheet.name, bounds)));
    }
  }
  fitChart(chart);
}

export interface ChartBlock {
  sheet: Sheet;
  /** The cells that the chart draws now. */
  block: Bounds;
  axis: Axis;
  /** A header row, and then a row for each label. */
  rows: EditValue[][];
  label: string;
}

/** The cells that new data takes, and the first of them that holds something else. */
export function roomFor({ sheet, block, axis, rows }: ChartBlock): { fresh: Bounds; taken?: [number, number] } {
  const [line, place] = [block[axis.start], block[otherAxis(axis).start]];
  const fresh = linesAt(axis, [line, line + rows.length - 1], [place, place + (rows[0]?.length ?? 1) - 1]);
  const taken = [...cellsIn(fresh)].find((cell) => !contains(block, ...cell) && holdsSomething(sheet.cellAt(...cell)));
  return { fresh, taken };
}

/** Writes new data over a chart's own, and makes it draw that. Cells that it did not draw are never overwritten. */
export async function writeChartBlock(book: Workbook, chart: Element, given: ChartBlock): Promise<void> {
  const { sheet, block, axis, rows, label } = given;
  const [header = [], ...data] = rows;
  const isFigureOrGap = (value: EditValue): boolean =>
    typeof value !== "string" || value === "" || parseNumber(value) != null;
  const wrong = data.find((row) => row.length > header.length || !row.slice(1).every(isFigureOrGap));
  if (header.length < 2 || data.length === 0 || wrong) {
    const rule = "Give a header row, and then for each label a row with one number for each series.";
    throw refusal("rows", `${wrong ? `the row ${JSON.stringify(wrong)} does not fit. ` : ""}${rule}`);
  }
  if (header.length > 2 && findAll(chart, "pieChart").length + findAll(chart, "pie3DChart").length > 0) {
    throw refusal("rows", "a pie shows one series, so give two columns.");
  }
  const [line, place] = [block[axis.start], block[otherAxis(axis).start]];
  const { fresh, taken } = roomFor(given);
  if (taken)
    throw refusal(
      "rows",
      `the data would overwrite ${sheet.name}!${addressOf(...taken)}. Insert rows or columns there first.`,
    );

  const table = tableAt(book, sheet, block.top, block.left);
  if (table && covers(block, table)) resizeTable(table, fresh);
  const valueAt = (row: number, column: number): EditValue | undefined => {
    const [down, across] = axis.cell(row, column);
    const value = rows[down - line]?.[across - place];
    const isSpelled = typeof value === "string" && down > line && across > place;
    const isOwn = contains(fresh, row, column) || contains(block, row, column);
    return (isSpelled ? parseNumber(value)?.v : value) ?? (isOwn ? null : undefined);
  };
  await writeCells(book, {
    sheet,
    bounds: enclosing(block, fresh),
    valueAt,
    fields: { place: "at", values: "rows" },
    label,
  });
  const places = numbersFrom(place, place + header.length - 1);
  drawCells(book, chart, cellsOfBlock(sheet, axis, [line + 1, line + data.length], places, line), "at");
}
