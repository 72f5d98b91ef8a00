import { damaged } from "../../document-error.js";
import type { Zip } from "../../ooxml/zip.js";

/** The text that cells share. It is unpacked only as far as the rows so far need it. */
export interface SharedStrings {
  loadThrough(index: number): Promise<void>;
  at(index: number): string;
}

const PLAIN_STRING = /<si><t(?: xml:space="preserve")?>([^<&\r]*)<\/t><\/si>/g;

/** Excel writes characters that XML cannot hold as `_x000D_`. */
export function unescapeText(text: string): string {
  if (!text.includes("_x") && !text.includes("\r")) return text;
  const decode = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  return text.replace(/_x([\dA-Fa-f]{4})_/g, decode).replace(/\r+\n?/g, "\n");
}

export function sharedStrings(zip: Zip, name: string | undefined): SharedStrings {
  const strings: string[] = [];
  let current = "";
  let inText = false;
  let inPhonetic = false;
  const scan = name
    ? zip.scan(name, {
        open(element) {
          if (element === "t") inText = !inPhonetic;
          else if (element === "rPh") inPhonetic = true;
        },
        text(text) {
          if (inText) current += text;
        },
        close(element) {
          inText = false;
          if (element === "rPh") inPhonetic = false;
          if (element !== "si") return;
          strings.push(unescapeText(current));
          current = "";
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
