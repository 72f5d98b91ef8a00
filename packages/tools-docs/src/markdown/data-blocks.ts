import Papa from "papaparse";
import { chartOfRows } from "../chart/data.js";
import type { BlockOf } from "../model/block.js";
import type { Chart } from "../model/chart.js";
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
    const verdict = (["good", "bad"] as const).find((word) => rest.some((cell) => cell.toLowerCase() === word));
    const change = rest.filter((cell) => cell && cell.toLowerCase() !== verdict).join(" ");
    return { label, value, ...(change && { change }), ...(verdict && { verdict }) };
  });
  return { type: "kpis", items };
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
const CHART_SETTING = /^ *(type|kind|title|keep_rows): +((?<=rows: +).*|\D.*)$/gim;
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
  const kind = (["line", "pie"] as const).find((name) => words.includes(name)) ?? "bar";
  const keepRows = setting(/keep_rows/i)
    .join()
    .match(/\d+/g)
    ?.map(Number);
  return {
    ...chartOfRows(header ? [header, ...rows] : rows, { kind, isHeaded: header !== undefined, keepRows, warn }),
    ...(title && { title: plainText(title.replace(/^"(.*)"$/, "$1"), warn) }),
    ...(words.includes("stacked") && { stacked: true }),
    ...(words.includes("horizontal") && { horizontal: true }),
  };
}
