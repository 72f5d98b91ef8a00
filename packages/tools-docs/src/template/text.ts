import Papa from "papaparse";
import { csvText } from "../render/csv.js";
import { escapeHtml } from "../render/html-inline.js";
import type { Escape, Filler } from "./fill.js";

const ESCAPES: Record<string, Escape> = {
  html: escapeHtml,
  htm: escapeHtml,
  xml: escapeHtml,
  svg: escapeHtml,
  json: (text) => JSON.stringify(text).slice(1, -1),
};

/** Stands for a value until its row has been split into cells. */
const SLOT = /\ue000(\d+)\ue001/g;

function fill(template: string, filler: Filler, protect: Escape): string {
  const text = filler.render(template, { protect });
  filler.check();
  return text;
}

/** Fills a text. Its extension says how values are kept from becoming markup. */
export function fillText(template: string, filler: Filler, extension = ""): string {
  if (extension === "csv") return fillCsv(template, filler);
  return fill(template, filler, (Object.hasOwn(ESCAPES, extension) && ESCAPES[extension]) || String);
}

/** A value may be only a part of a cell, so the cells are quoted and guarded once they are whole. */
function fillCsv(template: string, filler: Filler): string {
  const values: string[] = [];
  const text = fill(template, filler, (value) => `\ue000${values.push(value) - 1}\ue001`);
  const rows = Papa.parse<string[]>(text.replace(/\r?\n$/, "")).data;
  return csvText(rows.map((row) => row.map((cell) => cell.replace(SLOT, (_, index) => values[Number(index)] ?? ""))));
}
