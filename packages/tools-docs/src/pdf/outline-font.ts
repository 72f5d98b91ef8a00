// A font made of the outlines of an installed one, so that a field looks the same in a viewer that has no such font.
import { degrees, drawSvgPath, type PDFDocument, PDFHexString, rgb } from "@cantoo/pdf-lib";
import { convertSVGTextToPath, createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { installedEastAsianFonts } from "../chart/raster.js";
import { escapeHtml } from "../render/html-inline.js";
import type { FormFont } from "./form-font.js";

/** A font of this kind gives each character one byte. */
const MAX_GLYPHS = 255;
const EM = 1000;
/** No font has it, so it shows what a font draws for a character that it lacks. */
const MISSING = "\u{10fffd}";

function outlineOf(character: string, family: string): string {
  const text = `<text x="0" y="0" font-size="${EM}" font-family="${escapeHtml(family)}">${escapeHtml(character)}</text>`;
  const svg = convertSVGTextToPath(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${EM}" height="${EM}">${text}</svg>`,
  );
  return / d="([^"]*)"/.exec(svg.toString())?.[1] ?? "";
}

const hex = (code: number): string => code.toString(16).padStart(2, "0");

/** Undefined if no installed font has all the characters. */
export function outlineFont(file: PDFDocument, text: string): Omit<FormFont, "heightAtSize"> | undefined {
  const characters = [...new Set(` ${text.replace(/\s/g, "")}`)];
  const hasAll = (family: string): boolean => {
    const missing = ["", outlineOf(MISSING, family)];
    return characters.slice(1).every((character) => !missing.includes(outlineOf(character, family)));
  };
  const family = characters.length <= MAX_GLYPHS && installedEastAsianFonts(GlobalFonts.families).find(hasAll);
  if (!family) return undefined;

  const { context } = file;
  const ruler = Object.assign(createCanvas(1, 1).getContext("2d"), { font: `${EM}px "${family}"` });
  const widths = characters.map((character) => Math.round(ruler.measureText(character).width));
  const glyphs = characters.map((character, code) => {
    const style = {
      x: 0,
      y: 0,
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
