import ExcelJS from "exceljs";
import { z } from "zod";
import { counted } from "../../model/counted.js";
import type { OfficeFile } from "../../model/office-file.js";
import { xmlSafe } from "../../ooxml/markup.js";
import { eastAsianFont, eastAsianLanguage } from "../../theme/language.js";
import { type ThemeName, themeOf } from "../../theme/themes.js";
import { textWarning } from "../cell-text.js";
import { shown } from "./columns.js";
import { compute } from "./compute.js";
import { type Draft, draftsOf } from "./draft.js";
import { repairedWorkbook } from "./repair.js";
import { formatResults } from "./result-formats.js";
import { type SheetInput, sheetsSchema } from "./schema.js";
import { addCharts } from "./sheet-charts.js";
import { addSummary, markTotals } from "./totals.js";
import { addWorksheet } from "./worksheet.js";

/** The options of `createXlsx`. */
export interface WorkbookOptions {
  theme?: ThemeName;
  title?: string;
  author?: string;
}

/** The rows that are looked at for the sheet's language. */
const SAMPLE_ROWS = 200;
const SHOWN_TOTALS = 6;

export async function writeWorkbook(sheets: SheetInput[], options: WorkbookOptions = {}): Promise<OfficeFile> {
  const parsed = z.object({ sheets: sheetsSchema }).safeParse({ sheets });
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  const theme = themeOf(options.theme);
  const drafts = draftsOf(parsed.data.sheets);
  const warnings = [...computeAll(drafts), ...drafts.flatMap(firstTextWarning)];

  const language = eastAsianLanguage(JSON.stringify(sheets.map(({ rows }) => rows.slice(0, SAMPLE_ROWS))));
  const font = language ? eastAsianFont(language, theme.fonts.body) : theme.fonts.body.name;
  const workbook = new ExcelJS.Workbook();
  const author = xmlSafe(options.author ?? "Keelson");
  Object.assign(workbook, { title: xmlSafe(options.title ?? ""), creator: author, lastModifiedBy: author });
  workbook.calcProperties.fullCalcOnLoad = true;
  const activeTab = drafts.findIndex(({ input }) => !input.hidden);
  workbook.views = [{ x: 0, y: 0, width: 28_800, height: 17_000, firstSheet: 0, activeTab, visibility: "visible" }];
  const written = drafts.map((draft) => ({ draft, columns: addWorksheet(workbook, draft, { theme, font }) }));

  const file = await repairedWorkbook(workbook);
  const look = { ...theme.colors, grid: theme.colors.border, series: theme.chart, size: 10, font, framed: true };
  for (const [index, sheet] of written.entries())
    await addCharts(file, `xl/worksheets/sheet${index + 1}.xml`, sheet, look);
  return { data: await file.save(), summary: drafts.map(summaryOf).join("; "), warnings };
}

function computeAll(sheets: Draft[]): string[] {
  const first = compute(sheets);
  formatResults(sheets, first.order);
  const tables = sheets.map(markTotals);
  // Other formulas may refer to a summary row, so all are computed again once there is one.
  const isSummed = sheets.map((sheet, at) => addSummary(sheet, tables[at] ?? [])).includes(true);
  return (isSummed ? compute(sheets) : first).warnings;
}

/** One warning is enough for a sheet. Headers and labels may well look like numbers. */
function firstTextWarning({ rows, field, headerRow }: Draft): string[] {
  for (const [down, cells] of rows.entries()) {
    for (const [across, { value, formula }] of cells.entries()) {
      const isLabel = (down <= headerRow || across === 0) && !String(value).startsWith("=");
      const warning = formula || isLabel ? [] : textWarning(value, `${field}.rows[${down}][${across}]`);
      if (warning.length > 0) return warning;
    }
  }
  return [];
}

/** With the totals, so that a model can quote them without reading the file again. */
function summaryOf({ name, rows, data, totals: places, input }: Draft): string {
  const totals = [...places]
    .slice(-SHOWN_TOTALS)
    .map((row) => rows[row]?.map(shown).filter(Boolean).slice(0, 12).join(" | "));
  const charts = input.charts?.length ? [counted(input.charts.length, "chart")] : [];
  return `${name}: ${[counted(data.length, "row"), ...charts, ...totals].join(", ")}`;
}
