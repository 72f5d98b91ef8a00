import { isUtf8 } from "node:buffer";

/** What the detector may answer. Rarer encodings would win short texts by chance. */
const CANDIDATES = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp932", "gb18030", "big5", "windows-1252"];

/** The encoding of the bytes, or undefined if they are not text. `setting` holds for all that is not Unicode. */
export async function detectEncoding(bytes: Uint8Array, setting?: string): Promise<string | undefined> {
  if (isUtf8(bytes) && !bytes.includes(0)) return "utf-8";
  const { detect } = await import("jschardet");
  const found = detect(bytes, { detectEncodings: CANDIDATES }).encoding?.toLowerCase();
  return found?.startsWith("utf") ? found : (setting ?? found);
}

export async function codecNamed(
  name: string,
): Promise<{ decode(bytes: Uint8Array): string; encode(text: string): Buffer }> {
  const { default: iconv } = await import("iconv-lite");
  const isKnown: boolean = iconv.encodingExists(name);
  if (!isKnown) throw new Error(`"${name}" is not a known encoding. Use one such as utf-8, cp949 or utf-16le.`);
  return { decode: (bytes) => iconv.decode(bytes, name), encode: (text) => iconv.encode(text, name) };
}

/** The text of a file, without its byte-order mark. */
export async function decode(bytes: Uint8Array, name: string, setting?: string): Promise<string> {
  const encoding = await detectEncoding(bytes, setting);
  if (!encoding) throw new Error(`${name} is not a text file. If it is a document, use document_read.`);
  return (await codecNamed(encoding)).decode(bytes);
}
