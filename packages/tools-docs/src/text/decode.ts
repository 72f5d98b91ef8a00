import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { documentError } from "../document-error.js";

/** What the detector may answer. Given Chinese or Cyrillic too, it takes short Korean and French files for those. */
const detectEncodings = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp932", "windows-1252"];

export interface Decoded {
  /** Its lines end in `\n`. */
  text: string;
  warnings: string[];
}

/** A file's text, or undefined if it is binary. `legacy` names the encoding of files that are not Unicode. */
export async function decodeText(data: Buffer, legacy: string | undefined): Promise<Decoded | undefined> {
  if (legacy && !iconv.encodingExists(legacy)) {
    throw documentError("unsupported", `"${legacy}" is not a known encoding. Use one such as cp949 or windows-1252.`);
  }
  const isPlain = isUtf8(data) && !data.includes(0);
  const found = isPlain ? "utf-8" : (await import("jschardet")).detect(data, { detectEncodings }).encoding;
  if (!found) return undefined;
  const isUnicode = isUtf8(data) || /^utf-16/i.test(found);
  const text = iconv.decode(data, isUnicode ? found : (legacy ?? found)).replace(/\r\n?/g, "\n");
  const guess = `Read as ${found.toLowerCase()}. If the text looks wrong, set encoding.`;
  return { text, warnings: isUnicode || legacy ? [] : [guess] };
}
