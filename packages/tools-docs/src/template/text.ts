import Papa from "papaparse";
import { csvText } from "../render/csv.js";
import { escapeHtml } from "../render/html-inline.js";
import { type Escape, fillerFor } from "./fill.js";

const ESCAPES: Record<string, Escape> = {
  html: escapeHtml,
  htm: escapeHtml,
  xml: escapeHtml,
  svg: escapeHtml,
  json: (text) => JSON.stringify(text).slice(1, -1),
};

/** Stands for a value until its row has been split into cells. */
const SLOT = /\ue000(\d+)\ue001/g;

function fill(template: string, data: object, protect: Escape): string {
  const filler = fillerFor(data);
  const text = filler.render(template, { protect });
  filler.check();
  return text;
}

/** Fills a text. Its extension says how values are kept from becoming markup. */
export function fillText(template: string, data: object, extension = ""): string {
  if (extension === "csv") return fillCsv(template, data);
  return fill(template, data, (Object.hasOwn(ESCAPES, extension) && ESCAPES[extension]) || String);
}

/** A value may be only a part of a cell, so the cells are quoted and guarded once they are whole. */
function fillCsv(template: string, data: object): string {
  const values: string[] = [];
  const text = fill(template, data, (value) => `\ue000${values.push(value) - 1}\ue001`);
  const rows = Papa.parse<string[]>(text.replace(/\r?\n$/, "")).data;
  return csvText(rows.map((row) => row.map((cell) => cell.replace(SLOT, (_, index) => values[Number(index)] ?? ""))));
}
