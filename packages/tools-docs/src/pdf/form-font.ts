import { type PDFDocument, PDFHexString, type PDFRef, PDFString, StandardFonts } from "@cantoo/pdf-lib";
import iconv from "iconv-lite";
import { type FormFont, outlineFont } from "./outline-font.js";

/** For a machine with no East Asian font: those that a PDF may name without holding them. The viewer supplies one. */
const EAST_ASIAN = [
  {
    name: "HYGoThic-Medium",
    map: "UniKS-UCS2-H",
    ordering: "Korea1",
    supplement: 1,
    encoding: "cp949",
    script: /\p{sc=Hangul}/u,
  },
  {
    name: "HeiseiKakuGo-W5",
    map: "UniJIS-UCS2-H",
    ordering: "Japan1",
    supplement: 2,
    encoding: "cp932",
    script: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  },
  { name: "STSong-Light", map: "UniGB-UCS2-H", ordering: "GB1", supplement: 2, encoding: "gbk", script: /\p{sc=Han}/u },
];
/** In thousandths of the font size. */
const [NARROW, WIDE, ASCENT, DESCENT] = [600, 1000, 880, -120];

const heightAtSize = (size: number, { descender = true } = {}): number =>
  ((ASCENT - (descender ? DESCENT : 0)) * size) / 1000;

/** A font that has every character of a text, or undefined if there is none. */
export function fontFor(file: PDFDocument, text: string): FormFont | undefined {
  const fits = (encoding: string): boolean => iconv.decode(iconv.encode(text, encoding), encoding) === text;
  if (fits("cp1252")) return file.embedStandardFont(StandardFonts.Helvetica);
  const outlined = outlineFont(file, text);
  if (outlined) return { ...outlined, heightAtSize };
  const font = [...EAST_ASIAN.filter(({ script }) => script.test(text)), ...EAST_ASIAN].find(({ encoding }) =>
    fits(encoding),
  );
  return (
    font && {
      name: font.name,
      ref: describe(file, font),
      encodeText: (shown) => PDFHexString.of(Buffer.from(shown, "utf16le").swap16().toString("hex")),
      widthOfTextAtSize: (shown, size) =>
        [...shown].reduce((sum, one) => sum + (one <= "~" ? NARROW : WIDE), 0) * (size / 1000),
      heightAtSize,
    }
  );
}

function describe({ context }: PDFDocument, { name, map, ordering, supplement }: (typeof EAST_ASIAN)[number]): PDFRef {
  const metrics = {
    FontBBox: [0, DESCENT, WIDE, ASCENT],
    ItalicAngle: 0,
    Ascent: ASCENT,
    Descent: DESCENT,
    CapHeight: ASCENT,
    StemV: 80,
  };
  const glyphs = context.obj({
    Type: "Font",
    Subtype: "CIDFontType0",
    BaseFont: name,
    CIDSystemInfo: { Registry: PDFString.of("Adobe"), Ordering: PDFString.of(ordering), Supplement: supplement },
    FontDescriptor: context.register(context.obj({ Type: "FontDescriptor", FontName: name, Flags: 4, ...metrics })),
    DW: WIDE,
    // In each of these collections, ASCII comes first.
    W: [1, 95, NARROW],
  });
  return context.register(
    context.obj({
      Type: "Font",
      Subtype: "Type0",
      BaseFont: name,
      Encoding: map,
      DescendantFonts: [context.register(glyphs)],
    }),
  );
}
