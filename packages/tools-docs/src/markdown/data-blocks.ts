import Papa from "papaparse";
import { fitsPie, PIE_RULE } from "../chart/drawable.js";
import type { BlockOf } from "../model/block.js";
import type { Chart } from "../model/chart.js";
import { isGap, parseFigure } from "./figures.js";
import { plainText, type Warn } from "./inline.js";

const TABLE_RULE = /^(?=.*-)[\s|:-]+$/;
const BULLET = /^(?:[-*+]|\d{1,3}[.)])\s+/;

/** The lines of a block as cells. They may be a table, a list with `|`, `label: value` pairs or CSV. */
function rowsOf(body: string, warn: Warn, { csv = false } = {}): { rows: string[][]; header?: string[] } {
  const all = body
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const lines = all.filter((line) => !TABLE_RULE.test(line)).map((line) => line.replace(BULLET, ""));
  const isCsv = csv && !body.includes("|") && !lines.every((line) => line.includes(": "));
  const cells = isCsv ? Papa.parse<string[]>(lines.join("\n")).data : lines.map(splitLine);
  const rows = cells.map((row) => row.map((cell) => plainText(cell, warn)));
  return TABLE_RULE.test(all[1] ?? "") ? { header: rows[0], rows: rows.slice(1) } : { rows };
}

function splitLine(line: string): string[] {
  if (line.includes("|")) return line.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
  return /^(.+?)(?::|\s[–—])\s(.*)$/.exec(line.replaceAll("**", ""))?.slice(1) ?? [line];
}

export function kpis(body: string, warn: Warn): BlockOf<"kpis"> {
  const items = rowsOf(body, warn).rows.map(([label = "", value, ...rest]) => {
    if (!value) throw new Error(`"${label}" has no value. Write each line as: Label | Value | Change.`);
    const change = rest.filter(Boolean).join(" ");
    return { label, value, ...(change && { change, trend: trendOf(change) }) };
  });
  return { type: "kpis", items };
}

function trendOf(change: string): "up" | "down" | "flat" {
  const mark = /(?:^|\s)([+▲↑]|[-−▼↓](?=\s?\p{Sc}?\d))/u.exec(change)?.[1];
  return mark ? ("+▲↑".includes(mark) ? "up" : "down") : "flat";
}

export function timeline(body: string, warn: Warn): BlockOf<"timeline"> {
  const items = rowsOf(body, warn).rows.map(([when = "", title, ...rest]) => {
    if (!title) throw new Error(`"${when}" has no title. Write each line as: When | Title | Text.`);
    const text = rest.filter(Boolean).join(" · ");
    return { when, title, ...(text && { text }) };
  });
  return { type: "timeline", items };
}

/** Models often give these on lines of their own. */
const CHART_SETTING = /^ *(type|kind|title): +(\D.*)$/gim;
const CHART_WORD = /^(bar|column|line|pie|stacked|horizontal)(?:[\s:]+|$)/;

/** Kinds that other programs draw. With a capital, as in "Area by region", the word begins a title. */
const OTHER_KIND =
  /^(donut|doughnut|area|scatter|bubble|radar|histogram|waterfall|funnel|heatmap|treemap|gantt|gauge|combo)(?:[\s:]|$)/;

/** `info` is the kind, then `stacked` or `horizontal`, then the title. */
export function chart(opening: string, lines: string, warn: Warn): Chart {
  const setting = (name: RegExp): string[] =>
    [...lines.matchAll(CHART_SETTING)].flatMap(([, key = "", value = ""]) => (name.test(key) ? value.trim() : []));
  const info = [...setting(/type|kind/i), opening, ...setting(/title/i)].filter(Boolean).join(" ");
  const body = lines.replace(CHART_SETTING, "");
  const words: string[] = [];
  let title = info.replace(/^\w+/, (first) => (CHART_WORD.test(first.toLowerCase()) ? first.toLowerCase() : first));
  for (let match = CHART_WORD.exec(title); match?.[1]; match = CHART_WORD.exec(title)) {
    words.push(match[1]);
    title = title.slice(match[0].length);
  }
  const other = words.some((word) => !/stacked|horizontal/.test(word)) ? undefined : OTHER_KIND.exec(title)?.[1];
  if (other) throw new Error(`there is no ${other} chart. Use bar, line or pie.`);
  const { header, rows } = rowsOf(body, warn, { csv: true });
  const data = chartOfRows(header ? [header, ...rows] : rows, header !== undefined);
  if (words.includes("pie") && !fitsPie(data)) throw new Error(PIE_RULE);
  return {
    ...data,
    kind: (["line", "pie"] as const).find((kind) => words.includes(kind)) ?? "bar",
    ...(title && { title: plainText(title.replace(/^"(.*)"$/, "$1"), warn) }),
    ...(words.includes("stacked") && { stacked: true }),
    ...(words.includes("horizontal") && { horizontal: true }),
  };
}

/** The first column names the categories, and each other column is a series. */
export function chartOfRows(all: readonly string[][], isHeaded: boolean): Omit<Chart, "kind"> {
  const hasHeader = isHeaded || all[0]?.slice(1).some((cell) => !isGap(cell) && !parseFigure(cell));
  const rows = hasHeader ? all.slice(1) : all;
  const [categoryTitle, ...names] = (hasHeader ? all[0] : all[0]?.map(() => "")) ?? [];
  if (rows.length === 0 || names.length === 0) {
    throw new Error("it has no data. Give a table with labels in its first column, and numbers in the others.");
  }
  const long = rows.find((row) => row.slice(names.length + 1).some(Boolean));
  if (long) throw new Error(`the row "${long[0]}" has more cells than the first row.`);
  const columns = names.map((name, index) => ({
    name: name || (names.length > 1 ? `Series ${index + 1}` : "Value"),
    ...numbersOf(rows, index + 1),
  }));
  // A unit that all share goes on the axis, and any other in its series' name.
  const valueTitle = columns.every(({ unit }) => unit === columns[0]?.unit) ? columns[0]?.unit : "";
  const series = columns.map(({ name, values, unit }) => ({
    name: valueTitle || name.includes(unit) ? name : `${name} (${unit})`,
    values,
  }));
  const categories = rows.map(([label = ""]) => label);
  return {
    type: "chart",
    categories,
    series,
    ...(categoryTitle && { categoryTitle }),
    ...(valueTitle && { valueTitle }),
  };
}

function numbersOf(rows: readonly string[][], column: number): { values: (number | null)[]; unit: string } {
  let currency = "";
  let shared = "";
  const values = rows.map((row) => {
    const text = row[column] ?? "";
    if (isGap(text)) return null;
    const figure = parseFigure(text);
    if (!figure) throw new Error(`"${text}" in the row "${row[0]}" is not a number. Write it as 1200 or 1,200.5.`);
    currency ||= figure.currency;
    shared ||= figure.unit;
    // 900K beside 1.2M would be drawn the wrong way round.
    if (figure.unit && figure.unit !== shared) throw new Error(`"${text}" is not in ${shared}. Use one unit.`);
    return figure.value;
  });
  return { values, unit: currency + shared };
}
