// A font made of the outlines of an installed one, so that a field looks the same in a viewer that has no such font.
import { degrees, drawSvgPath, type PDFDocument, type PDFFont, PDFHexString, rgb } from "@cantoo/pdf-lib";
import { createCanvas, GlobalFonts, SvgExportFlag } from "@napi-rs/canvas";
import { fontNames } from "../theme/fonts.js";

/** What the library asks of a font when it draws a field. */
export type FormFont = Pick<PDFFont, "name" | "ref" | "encodeText" | "widthOfTextAtSize" | "heightAtSize">;

/** A font of this kind gives each character one byte. */
const MAX_GLYPHS = 255;
const EM = 1000;
/** Of a collection such as Noto's, the canvas sees only the first font, which has the letters of all. */
const FAMILIES = [
  ...fontNames({ name: "Arial", serif: false }).eastAsian,
  "Noto Sans CJK JP",
  "Microsoft YaHei",
  "Yu Gothic",
];
/** No font has it, so it shows what a font draws for a character that it lacks. */
const MISSING = "\u{10fffd}";

/** As an SVG path, whose baseline lies one em down. */
function outlineOf(character: string, family: string): string {
  const canvas = createCanvas(2 * EM, 2 * EM, SvgExportFlag.ConvertTextToPaths);
  Object.assign(canvas.getContext("2d"), { font: `${EM}px "${family}"` }).fillText(character, 0, EM);
  return / d="([^"]*)"/.exec(canvas.getContent().toString())?.[1] ?? "";
}

const hex = (code: number): string => code.toString(16).padStart(2, "0");

/** Undefined if no installed font has all the characters. */
export function outlineFont(file: PDFDocument, text: string): Omit<FormFont, "heightAtSize"> | undefined {
  const characters = [...new Set(` ${text.replace(/\s/g, "")}`)];
  const hasAll = (family: string): boolean => {
    const missing = ["", outlineOf(MISSING, family)];
    return characters.slice(1).every((character) => !missing.includes(outlineOf(character, family)));
  };
  const family = characters.length <= MAX_GLYPHS && FAMILIES.find((name) => GlobalFonts.has(name) && hasAll(name));
  if (!family) return undefined;

  const { context } = file;
  const ruler = Object.assign(createCanvas(1, 1).getContext("2d"), { font: `${EM}px "${family}"` });
  const widths = characters.map((character) => Math.round(ruler.measureText(character).width));
  const glyphs = characters.map((character, code) => {
    const style = {
      x: 0,
      y: EM,
      scale: 1,
      rotate: degrees(0),
      color: rgb(0, 0, 0),
      borderColor: undefined,
      borderWidth: 0,
    };
    const path = code > 0 ? drawSvgPath(outlineOf(character, family), style).join("\n") : "";
    return [`g${code}`, context.register(context.flateStream(`${widths[code]} 0 d0\n${path}`))] as const;
  });
  const meanings = characters.map(
    (one, code) => `1 beginbfchar <${hex(code)}> <${Buffer.from(one, "utf16le").swap16().toString("hex")}> endbfchar`,
  );
  const map = [
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapType 2 def",
    "1 begincodespacerange <00> <ff> endcodespacerange",
    ...meanings,
    "endcmap CMapName currentdict /CMap defineresource pop end end",
  ];
  const ref = context.register(
    context.obj({
      Type: "Font",
      Subtype: "Type3",
      FontBBox: [0, -EM / 4, EM, EM],
      FontMatrix: [1 / EM, 0, 0, 1 / EM, 0, 0],
      CharProcs: Object.fromEntries(glyphs),
      Encoding: { Differences: [0, ...glyphs.map(([name]) => name)] },
      FirstChar: 0,
      LastChar: characters.length - 1,
      Widths: widths,
      ToUnicode: context.register(context.flateStream(map.join("\n"))),
    }),
  );
  const codesOf = (shown: string): number[] =>
    Array.from(shown, (character) => Math.max(characters.indexOf(character), 0));
  return {
    name: "Outlines",
    ref,
    encodeText: (shown) => PDFHexString.of(codesOf(shown).map(hex).join("")),
    widthOfTextAtSize: (shown, size) =>
      (codesOf(shown).reduce((sum, code) => sum + (widths[code] ?? 0), 0) * size) / EM,
  };
}
