import { isUtf8 } from "node:buffer";

/** What Korean Windows saves as "ANSI". A detector would not do: it takes English with a few Korean words for Latin. */
const ASSUMED_ENCODING = "cp949";
const UTF16_MARKS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/** A file's text, without its byte-order mark. */
export interface Decoded {
  text: string;
  encoding: string;
  /** Neither the file nor the user named the encoding. */
  isAssumed: boolean;
  /** More text for the same file, or undefined if its encoding cannot hold it. */
  encode(text: string): Uint8Array | undefined;
}

/** Reads UTF-8, UTF-16 where a byte-order mark says so, and anything else in the `legacy` encoding. */
export async function decode(bytes: Uint8Array, legacy?: string): Promise<Decoded> {
  if (isUtf8(bytes)) return asUtf8(bytes);
  const marked = UTF16_MARKS[Buffer.from(bytes.subarray(0, 2)).toString("hex")];
  const encoding = marked ?? legacy ?? ASSUMED_ENCODING;
  const { default: iconv } = await import("iconv-lite");
  const isKnown: boolean = iconv.encodingExists(encoding);
  if (!isKnown) throw new Error(`"${encoding}" is not a known encoding, as cp949 is`);

  const text = iconv.decode(bytes, encoding);
  // UTF-8 with a damaged byte loses only that one.
  if (!marked && text.includes("\ufffd")) return asUtf8(bytes);
  return {
    text,
    encoding,
    isAssumed: !marked && !legacy,
    encode(more) {
      const encoded = iconv.encode(more, encoding);
      return iconv.decode(encoded, encoding) === more ? encoded : undefined;
    },
  };
}

const asUtf8 = (bytes: Uint8Array): Decoded => ({
  text: new TextDecoder().decode(bytes),
  encoding: "utf-8",
  isAssumed: false,
  encode: (more) => Buffer.from(more),
});
