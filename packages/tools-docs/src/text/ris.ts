import { plugins } from "@citation-js/core";
import "@citation-js/plugin-ris";
import { damaged } from "../document-error.js";
import type { Block } from "../model/block.js";
import { referenceBlocks } from "./reference.js";

const TAGS = {
  type: "TY",
  key: "ID",
  title: "TI T1",
  author: "AU A1",
  editor: "A2 ED",
  journal: "JO JF JA",
  "published in": "T2 BT",
  year: "PY Y1",
  date: "DA",
  volume: "VL",
  issue: "IS",
  "first page": "SP",
  "last page": "EP",
  publisher: "PB",
  place: "CY",
  doi: "DO",
  url: "UR",
  "isbn or issn": "SN",
  abstract: "AB N2",
  keywords: "KW",
  note: "N1",
  language: "LA",
  edition: "ET",
};
const NAMES = new Map(Object.entries(TAGS).flatMap(([name, tags]) => tags.split(" ").map((tag) => [tag, name])));

/**
 * The parser wants exactly two spaces before a tag's hyphen, ends a value that has the same in it, and runs the values
 * of a repeated tag together if the last one is wrapped.
 */
const tidied = (text: string): string =>
  text
    .replace(/^ ?([A-Z][A-Z\d])[ \u00a0]{1,2}[-–](?:[^\S\n]|$)/gm, "$1  - ")
    .replace(/\n(?![A-Z][A-Z\d] {2}- )/g, " ")
    .replace(/(?<=.{5} ) (?=-)/g, "\t");

/** Records are taken with their own tags, since converting them would drop those that have no standard meaning. */
export function readRis(source: string, warnings: Set<string>): Block[] {
  const text = tidied(source);
  const start = text.search(/^TY {2}- +\S/m);
  if (start < 0 && text.trim()) throw damaged("it holds no RIS record");
  if (start < 0) return [];
  if (text.slice(0, start).trim()) warnings.add("The lines before the first record were left out.");
  return plugins.input.data(text.slice(start), "@ris/file").flatMap((record) => {
    const fields = new Map<string, string[]>();
    for (const [tag, value] of Object.entries(record)) {
      const name = NAMES.get(tag) ?? tag;
      const values = [value].flat().map((one) => one.replace(/\s+/g, " ").trim());
      fields.set(name, [...(fields.get(name) ?? []), ...values]);
    }
    const title = fields.get("title")?.shift() || "Untitled";
    return referenceBlocks(
      title,
      Array.from(fields, ([name, all]) => [name, all.join("; ")]),
    );
  });
}
