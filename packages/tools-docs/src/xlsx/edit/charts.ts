import { chartPart } from "../../chart/chart-part.js";
import { fitsPie, PIE_RULE } from "../../chart/drawable.js";
import { allowOnly, oneOf, refusal } from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import type { Chart } from "../../model/chart.js";
import { adopt, childOf, detach, type Element, findAll } from "../../ooxml/dom.js";
import { addLink, linksFrom, removeLinked, setLinkId } from "../../ooxml/links.js";
import { xml } from "../../ooxml/markup.js";
import { officeType } from "../../ooxml/package.js";
import { chartAnchor, SHEET_DRAWING } from "../chart-anchor.js";
import {
  absoluteReference,
  type Bounds,
  cellsIn,
  covers,
  enclosing,
  numbersFrom,
  overlaps,
  rangeText,
} from "../formula/bounds.js";
import { referencesIn } from "../formula/rewrite.js";
import { locate } from "./address.js";
import { type ChartCells, cellsToDraw, drawCells, drawnCells, writeChartBlock } from "./chart-data.js";
import { ROWS } from "./follow/axis.js";
import { styleOf } from "./stored/cell.js";
import type { SheetChart } from "./stored/charts.js";
import { columnsOf, widthOf } from "./stored/columns.js";
import { ensureSection, type Sheet } from "./stored/sheet.js";
import type { PartTree } from "./stored/trees.js";
import { relist, shownAt, type Workbook } from "./stored/workbook.js";

/** The size of a new chart, in digits and in rows. */
const [WIDTH, HEIGHT] = [76, 17];
const ACCENTS = numbersFrom(1, 6).map((number) => `accent${number}`);
/** The workbook's own colours, so that the chart follows its theme. */
const LOOK = { text: "tx1", muted: "595959", grid: "D9D9D9", page: "bg1", series: ACCENTS, size: 10, framed: true };

function chartOf(book: Workbook, { sheet, labels, series }: ChartCells, spec: Spec): Chart {
  const texts = (bounds: Bounds): string[] => Array.from(cellsIn(bounds), (cell) => shownAt(book, sheet, ...cell));
  const all = series.map(({ name, values }, at) => ({
    name: (name && texts(name)[0]) || `Series ${at + 1}`,
    values: Array.from(cellsIn(values), (cell) => {
      const value = sheet.cellAt(...cell)?.value;
      return typeof value === "number" ? value : null;
    }),
  }));
  const title = spec.title ?? (all.length === 1 ? all[0]?.name : undefined);
  return { ...spec, type: "chart", title, categories: texts(labels), series: all };
}

type Spec = NonNullable<EditOf<"insert">["chart"]>;

async function drawingOf({ file, trees }: Workbook, sheet: Sheet): Promise<PartTree> {
  const [existing] = await trees.linked(sheet.part, "drawing");
  if (existing) return existing;
  const part = file.freeName("xl/drawings/drawing1.xml");
  file.write(part, xml`<xdr:wsDr${SHEET_DRAWING}/>`, officeType("drawing"));
  setLinkId(ensureSection(sheet, "drawing"), await addLink(file, sheet.part, "drawing", part));
  return { part, root: await trees.at(part) };
}

/** The cells under a new chart: from a given one, or else beside the sheet's cells and under what is drawn there. */
function placeFor(sheet: Sheet, drawing: Element, given: Bounds | undefined): Bounds {
  const left = given?.left ?? sheet.size().width + 1;
  const columns = columnsOf(sheet);
  let [right, width] = [left - 1, 0];
  while (width < WIDTH) width += Math.max(widthOf(sheet, columns[++right]), 1);
  const taken = findAll(drawing, "from").map((from): Bounds => {
    const to = childOf(from.parentNode as Element, "to");
    const at = (corner: Element, name: string): number => Number(childOf(corner, name)?.textContent);
    const [top, start] = [at(from, "row"), at(from, "col")];
    return { top, left: start, bottom: to ? at(to, "row") : top + HEIGHT, right: to ? at(to, "col") : start + 9 };
  });
  const from = (top: number): Bounds => ({ top, left, right, bottom: top + HEIGHT - 1 });
  let top = given?.top ?? 1;
  while (!given && taken.some((other) => overlaps(other, from(top)))) top++;
  return from(top);
}

