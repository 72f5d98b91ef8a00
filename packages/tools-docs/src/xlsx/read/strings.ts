import { damaged } from "../../document-error.js";
import type { TextRun } from "../../model/inline.js";
import type { Zip } from "../../ooxml/zip.js";
import { markedCell } from "../../read/runs.js";
import { runCollector } from "./rich-text.js";

type StoredText = ReturnType<typeof markedCell>;

/** The text that cells share. It is unpacked only as far as the rows so far need it. */
export interface SharedStrings {
  loadThrough(index: number): Promise<void>;
  at(index: number): StoredText;
}

const PLAIN_STRING = /<si><t(?: xml:space="preserve")?>([^<&\r]*)<\/t><\/si>/g;

/** Excel writes characters that XML cannot hold as `_x000D_`. */
export function unescapeText(text: string): string {
  if (!text.includes("_x") && !text.includes("\r")) return text;
  const decode = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  return text.replace(/_x([\dA-Fa-f]{4})_/g, decode).replace(/\r+\n?/g, "\n");
}

export const storedText = (runs: TextRun[]): StoredText =>
  markedCell(runs.map((run) => ({ ...run, text: unescapeText(run.text) })));

export function sharedStrings(zip: Zip, name: string | undefined): SharedStrings {
  const strings: StoredText[] = [];
  const runs = runCollector();
  let inText = false;
  let inPhonetic = false;
  const scan = name
    ? zip.scan(name, {
        open(element, attributes) {
          runs.open(element, attributes);
          if (element === "t") inText = !inPhonetic;
          else if (element === "rPh") inPhonetic = true;
        },
        text(text) {
          if (inText) runs.text(text);
        },
        close(element) {
          inText = false;
          if (element === "rPh") inPhonetic = false;
          if (element === "si") strings.push(storedText(runs.take()));
        },
        shortcut: { pattern: PLAIN_STRING, hear: (match) => strings.push(unescapeText(match[1] ?? "")) },
      })
    : undefined;
  return {
    async loadThrough(index) {
      while (scan && strings.length <= index && !(await scan.next()).done);
    },
    at(index) {
      const text = strings[index];
      if (text === undefined) throw damaged("a cell points at text that the file does not hold");
      return text;
    },
  };
}
