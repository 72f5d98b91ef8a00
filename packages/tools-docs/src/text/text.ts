import type { FormatName } from "../formats/names.js";
import type { Block } from "../model/block.js";
import { paragraph } from "../model/build.js";
import type { Source } from "../read/source.js";
import type { Decoded } from "./decode.js";

const TEXT_FORMATS = ["html", "csv", "bibtex", "ris"] as const;
type TextFormat = Extract<FormatName, (typeof TEXT_FORMATS)[number] | "text">;

const SIGNS: [TextFormat, RegExp][] = [
  ["html", /^(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype html|html|head|meta|body|table)\b/is],
  ["bibtex", /^(?:%.*\n\s*)?@\w+\s*\{[^\s,]+,/],
  ["ris", /^TY {1,2}- /],
];
/** Files whose layout means something, and which so keep it. */
const VERBATIM = /^(md|markdown|json|jsonl|xml|ya?ml|toml|ini|log|tex)$/;

/** The format that a file's name gives it, or else the one that its first lines show. */
export function textFormat(text: string, named: string | undefined, extension: string): TextFormat {
  const known = TEXT_FORMATS.find((format) => format === named);
  if (known) return known;
  if (VERBATIM.test(extension)) return "text";
  const start = text.slice(0, 2048).trimStart();
  const shown = SIGNS.find(([, sign]) => sign.test(start))?.[0];
  // Excel saves "Unicode text" with tabs as .txt, and many systems export CSV under the name .xls.
  const isTable = extension.startsWith("xls") ? /^.+[,;\t].*\n.+[,;\t]/m.test(start) : /^.+\t.*\n.+\t/.test(start);
  return shown ?? (isTable ? "csv" : "text");
}

export async function openText(format: TextFormat, decoded: Decoded, extension: string): Promise<Source> {
  const { text } = decoded;
  const warnings = new Set(decoded.warnings);
  switch (format) {
    case "csv":
      return {
        blocks: (await import("./csv.js")).readCsv(text, warnings),
        warnings,
        outline: async () => [`A table of ${lineCount(text)} lines. data_pivot can filter it and add it up.`],
      };
    case "html":
      return { blocks: (await import("../html/read/html.js")).readHtml(text), warnings };
    case "bibtex":
      return { blocks: (await import("./bibtex.js")).readBibtex(text, warnings), warnings };
    case "ris":
      return { blocks: (await import("./ris.js")).readRis(text, warnings), warnings };
    case "text":
      return { blocks: readPlain(text, extension), warnings };
  }
}

function lineCount(text: string): number {
  let count = text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function readPlain(text: string, extension: string): Block[] {
  if (!text.trim()) return [];
  if (VERBATIM.test(extension)) return [{ type: "code", language: extension, text: text.trimEnd() }];
  return text
    .split(/\n[ \t]*\n/)
    .flatMap((lines) => (lines.trim() ? [paragraph(lines.replace(/^\n+/, "").trimEnd())] : []));
}