/** A print area of one range grows to take in a new chart, which would otherwise be missing on paper. */
function printToo(book: Workbook, sheet: Sheet, place: Bounds): void {
  const name = book.names.find((each) => each.sheet === sheet && each.name === "_xlnm.Print_Area");
  const [area, other] = referencesIn(name?.formula ?? "");
  if (!name || !area || covers(area.bounds, place)) return;
  if (other || name.formula.includes("(")) {
    book.warnings.push(`The new chart may lie outside the print area of ${sheet.name}.`);
    return;
  }
  name.element.textContent = absoluteReference(sheet.name, enclosing(area.bounds, place));
  relist(book);
  book.notes.add(`The print area of ${sheet.name} now takes in the chart.`);
}

export async function insertChart(book: Workbook, spec: Spec, after: string | undefined): Promise<string> {
  const { file } = book;
  const cells = cellsToDraw(book, spec.data, ROWS, "chart.data");
  const chart = chartOf(book, cells, spec);
  const isComputed = chart.series.every(({ values }) => values.some((value) => value !== null));
  if (spec.kind === "pie" && (chart.series.length > 1 || (isComputed && !fitsPie(chart))))
    throw refusal("chart.kind", PIE_RULE);
  const target = after === undefined ? undefined : await locate(book, after, "after");
  const sheet =
    (target?.kind === "cells" ? target.sheet : (target?.kind === "chart" ? target.chart : target)?.tab.sheet) ??
    cells.sheet;

  const reference = (bounds: Bounds): string => absoluteReference(cells.sheet.name, bounds);
  const series = cells.series.map(({ name, values }) => ({
    name: name && reference(name),
    values: reference(values),
    format: book.styles.formatOf(styleOf(cells.sheet.rows.cell(values.top, values.left))),
  }));
  const part = file.freeName("xl/charts/chart1.xml");
  file.write(
    part,
    chartPart(chart, { categories: reference(cells.labels), series }, LOOK),
    officeType("drawingml.chart"),
  );
  const drawing = await drawingOf(book, sheet);
  const place = placeFor(sheet, drawing.root, target?.kind === "cells" ? target.bounds : undefined);
  const id = Math.max(1, ...findAll(drawing.root, "cNvPr").map((shape) => Number(shape.getAttribute("id")))) + 1;
  const link = await addLink(file, drawing.part, "chart", part);
  drawing.root.appendChild(adopt(drawing.root, chartAnchor(place, id, link, chart.title)));
  const names = chart.series.map(({ name }) => name).join(", ");
  book.notes.add(`${sheet.name}!${rangeText(place)}: a ${spec.kind} chart of ${names}, by ${reference(cells.labels)}`);
  printToo(book, sheet, place);
  return "1 chart inserted";
}

export async function setChart(book: Workbook, chart: SheetChart, edit: EditOf<"set">, label: string): Promise<string> {
  allowOnly(edit, "at", oneOf(edit, "value", "rows"));
  const { axis, sheet, block } = drawnCells(book, chart.root);
  const { rows, value } = edit;
  if (rows) {
    const advice = `Set those cells, and then point the chart at them with {op:"set", at, value:"Sheet!A1:C9"}.`;
    if (!sheet || !block) throw refusal("rows", `this chart draws cells that are not one block. ${advice}`);
    await writeChartBlock(book, chart.root, { sheet, block, axis, rows, label });
  } else if (typeof value === "string") drawCells(book, chart.root, cellsToDraw(book, value, axis, "value"), "at");
  else throw refusal("value", 'give the cells to draw, with their header row, such as "Ledger!A1:C9".');
  book.notes.add(`${chart.label} shows the new figures.`);
  return "1 chart set";
}

export async function deleteChart({ file }: Workbook, { drawing, frame, part, tab }: SheetChart): Promise<string> {
  if (!tab.sheet) throw refusal("at", "that chart is a sheet of its own. Delete the sheet.");
  let shown = frame;
  while (shown.parentNode?.localName !== "wsDr" && shown.parentNode?.localName !== "grpSp")
    shown = shown.parentNode as Element;
  detach(shown);
  for (const link of await linksFrom(file, drawing)) if (link.target === part) await removeLinked(file, drawing, link);
  return "1 chart deleted";
}
