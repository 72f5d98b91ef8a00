import {
  type Column,
  doubtAbout,
  isMissing,
  parseFigure,
  type Row,
  readTables,
  rowList,
  rowsByUnit,
  shownValue,
  type Table,
} from "@keelson/tables";
import type { Chart } from "../model/chart.js";
import { fitsPie, PIE_RULE } from "./drawable.js";

/** How a table is to be drawn. */
export interface ChartReading {
  kind: Chart["kind"];
  /** Its first row is known to be a header. */
  isHeaded: boolean;
  /** Rows to draw although they add up the others. The header is row 1. */
  keepRows?: readonly number[];
  warn(text: string): void;
}

/** The first column names the categories, and each other column is a series. */
export function chartOfRows(all: readonly string[][], { kind, isHeaded, keepRows, warn }: ChartReading): Chart {
  const hasHeader = isHeaded || all[0]?.slice(1).some((cell) => !isMissing(cell) && !parseFigure(cell));
  const body = hasHeader ? all.slice(1) : all;
  const [categoryTitle = "", ...names] = (hasHeader ? all[0] : all[0]?.map(() => "")) ?? [];
  const long = body.find((row) => row.slice(names.length + 1).some(Boolean));
  const rows = body.map(([label = "", ...figures], at) => ({
    number: at + all.length - body.length + 1,
    // Labels are kept out of the sums by a mark, since years and sizes are numbers too.
    cells: [/^[\d.,]+$/.test(label) ? `#${label}` : label, ...figures],
  }));
  const [table] = readTables({ names: ["label", ...names.map((_, at) => `${at}`)], rows }, { keepRows });
  if (!table || rows.length === 0 || names.length === 0) {
    throw new Error("it has no data. Give a table with labels in its first column, and numbers in the others.");
  }
  if (long) throw new Error(`the row "${long[0]}" has more cells than the first row.`);

  const labelOf = ({ number }: Row): string => all[number - 1]?.[0] ?? "";
  // Among bars, a whole that comes before its parts is drawn on purpose, as with revenue, costs and profit.
  const totals = table.totals.filter((row) => kind === "pie" || row !== rows[0]);
  const drawn = rows.filter((row) => !totals.includes(row));
  const columns = names.map((name, at) => ({
    name: name || (names.length > 1 ? `Series ${at + 1}` : "Value"),
    ...numbersOf(table.columns[at + 1] as Column, drawn, labelOf),
  }));
  // A unit that all share goes on the axis, and any other in its series' name.
  const valueTitle = columns.every(({ unit }) => unit === columns[0]?.unit) ? columns[0]?.unit : "";
  const series = columns.map(({ name, values, unit }) => ({
    name: valueTitle || name.includes(unit) ? name : `${name} (${unit})`,
    values,
  }));
  if (kind === "pie") checkPie(table, series);
  if (totals.length > 0) {
    const [labels, numbers] = [totals.map(labelOf).join(", "), totals.map(({ number }) => number).join(", ")];
    warn(`The chart leaves out ${rowList(totals)} (${labels}) as a total. To draw it, give keep_rows: [${numbers}].`);
  }
  const titles = { ...(categoryTitle && { categoryTitle }), ...(valueTitle && { valueTitle }) };
  return { type: "chart", kind, categories: drawn.map(labelOf), series, ...titles };
}

/** A total among the slices would halve all the others. Shares that make up a hundred hold none. */
export function checkPie({ doubtful }: Pick<Table, "doubtful">, series: Chart["series"]): void {
  if (!fitsPie({ series })) throw new Error(PIE_RULE);
  const whole = series[0]?.values.reduce((sum: number, value) => sum + (value ?? 0), 0) ?? 0;
  if (doubtful.length > 0 && Math.round(whole) !== 100) throw new Error(doubtAbout(doubtful, "remove it"));
}

function numbersOf(
  column: Column,
  rows: Row[],
  labelOf: (row: Row) => string,
): { values: (number | null)[]; unit: string } {
  const figures = rows.map((row) => {
    const [figure, text] = [column.figure(row), column.text(row)];
    if (figure || isMissing(text)) return figure;
    throw new Error(`"${text}" in the row "${labelOf(row)}" is not a number. Write it as 1200 or 1,200.5.`);
  });
  // 900K beside 1.2M would be drawn the wrong way round.
  const [first, second] = [
    ...rowsByUnit(
      column,
      rows.filter((_, at) => figures[at]?.unit),
    ).values(),
  ].map(([row]) => row);
  const unit = figures.find((figure) => figure?.unit)?.unit ?? "";
  if (first && second) throw new Error(`"${column.text(second)}" is not in ${unit}. Use one unit.`);
  return { values: figures.map((figure) => (figure ? shownValue(figure) : null)), unit };
}
