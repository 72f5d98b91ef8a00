import { fitChart, seriesIn } from "../../chart/series.js";
import { refusal } from "../../edit/editor.js";
import type { EditValue } from "../../edit/forms.js";
import { childOf, createLike, type Element, ensureChild, findAll } from "../../ooxml/dom.js";
import { addLink, linkIdOf, linksFrom, setLinkId } from "../../ooxml/links.js";
import { type OfficePackage, openPackage } from "../../ooxml/package.js";
import { drawnCells, roomFor, writeChartBlock } from "../../xlsx/edit/chart-data.js";
import { refreshReference } from "../../xlsx/edit/chart-references.js";
import { finish } from "../../xlsx/edit/finish.js";
import { ROWS } from "../../xlsx/edit/follow/axis.js";
import { insertSheet } from "../../xlsx/edit/sheets.js";
import { openWorkbook } from "../../xlsx/edit/stored/workbook.js";
import { cellBounds } from "../../xlsx/formula/bounds.js";
import { dataWorkbook, WORKBOOK_TYPE } from "../create/visuals.js";
import type { TargetOf } from "./address.js";
import { type EditedDeck, touch } from "./deck.js";

const BEFORE_EXTERNAL_DATA = ["chart", "spPr", "txPr"];

/** The part of the workbook that "Edit Data" opens. A chart that has none gets one. */
async function workbookOf(file: OfficePackage, part: string, chart: Element): Promise<string> {
  const pointer = childOf(chart, "externalData");
  const link = (await linksFrom(file, part)).find(({ id }) => pointer && id === linkIdOf(pointer));
  if (link?.external) throw refusal("at", `the chart takes its data from the file ${link.target}. Change that file.`);
  if (link && !/\.xls[xm]$/i.test(link.target))
    throw refusal("at", "the chart's data is not in an XLSX workbook. Change it in PowerPoint.");
  if (link) return link.target;
  const workbook = file.freeName("ppt/embeddings/chart-data1.xlsx");
  file.write(workbook, await dataWorkbook({ categories: [], series: [] }), WORKBOOK_TYPE);
  const added = ensureChild(chart, "externalData", BEFORE_EXTERNAL_DATA);
  setLinkId(added, await addLink(file, part, "package", workbook));
  if (!added.firstChild) added.appendChild(createLike(added, "autoUpdate", { val: 0 }));
  return workbook;
}

/** Sets a chart's data, both in its workbook and in the copy that it draws from. */
export async function setChartData(
  deck: EditedDeck,
  target: TargetOf<"chart">,
  rows: EditValue[][],
  label: string,
): Promise<string> {
  const { file } = deck;
  const id = linkIdOf(findAll(target.shape, "chart")[0] as Element);
  const part = (await linksFrom(file, target.part)).find((link) => link.id === id)?.target ?? "";
  const chart = await file.edit(part);
  if (seriesIn(chart).length === 0 || findAll(chart, "bubbleSize").length > 0) {
    throw refusal("at", "the data of this kind of chart can be changed only in PowerPoint.");
  }
  const embedded = await workbookOf(file, part, chart);
  const book = await openWorkbook(await openPackage(await file.bytes(embedded)));
  const { axis, sheet, block } = drawnCells(book, chart);
  const inPlace = sheet && block && { sheet, block, axis, rows, label };
  if (inPlace && !roomFor(inPlace).taken) await writeChartBlock(book, chart, inPlace);
  else {
    // The workbook is laid out in its own way, so the data gets a sheet to itself, and nothing there is lost.
    const [first] = book.sheets;
    const isBlank = first && first.size().height <= 1 && !first.cellAt(0, 1);
    const own = isBlank ? first : await insertSheet(book, `Chart data ${book.tabs.length}`, 0);
    await writeChartBlock(book, chart, { sheet: own, block: cellBounds(0, 0), axis: ROWS, rows, label });
  }
  await finish(book);
  for (const reference of findAll(chart, "f")) refreshReference(book, reference);
  fitChart(chart);
  file.write(embedded, await book.file.save());
  await touch(deck, { ...target, part });
  return "1 chart set";
}
