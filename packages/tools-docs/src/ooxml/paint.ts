import { type Markup, xml } from "./markup.js";

/** Six hex digits, or a colour of the file's theme such as `accent1`. `tx1 20` is that colour at 20% opacity. */
export type Paint = string;

export function color(paint: Paint): Markup {
  const [name = "", opacity] = paint.split(" ");
  const tag = /^[\dA-F]{6}$/i.test(name) ? "srgbClr" : "schemeClr";
  return xml`<a:${tag} val="${name}">${opacity && xml`<a:alpha val="${Number(opacity) * 1000}"/>`}</a:${tag}>`;
}

export const fill = (paint: Paint | undefined): Markup =>
  paint ? xml`<a:solidFill>${color(paint)}</a:solidFill>` : xml`<a:noFill/>`;

export const EMU_PER_POINT = 12_700;

/** Office's unit of length, from points. */
export const emu = (points: number): number => Math.round(points * EMU_PER_POINT);

/** A line, or no line. Table cells name the element after the edge. */
export const stroke = (paint: Paint | undefined, points = 0.75, tag = "ln"): Markup =>
  xml`<a:${tag} w="${emu(points)}">${fill(paint)}</a:${tag}>`;
