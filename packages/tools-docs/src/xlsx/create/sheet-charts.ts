import { type ChartSource, chartPart } from "../../chart/chart-part.js";
import type { ChartLook } from "../../chart/chart-text.js";
import { checkPie } from "../../chart/data.js";
import { fitsPie } from "../../chart/drawable.js";
import { withIcons } from "../../markdown/icons.js";
import { columnIndex, columnName } from "../../model/address.js";
import type { Chart } from "../../model/chart.js";
import { addLink } from "../../ooxml/links.js";
import { type Markup, xml } from "../../ooxml/markup.js";
import { type OfficePackage, officeType } from "../../ooxml/package.js";
import { chartAnchor, SHEET_DRAWING } from "../chart-anchor.js";
import { sameName } from "../formula/book.js";
import { type Column, shown } from "./columns.js";
import { amountFormat, type Draft, dataOf, dataRuns, headerOf } from "./draft.js";
import type { ChartInput } from "./schema.js";

/** In points. */
const [MIN_WIDTH, MAX_WIDTH, HEIGHT, POINTS_PER_DIGIT, DEFAULT_COLUMN] = [400, 800, 255, 5.25, 48];
/** Charts go under a table up to this long, and beside a longer one, so that they are seen without scrolling. */
const SHORT_TABLE = 20;

/** The chart's columns: the labels, then each series. */
function columnsOf(draft: Draft, { columns, kind }: ChartInput, field: string): number[] {
  const all = Array.from({ length: draft.width }, (_, column) => column);
  const headers = all.map((column) => headerOf(draft, column).trim());
  if (!columns) {
    const amounts = all.filter((column) => column > 0 && amountFormat(draft, column));
    // Percentages beside amounts would be too small to see.
    const isShare = (column = 0): boolean => amountFormat(draft, column)?.includes("%") === true;
    const alike = amounts.filter((column) => isShare(column) === isShare(amounts[0]));
    if (alike.length === 0) throw new Error(`${field}: the sheet has no column of numbers to draw after its first.`);
    return [0, ...(kind === "pie" ? alike.slice(0, 1) : alike)];
  }
  if (kind === "pie" && columns.length > 2) throw new Error(`${field}.columns: a pie has labels and one series.`);
  return columns.map((name, at) => {
    const byHeader = headers.findIndex((header) => sameName(header, name.trim()));
    const column = byHeader < 0 && /^[A-Z]{1,3}$/.test(name) ? columnIndex(name) : byHeader;
    if (!(column in all)) throw new Error(`${field}.columns: "${name}" is not one of ${headers.join(", ")}.`);
    if (at > 0 && !dataOf(draft, column).some(({ value }) => typeof value === "number" || value === undefined)) {
      throw new Error(`${field}.columns: "${name}" holds no numbers. Give numbers without quotes.`);
    }
    return column;
  });
}

function chartOf(draft: Draft, input: ChartInput, field: string): [Chart, ChartSource] {
  const { headerRow, doubtful = [] } = draft;
  const [labels = 0, ...series] = columnsOf(draft, input, field);
  const cell = (column: number, row: number): string => `$${columnName(column)}$${row}`;
  const sheet = `'${draft.name.replaceAll("'", "''")}'!`;
  const range = (column: number): string => {
    const runs = dataRuns(draft).map(([first, last]) => `${sheet}${cell(column, first + 1)}:${cell(column, last + 1)}`);
    return runs.length > 1 ? `(${runs.join()})` : runs.join();
  };
  const chart: Chart = {
    ...input,
    type: "chart",
    title: withIcons(input.title ?? (series.length === 1 ? headerOf(draft, series[0] ?? 0) : "")),
    categories: dataOf(draft, labels).map(shown),
    series: series.map((column) => ({
      name: headerOf(draft, column) || columnName(column),
      values: dataOf(draft, column).map(({ value }) => (typeof value === "number" ? value : null)),
    })),
  };
  if (input.kind === "pie" && fitsPie(chart)) checkPie({ doubtful }, chart.series);
  const source = {
    categories: range(labels),
    series: series.map((column) => ({
      name: headerRow < 0 ? undefined : sheet + cell(column, headerRow + 1),
      values: range(column),
      format: dataOf(draft, column).find(({ format }) => format)?.format ?? "General",
    })),
  };
  return [chart, source];
}

/** How many columns it takes to reach a width, or all if they do not. */
function columnsWithin(columns: Column[], points: number): number {
  let used = 0;
  return columns.filter(({ width }) => {
    const startsInside = used < points;
    used += width * POINTS_PER_DIGIT;
    return startsInside;
  }).length;
}

/** Adds a sheet's charts to a saved workbook, since the library writes none. */
export async function addCharts(
  file: OfficePackage,
  part: string,
  { draft, columns }: { draft: Draft; columns: Column[] },
  look: ChartLook,
): Promise<void> {
  const inputs = draft.input.charts ?? [];
  if (inputs.length === 0) return;
  const isBelow = draft.rows.length <= SHORT_TABLE;
  const tableWidth = columns.reduce((sum, { width }) => sum + width, 0) * POINTS_PER_DIGIT;
  // Under a table, a chart ends on a column's edge, so that the two line up in any font.
  const span = isBelow && tableWidth >= MIN_WIDTH ? columnsWithin(columns, MAX_WIDTH) : undefined;
  const beyond = Math.ceil((MIN_WIDTH - (isBelow ? tableWidth : 0)) / DEFAULT_COLUMN);
  // Rows under the table have the default height of 15 points, and those in it 21 or more.
  const rowsEach = Math.ceil(HEIGHT / (isBelow ? 15 : 21)) + 1;
  const [left, top] = isBelow ? [0, draft.rows.length + 1] : [draft.width + 1, draft.headerRow + 1];

  const drawing = file.freeName("xl/drawings/drawing1.xml");
  const anchors: Markup[] = [];
  for (const [index, input] of inputs.entries()) {
    const [chart, source] = chartOf(draft, input, `${draft.field}.charts[${index}]`);
    const name = file.freeName("xl/charts/chart1.xml");
    file.write(name, chartPart(chart, source, look), officeType("drawingml.chart"));
    const row = top + index * rowsEach;
    const right = (span ?? (isBelow ? draft.width : left) + beyond) - 1;
    const link = await addLink(file, drawing, "chart", name);
    anchors.push(chartAnchor({ top: row, left, bottom: row + rowsEach - 2, right }, index + 2, link, chart.title));
  }
  file.write(drawing, xml`<xdr:wsDr${SHEET_DRAWING}>${anchors}</xdr:wsDr>`, officeType("drawing"));
  const id = await addLink(file, part, "drawing", drawing);
  file.write(part, Buffer.from((await file.text(part)).replace("</worksheet>", `<drawing r:id="${id}"/></worksheet>`)));
}
