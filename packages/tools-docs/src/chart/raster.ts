import type { Document } from "../model/document.js";
import { escapeHtml } from "../render/html-inline.js";
import { imagesOf, type Picture, pictureOf } from "../report/images.js";
import { fontNames } from "../theme/fonts.js";
import { eastAsianLanguage } from "../theme/language.js";

/** Twice the size stays sharp in print. */
const SCALE = 2;
const MAX_SIDE = 4000;

/** Draws an SVG or WebP picture as a PNG. */
export async function toPng({ data, type, width, height }: Picture): Promise<Buffer> {
  const { createCanvas, loadImage, GlobalFonts } = await import("@napi-rs/canvas");
  const scale = Math.min(type === "svg" ? SCALE : 1, MAX_SIDE / Math.max(width, height));
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const svg =
    type === "svg" &&
    withOneFont(
      data.toString(),
      GlobalFonts.families.map(({ family }) => family),
    );
  const image = await loadImage(svg ? resized(svg, { width, height }, across, down) : data);
  const canvas = createCanvas(across, down);
  canvas.getContext("2d").drawImage(image, 0, 0, across, down);
  return canvas.encode("png");
}

/** The library draws no text in a font that it lacks, and takes no list of fonts. So all text gets one that it has. */
function withOneFont(svg: string, installed: readonly string[]): string {
  const { latin, eastAsian } = fontNames({ name: "Arial", serif: false });
  const isEastAsian = eastAsianLanguage(svg) !== undefined;
  // The first font that is installed may hold only symbols.
  const others = [...(isEastAsian ? [/Sans CJK/, /CJK/] : []), /Sans$/, /./].flatMap((kind) =>
    installed.filter((name) => kind.test(name)),
  );
  const named = (isEastAsian ? eastAsian : [...latin, ...eastAsian]).find((name) => installed.includes(name));
  const font = ` font-family="${escapeHtml(named ?? others[0] ?? "")}"`;
  return svg
    .replace(/\sfont-family=("[^"]*"|'[^']*')|font-family:(?:&\w+;|[^;"}])*;?/g, "")
    .replace(/<svg(?=\s)/, (tag) => tag + font);
}

/** The library draws an SVG at the size that its root names. */
function resized(svg: string, size: { width: number; height: number }, across: number, down: number): Buffer {
  const root = (tag: string): string => {
    const box = /\sviewBox=/.test(tag) ? "" : ` viewBox="0 0 ${size.width} ${size.height}"`;
    const rest = tag.slice("<svg".length).replace(/\s(width|height)=("[^"]*"|'[^']*')/g, "");
    return `<svg width="${across}" height="${down}"${box}${rest}`;
  };
  return Buffer.from(svg.replace(/<svg\s[^>]*>/, root));
}

/** A copy of the document with only those kinds of picture that every version of Office shows. */
export async function withOfficePictures<Source extends Document>(source: Source): Promise<Source> {
  if (imagesOf(source).length === 0) return source;
  const document = structuredClone(source);
  for (const image of imagesOf(document)) {
    const picture = pictureOf(image);
    if (picture?.type !== "svg" && picture?.type !== "webp") continue;
    const png = await toPng(picture).catch((cause) => {
      throw new Error(`The image "${image.alt}" could not be drawn. Save it as PNG or JPEG.`, { cause });
    });
    image.width ??= picture.width;
    image.src = `data:image/png;base64,${png.toString("base64")}`;
  }
  return document;
}
