import {
  type Cell,
  doubtAbout,
  mixedUnits,
  readTables,
  rowList,
  rowsByUnit,
  SUMMARY_LABELS,
  type Table,
} from "@keelson/tables";
import { isPercentFormat } from "numfmt";
import { eastAsianLanguage } from "../../theme/language.js";
import { addressOf } from "../formula/bounds.js";
import { SheetError } from "../formula/value.js";
import { shown } from "./columns.js";
import { amountFormat, type Draft, type DraftCell, dataOf, dataRuns, headerOf } from "./draft.js";

/** A function of Excel takes as many. */
const MAX_RANGES = 255;

/** Figures for each unit, whose sum means nothing. */
const RATE = /(?<!\d)%|\b(rate|ratio|average|avg|unit (price|cost))\b|(단가|평균|율|률)$/i;

function cellOf(cell: DraftCell): Cell {
  const { value, formula, format, bold } = cell;
  if (value instanceof SheetError) return value.code;
  if (!formula && !format && !bold) return value ?? null;
  return { value, formula, format, bold, ...(/\p{Sc}|[%"]/u.test(format ?? "") && { text: shown(cell) }) };
}

/** Tells the sheet's data from its totals, once its formulas have results. It returns the sheet's tables. */
export function markTotals(draft: Draft): Table[] {
  const { input, rows, headerRow } = draft;
  const grid = {
    rows: rows.map((cells, at) => ({ number: at + 1, cells: cells.map(cellOf) })),
    names: headerRow < 0 ? rows[0]?.map((_, column) => String(column)) : undefined,
  };
  if (!grid.rows[headerRow]?.cells.some(Boolean) && !grid.names) return [];
  const tables = readTables(grid, { headerRow: headerRow + 1, keepRows: input.keep_rows });
  draft.data = tables[0]?.rows.map(({ number }) => number - 1) ?? [];
  draft.totals = new Set(tables.flatMap(({ totals }) => totals.map(({ number }) => number - 1)));
  draft.doubtful = tables[0]?.doubtful;
  return tables;
}

/** A last total that is the only one, or follows another, or is the sum of all the data, is no subtotal. */
function endsInSummary(draft: Draft): boolean {
  const { rows, totals } = draft;
  const last = rows.length - 1;
  const sumsAll = ({ value }: DraftCell, column: number): boolean => {
    const sum = dataOf(draft, column).reduce((all, cell) => all + (typeof cell.value === "number" ? cell.value : 0), 0);
    return typeof value === "number" && Math.abs(sum / value - 1) < 1e-3;
  };
  return totals.has(last) && (totals.size === 1 || totals.has(last - 1) || rows[last]?.some(sumsAll) === true);
}

/** Adds the summary row if one is asked for and there is none, and says whether it did. */
export function addSummary(draft: Draft, [table, second]: readonly Table[]): boolean {
  const { input, rows, headerRow, field } = draft;
  const isWanted = input.summary || input.columns?.some(({ summary }) => summary && summary !== "none");
  if (!isWanted || !table || draft.data.length === 0 || endsInSummary(draft)) return false;
  const refuse = (fault: string): never => {
    throw new Error(`${field}.summary: ${fault}`);
  };
  if (second) refuse(`another table starts in ${rowList(second.header)}. Give each table a sheet of its own.`);
  // Whoever asks for a last row of totals has not just written one.
  const doubtful = table.doubtful.filter(({ number }) => number < rows.length);
  if (doubtful.length > 0) refuse(doubtAbout(doubtful, "give it a SUM formula"));
  const runs = dataRuns(draft);
  if (runs.length > MAX_RANGES) refuse(`it cannot skip over ${MAX_RANGES} subtotals. Write its formula yourself.`);

  const row = Array.from({ length: draft.width }, (_, column): DraftCell => {
    const kind = input.columns?.[column]?.summary ?? (isAddable(draft, column) ? input.summary : undefined);
    if (!kind || kind === "none") return { value: null };
    const ranges = runs.map((run) => [...new Set(run)].map((end) => addressOf(end, column)).join(":")).join();
    if (kind === "count") return { value: undefined, formula: `COUNTA(${ranges})`, format: "#,##0" };
    const fault = faultIn(table, column);
    if (fault) refuse(fault);
    const format = dataOf(draft, column).find((cell) => cell.format)?.format;
    return { value: undefined, formula: `${kind.toUpperCase()}(${ranges})`, format };
  });
  const language = eastAsianLanguage(rows[Math.max(headerRow, 0)]?.map(({ value }) => value).join("") ?? "");
  if (row[0] && !row[0].formula) row[0].value = SUMMARY_LABELS[language ?? "en"]?.[input.summary ?? "sum"];
  draft.totals.add(rows.push(row) - 1);
  return true;
}

function isAddable(draft: Draft, column: number): boolean {
  const format = column > 0 && amountFormat(draft, column);
  if (!format) return false;
  return draft.input.summary === "average" || !(isPercentFormat(format) || RATE.test(headerOf(draft, column).trim()));
}

/** What would make Excel's figure for a column wrong. */
function faultIn({ columns, rows }: Table, index: number): string | undefined {
  const column = columns.find((one) => one.index === index);
  if (!column) return undefined;
  const typed = rows.find(({ cells }) => typeof cells[index] === "string" && /^[^#]*\d/.test(cells[index]));
  if (typed) return `"${column.text(typed)}" in ${rowList([typed])} is text, which Excel would skip. Give a number.`;
  const units = rowsByUnit(column, rows);
  return units.size > 1 ? `${mixedUnits(column, units)} Set that column's summary to none.` : undefined;
}
