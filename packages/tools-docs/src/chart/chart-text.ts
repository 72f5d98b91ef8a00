import { type Markup, xml } from "../ooxml/markup.js";
import { fill, type Paint } from "../ooxml/paint.js";

export interface ChartLook {
  text: Paint;
  muted: Paint;
  grid: Paint;
  page: Paint;
  series: Paint[];
  /** In points. */
  size: number;
  /** That of the chart, in points, where it is known. */
  width?: number;
  font?: string;
  /** On a sheet, a chart needs a background and an edge of its own. */
  framed?: boolean;
}

/** One setting of a chart. */
export const val = (name: string, value: string | number | boolean): Markup =>
  xml`<c:${name} val="${typeof value === "boolean" ? Number(value) : value}"/>`;

function font({ size, font }: ChartLook, paint: Paint, isTitle = false): Markup {
  const faces = font && xml`<a:latin typeface="${font}"/><a:ea typeface="${font}"/>`;
  const properties = xml`sz="${Math.round(size * (isTitle ? 120 : 100))}" b="${Number(isTitle)}"`;
  return xml`<a:pPr><a:defRPr ${properties}>${fill(paint)}${faces}</a:defRPr></a:pPr>`;
}

export const textStyle = (look: ChartLook, paint: Paint, layout?: Markup): Markup =>
  xml`<c:txPr><a:bodyPr${layout}/><a:lstStyle/><a:p>${font(look, paint)}<a:endParaRPr/></a:p></c:txPr>`;

export function title(text: string | undefined, look: ChartLook, isMain = false): Markup | undefined {
  if (!text) return undefined;
  const paragraph = xml`<a:p>${font(look, isMain ? look.text : look.muted, isMain)}<a:r><a:t>${text}</a:t></a:r></a:p>`;
  return xml`<c:title><c:tx><c:rich><a:bodyPr/><a:lstStyle/>${paragraph}</c:rich></c:tx>${val("overlay", false)}</c:title>`;
}
