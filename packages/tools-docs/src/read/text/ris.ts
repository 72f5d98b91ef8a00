import { damaged } from "../../document-error.js";
import type { Block } from "../../model/block.js";
import { referenceBlocks } from "./reference.js";

const TAGGED = /^\s?([A-Z][A-Z\d]) {1,2}-(?:\s(.*))?$/;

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

/** Each line is a tag and a value. Tags that are not named here are kept as they are. */
export function readRis(text: string, warnings: Set<string>): Block[] {
  const records: Map<string, string[]>[] = [];
  let record: Map<string, string[]> | undefined;
  let values: string[] | undefined;
  for (const line of text.split("\n").filter((candidate) => candidate.trim())) {
    const [, tag, value = ""] = TAGGED.exec(line) ?? [];
    if (tag === "ER") record = values = undefined;
    else if (tag) {
      if (tag === "TY" || !record) {
        record = new Map();
        records.push(record);
      }
      const name = NAMES.get(tag) ?? tag;
      values = record.get(name) ?? [];
      values.push(value.trim());
      record.set(name, values);
    } else if (values) values.push(`${values.pop()} ${line.trim()}`);
    else warnings.add("Some lines stand outside any record, and were left out.");
  }
  if (records.length === 0 && text.trim()) throw damaged("it holds no RIS record");
  return records.flatMap((fields) => {
    const title = fields.get("title")?.shift() || "Untitled";
    return referenceBlocks(
      title,
      Array.from(fields, ([name, all]) => [name, all.join("; ")]),
    );
  });
}
