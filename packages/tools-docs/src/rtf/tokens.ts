import iconv from "iconv-lite";

export type Token = { word: string; value?: number } | { text: string } | "{" | "}";

const TOKEN = /\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([\da-f]{2})|\\([\s\S])|([{}])|[\r\n]+|([^\\{}\r\n]+)/iy;
const SYMBOLS: Record<string, string | undefined> = { "~": " ", _: "-", "-": "" };
/** The code page of each character set that a font may name. */
const CODE_PAGES: Record<number, number | undefined> = {
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};

/** The tokens of an RTF file. Its text is decoded by the code page of its font, or from `\u` with its stand-in dropped. */
export function* tokensOf(data: Buffer): Generator<Token> {
  const source = data.toString("latin1");
  const pattern = new RegExp(TOKEN);
  const fonts = new Map<number | undefined, number | undefined>();
  const outer: (typeof group)[] = [];
  let group: { font?: number; standIn: number } = { standIn: 1 };
  let [codePage, defaultFont, skipped, bytes] = [1252, 0, 0, ""];

  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const [, word, digits, hex, symbol, brace, plain] = match;
    const literal = hex
      ? String.fromCharCode(Number.parseInt(hex, 16))
      : (plain ?? (/[\\{}]/.test(symbol ?? "") ? symbol : undefined));
    if (literal !== undefined) {
      bytes += literal.slice(skipped);
      skipped = Math.max(skipped - literal.length, 0);
      continue;
    }
    if (!word && !symbol && !brace) continue;
    // The two bytes of one Korean letter come as two escapes, so text is decoded only where it ends.
    const encoding = `cp${fonts.get(group.font ?? defaultFont) ?? codePage}`;
    if (bytes)
      yield { text: iconv.decode(Buffer.from(bytes, "latin1"), iconv.encodingExists(encoding) ? encoding : "cp1252") };
    [bytes, skipped] = ["", 0];

    const value = digits === undefined ? undefined : Number(digits);
    if (brace === "{") outer.push({ ...group });
    else if (brace) group = outer.pop() ?? group;
    else if (word === "f") group.font = value;
    else if (word === "deff") defaultFont = value ?? 0;
    else if (word === "fcharset") fonts.set(group.font, CODE_PAGES[value ?? 0]);
    else if (word === "ansicpg") codePage = value ?? codePage;
    else if (word === "uc") group.standIn = Math.max(value ?? 1, 0);
    else if (word === "bin") pattern.lastIndex += Math.max(value ?? 0, 0);

    if (brace) yield brace as Token;
    else if (word === "u") {
      skipped = group.standIn;
      yield { text: String.fromCharCode(value ?? 0) };
    } else if (word) yield { word, value };
    else if (symbol === "*") yield { word: "*" };
    else yield /[\r\n]/.test(symbol ?? "") ? { word: "par" } : { text: SYMBOLS[symbol ?? ""] ?? "" };
  }
}
