import { isUtf8 } from "node:buffer";
import { usageError } from "./exit.js";
import { printError } from "./output/plain-text.js";

/** Code pages that the Encoding Standard knows by another name. */
const LABELS: Record<string, string> = { cp932: "shift_jis", cp936: "gbk", cp949: "euc-kr", cp950: "big5" };

/** Reads UTF-8, UTF-16 with a byte-order mark, or `legacy`, by default what Korean Windows saves as "ANSI". */
export async function pipedText(bytes: Buffer, legacy = "cp949"): Promise<string> {
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  // Node's own decoder lacks most of CP949's syllables.
  const { legacyHookDecode, normalizeEncoding } = await import("@exodus/bytes/encoding.js");
  const encoding = normalizeEncoding(LABELS[legacy.toLowerCase()] ?? legacy);
  if (!encoding) throw usageError(`Piped input cannot be read as ${legacy}. Pipe UTF-8, or name its file instead.`);
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes("\0")) {
    throw usageError("The piped input is not text, or is UTF-16 with no byte-order mark. Name its file instead.");
  }
  if (text.includes("\ufffd")) {
    printError(`Warning: Some piped input is neither UTF-8 nor ${legacy}. Name its encoding in files.encoding.`);
  }
  return text;
}
