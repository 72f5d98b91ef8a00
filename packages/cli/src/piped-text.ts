import { isUtf8 } from "node:buffer";
import { usageError } from "./exit.js";
import { printError } from "./output/plain-text.js";

/** What Korean Windows saves as "ANSI". */
const ASSUMED_ENCODING = "cp949";
/** Code pages that the Encoding Standard knows by another name. */
const LABELS: Record<string, string> = { cp932: "shift_jis", cp936: "gbk", cp949: "euc-kr", cp950: "big5" };

/** Reads UTF-8, UTF-16 where a byte-order mark says so, and anything else in the `legacy` encoding. */
export async function pipedText(bytes: Buffer, legacy = ASSUMED_ENCODING): Promise<string> {
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  // Node's own decoder lacks most of CP949's syllables.
  const { getBOMEncoding, legacyHookDecode, normalizeEncoding } = await import("@exodus/bytes/encoding.js");
  if (getBOMEncoding(bytes)) return legacyHookDecode(bytes, "utf-8");
  if (bytes.includes(0)) {
    throw usageError("The piped input is not text, or is UTF-16 with no byte-order mark. Name its file instead.");
  }
  const encoding = normalizeEncoding(LABELS[legacy.toLowerCase()] ?? legacy);
  if (!encoding) throw usageError(`Piped input cannot be read as ${legacy}. Pipe UTF-8, or name its file instead.`);

  const inLegacy = (part: Buffer): string | undefined => {
    const text = legacyHookDecode(part, encoding);
    return text.includes("\ufffd") ? undefined : text;
  };
  // A diff may hold files of both encodings.
  const lineByLine = (): string =>
    bytes
      .toString("latin1")
      .split("\n")
      .map((line) => Buffer.from(line, "latin1"))
      .map((line) => (isUtf8(line) ? undefined : inLegacy(line)) ?? line.toString())
      .join("\n");

  const text = inLegacy(bytes) ?? lineByLine();
  if (text.includes("\ufffd")) {
    printError(`Warning: Some piped input is neither UTF-8 nor ${legacy}. Name its encoding in files.encoding.`);
  }
  return text;
}
