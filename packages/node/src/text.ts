import { isUtf8 } from "node:buffer";

/** How one file's bytes and text map to each other. A byte-order mark is part of the text, and so it survives. */
export interface Codec {
  name: string;
  /** The name is the detector's best guess, which may be wrong for a file with few non-ASCII characters. */
  isGuess: boolean;
  decode(bytes: Uint8Array): string;
  encode(text: string): Buffer;
  /** Decodes a stream, whose chunks may end inside a character. It drops a byte-order mark. */
  decoder(): { write(bytes: Buffer): string };
}

/** Who says what a file's encoding is. */
export interface EncodingChoice {
  /** A call's argument, which holds whatever the bytes look like. */
  argument?: string;
  /** The app's setting, which holds for files that are not Unicode. */
  setting?: string;
}

/** A file's text, without its byte-order mark and with its line ends as they are. */
export interface DecodedText {
  text: string;
  codec: Codec;
}

/** What the detector may answer, and the codec for each. Rarer encodings would win short files by chance. */
const CANDIDATES: Record<string, string> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp949: "cp949",
  cp932: "cp932",
  "euc-jp": "euc-jp",
  // GB18030 can spell any character, so under a wrong guess it would write Korean that no other program reads.
  gb18030: "gbk",
  big5: "big5",
  "windows-1251": "windows-1251",
  "windows-1252": "windows-1252",
};

const SAMPLE_BYTES = 200_000;
/** A word or two fits several encodings about as well. Those that most users have win such a tie. */
const TIE = 0.04;
const COMMONEST = ["cp949", "windows-1252"];

/** Most runs need no other, and so never load iconv-lite. */
const UTF8: Codec = {
  name: "utf-8",
  isGuess: false,
  decode: (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString(),
  encode: (text) => Buffer.from(text),
  decoder() {
    const decoder = new TextDecoder();
    return { write: (bytes) => decoder.decode(bytes, { stream: true }) };
  },
};

/** The byte-order mark, as a character. */
export const BOM = "\ufeff";

/** The text of a file in any common encoding, or undefined if its bytes are not text. */
export async function decodeText(bytes: Uint8Array, choice: EncodingChoice = {}): Promise<DecodedText | undefined> {
  const codec = await codecFor(bytes, choice);
  if (!codec) return undefined;
  const text = codec.decode(bytes);
  return { text: text.startsWith(BOM) ? text.slice(1) : text, codec };
}

/** The codec for a file, or undefined if its bytes are not text. */
export async function codecFor(
  bytes: Uint8Array,
  { argument, setting }: EncodingChoice = {},
): Promise<Codec | undefined> {
  if (argument) return codecNamed(argument);
  const legacy = setting ? await codecNamed(setting) : undefined;
  // Nearly every file ends here, and never pays for loading the detector's models.
  if (isUtf8(bytes) && hasFewNuls(bytes)) return codecNamed("utf-8");
  const found = await detect(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  if (!found) return undefined;
  const name = found === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : (CANDIDATES[found] ?? found);
  if (name.startsWith("utf")) return codecNamed(name);
  return legacy ?? { ...(await codecNamed(name)), isGuess: true };
}

async function detect(bytes: Buffer): Promise<string | undefined> {
  const isWide = bytes.includes(0) || /^(fffe|feff)/.test(bytes.toString("hex", 0, 2));
  const sample = isWide ? bytes : withoutLongAscii(bytes);
  // UTF-8 with a damaged byte loses only that one.
  const beyondAscii = sample.toString("utf8", 0, SAMPLE_BYTES).match(/\P{ASCII}/gu) ?? [];
  if (!isWide && beyondAscii.filter((each) => each === "\ufffd").length < beyondAscii.length / 4) return "utf-8";
  const { detectAll } = await import("jschardet");
  const guesses = detectAll(sample, { detectEncodings: Object.keys(CANDIDATES) });
  const close = guesses.filter(({ confidence }) => confidence > (guesses[0]?.confidence ?? 0) - TIE);
  const names = close.map(({ encoding }) => encoding?.toLowerCase());
  return COMMONEST.find((name) => names.includes(name)) ?? names[0];
}

/** The detector would take any file that is mostly English for Windows-1252. */
function withoutLongAscii(bytes: Buffer): Buffer {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 100);
  const text = bytes.toString("latin1", from, from + SAMPLE_BYTES);
  return Buffer.from(
    text.replace(/\p{ASCII}{17,}/gu, (run) => `${run.slice(0, 8)} ${run.slice(-8)}`),
    "latin1",
  );
}

/** Binary files and UTF-16 can be valid UTF-8 too, but they are full of NULs. A log or a script may hold a stray one. */
function hasFewNuls(bytes: Uint8Array): boolean {
  let allowance = bytes.length / 32;
  for (let at = bytes.indexOf(0); at >= 0 && allowance >= 0; at = bytes.indexOf(0, at + 1)) allowance--;
  return allowance >= 0;
}

/** The codec of any encoding that iconv-lite knows. It throws for any other name. */
export async function codecNamed(name: string): Promise<Codec> {
  if (name === UTF8.name) return UTF8;
  const { default: iconv } = await import("iconv-lite");
  const isKnown: boolean = iconv.encodingExists(name);
  if (!isKnown) throw new Error(`"${name}" is not a known encoding. Use one such as utf-8, cp949 or utf-16le.`);
  return {
    name,
    isGuess: false,
    decode: (bytes) => iconv.decode(bytes, name, { stripBOM: false }),
    encode: (text) => iconv.encode(text, name, { addBOM: false }),
    decoder: () => iconv.getDecoder(name),
  };
}

/** The first character of the text that the encoding cannot hold, if there is one. */
export function unencodable(text: string, codec: Codec): string | undefined {
  const survives = (piece: string): boolean => codec.decode(codec.encode(piece)) === piece;
  return survives(text) ? undefined : [...new Set(text)].find((character) => !survives(character));
}
