import type { Border, CellErrorValue, CellValue, Style, Workbook } from "exceljs";
import { webAddress } from "../../ooxml/links.js";
import type { Theme } from "../../theme/themes.js";
import { storedText } from "../cell-text.js";
import { addressOf } from "../formula/bounds.js";
import { SheetError } from "../formula/value.js";
import { type Column, linesIn, settleColumns } from "./columns.js";
import type { Draft, DraftCell } from "./draft.js";
import type { Align } from "./schema.js";

export interface SheetLook {
  theme: Theme;
  font: string;
}

type Role = "title" | "subtitle" | "header" | "body" | "stripe" | "total";

/** In points. */
const ROW_HEIGHTS: Record<Role, number> = { title: 36, subtitle: 20, header: 27, body: 21, stripe: 21, total: 24 };
const LINE_HEIGHT = 15;
const MAX_ROW_HEIGHT = 409;
/** A table this long gets filter buttons. */
const FILTER_ROWS = 15;
/** Columns wider than this in all are printed sideways. */
const PORTRAIT_WIDTH = 100;
const A4 = 9;
/** A sheet with charts is printed on one page up to this size, since a page's end would cut through a chart. */
const ONE_PAGE = { rows: 60, charts: 4 };

/** Writes and styles a sheet's cells. It returns the columns, beside which charts are placed. */
export function addWorksheet(workbook: Workbook, draft: Draft, look: SheetLook): Column[] {
  const { rows, headerRow, data, width, merges } = draft;
  const dataEnd = (data.at(-1) ?? headerRow) + 1;
  const hasFilter = headerRow >= 0 && dataEnd - headerRow > FILTER_ROWS && merges.every(({ top }) => top < headerRow);
  const columns = settleColumns(draft, hasFilter);
  const total = (some: Column[]): number => some.reduce((sum, column) => sum + column.width, 0);
  const charts = draft.input.charts?.length ?? 0;
  const isOnePage = charts > 0 && charts <= ONE_PAGE.charts && rows.length <= ONE_PAGE.rows;
  const isWide = total(columns) > PORTRAIT_WIDTH && !(isOnePage && charts > 1);
  const sheet = workbook.addWorksheet(draft.name, {
    state: draft.input.hidden ? "hidden" : "visible",
    views: [{ showGridLines: false, ...(headerRow >= 0 && { state: "frozen", ySplit: headerRow + 1 }) }],
    pageSetup: {
      paperSize: A4,
      orientation: isWide ? "landscape" : "portrait",
      fitToPage: true,
      fitToHeight: Number(isOnePage),
      // The library would write an apostrophe in the sheet's name unescaped here.
      ...(headerRow >= 0 && !draft.name.includes("'") && { printTitlesRow: `${headerRow + 1}:${headerRow + 1}` }),
    },
  });
  sheet.columns = columns.map((column) => ({ width: column.width }));
  if (hasFilter) sheet.autoFilter = `${addressOf(headerRow, 0)}:${addressOf(dataEnd - 1, width - 1)}`;

  const mergeAt = new Map(merges.map((merge) => [rows[merge.top]?.[merge.left], merge]));
  // The library stores a style once for each object that it is given.
  const styles = new Map<string, Partial<Style>>();
  rows.forEach((cells, down) => {
    const role = roleOf(draft, down);
    const row = sheet.getRow(down + 1);
    let lines = 1;
    cells.forEach((cell, across) => {
      const merge = mergeAt.get(cell);
      const room = total(columns.slice(across, (merge?.right ?? across) + 1));
      const needed = down < headerRow && !merge ? 1 : linesIn(cell, room);
      lines = Math.max(lines, merge ? Math.ceil(needed / (merge.bottom - merge.top + 1)) : needed);
      const spansHeader = merge && role === "header" && merge.right > merge.left;
      const align =
        cell.align ?? (down < headerRow ? "left" : spansHeader ? "center" : columns[across]?.align) ?? "left";
      const href = cell.formula ? undefined : webAddress(cell.href);
      const traits = { role, align, wraps: needed > 1, isLink: !!href, bold: cell.bold, format: cell.format };
      const key = JSON.stringify(traits);
      const style = styles.get(key) ?? styleOf(traits, look);
      styles.set(key, style);
      Object.assign(row.getCell(across + 1), { value: storedValue(cell, addressOf(down, across), href), style });
    });
    const lineHeight = role === "title" ? 1.5 * LINE_HEIGHT : LINE_HEIGHT;
    row.height = Math.min(ROW_HEIGHTS[role] + (lines - 1) * lineHeight, MAX_ROW_HEIGHT);
  });
  for (const { top, left, bottom, right } of merges)
    sheet.mergeCellsWithoutStyle(top + 1, left + 1, bottom + 1, right + 1);
  return columns;
}

function roleOf({ headerRow, totals }: Draft, row: number): Role {
  if (row < headerRow) return row === 0 ? "title" : "subtitle";
  if (row === headerRow) return "header";
  if (totals.has(row)) return "total";
  return (row - headerRow) % 2 === 0 ? "stripe" : "body";
}

function storedValue({ value, formula, isArray }: DraftCell, address: string, href: string | undefined): CellValue {
  const plain = typeof value === "string" ? storedText(value) : value;
  const result = plain instanceof SheetError ? ({ error: plain.code } as CellErrorValue) : plain;
  if (formula) return { formula, result: result ?? undefined, ...(isArray && { shareType: "array", ref: address }) };
  return href && typeof result === "string" ? { text: result, hyperlink: href } : result;
}

interface Traits {
  role: Role;
  align: Align;
  wraps: boolean;
  isLink: boolean;
  bold?: boolean;
  format?: string;
}

function styleOf({ role, align, wraps, isLink, bold, format }: Traits, { theme, font }: SheetLook): Partial<Style> {
  const { colors } = theme;
  const argb = (hex: string): { argb: string } => ({ argb: `FF${hex}` });
  const rule = (style: Border["style"], hex: string): Partial<Border> => ({ style, color: argb(hex) });
  const isFilled = theme.tables === "filled";
  const hairline = { bottom: rule("thin", colors.border) };
  const { text, back, border } = {
    title: { text: colors.heading, back: colors.page, border: {} },
    subtitle: { text: colors.muted, back: colors.page, border: {} },
    header: isFilled
      ? { text: colors.onFill, back: colors.fill, border: {} }
      : { text: colors.heading, back: colors.surface, border: { bottom: rule("medium", colors.primary) } },
    body: { text: colors.text, back: colors.page, border: hairline },
    stripe: { text: colors.text, back: colors.surface, border: hairline },
    total: {
      text: colors.heading,
      back: colors.page,
      border: { top: rule("medium", colors.primary), bottom: rule("thin", colors.primary) },
    },
  }[role];
  return {
    font: {
      name: font,
      size: role === "title" ? 16 : 10.5,
      bold: bold ?? ["title", "header", "total"].includes(role),
      color: argb(isLink && role !== "header" ? colors.primary : text),
      ...(isLink && { underline: true }),
    },
    alignment: { horizontal: align, vertical: "middle", wrapText: wraps, indent: align === "center" ? 0 : 1 },
    border,
    ...(back !== "FFFFFF" && { fill: { type: "pattern", pattern: "solid", fgColor: argb(back) } }),
    ...(format && { numFmt: format }),
  };
}
