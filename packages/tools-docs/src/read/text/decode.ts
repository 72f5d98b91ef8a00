import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { documentError } from "../../document-error.js";

/** What the detector may answer, and the codec for each. Rarer encodings would win short files by chance. */
const CODECS: Record<string, string> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp949: "cp949",
  cp932: "cp932",
  "euc-jp": "euc-jp",
  gb18030: "gb18030",
  big5: "big5",
  "windows-1251": "windows-1251",
  "windows-1252": "windows-1252",
};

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
  const found = isUtf8(data) && !data.includes(0) ? "utf-8" : await detect(data);
  if (!found) return undefined;
  const isUnicode = found.startsWith("utf");
  const encoding = isUnicode ? found : (legacy ?? found);
  const text = iconv.decode(data, encoding).replace(/\r\n?/g, "\n");
  const isGuess = !isUnicode && !legacy;
  return { text, warnings: isGuess ? [`Read as ${encoding}. If the text looks wrong, set encoding.`] : [] };
}

async function detect(data: Buffer): Promise<string | undefined> {
  const found = (await import("jschardet")).detect(data, { detectEncodings: Object.keys(CODECS) }).encoding;
  return found ? (CODECS[found.toLowerCase()] ?? found) : undefined;
}
