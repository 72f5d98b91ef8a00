import type { Chart } from "../model/chart.js";
import { greatest } from "../model/greatest.js";
import { DRAWING_PREFIXES, type Markup, SCHEMAS, xml } from "../ooxml/markup.js";
import { fill, type Paint, stroke } from "../ooxml/paint.js";
import { textWidth } from "../theme/text-width.js";
import { axisEnd, goesBelowZero, MIN_LABELLED_SHARE, sharesOf } from "./drawable.js";

const CHART_NAMESPACE = `${SCHEMAS}/drawingml/2006/chart`;

/** The cells that a chart draws from, so that it follows when they are edited. */
export interface ChartSource {
  categories: string;
  series: { name?: string; values: string; format: string }[];
  /** The link to an embedded workbook. */
  workbookId?: string;
}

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

/** With more points than this, their figures would run into each other. */
const MAX_LABELLED = 12;
const LONG_FIGURE = 100_000;
/** Categories shrink to this many points to stay level. */
const MIN_CATEGORY_SIZE = 10;
/** The share of a chart's width that is left for the words of its categories, in a wide font. */
const CATEGORY_SHARE = 0.75;
const [CATEGORY_AXIS, VALUE_AXIS] = [1001, 1002];

const val = (name: string, value: string | number | boolean): Markup =>
  xml`<c:${name} val="${typeof value === "boolean" ? Number(value) : value}"/>`;

/** What a graphic frame holds to show a chart. */
export const chartGraphic = (linkId: string): Markup =>
  xml`<a:graphic><a:graphicData uri="${CHART_NAMESPACE}">
    <c:chart xmlns:c="${CHART_NAMESPACE}" r:id="${linkId}"/>
  </a:graphicData></a:graphic>`;

/** A native chart, for a sheet or a slide. */
export function chartPart(chart: Chart, source: ChartSource, look: ChartLook): Markup {
  const hasLegend = chart.kind === "pie" || chart.series.length > 1;
  const legend = xml`<c:legend>
    ${val("legendPos", chart.kind === "pie" && chart.categories.length > 4 ? "r" : "b")}${val("overlay", false)}${textStyle(look, look.text)}
  </c:legend>`;
  const workbook = xml`<c:externalData r:id="${source.workbookId}">${val("autoUpdate", false)}</c:externalData>`;
  return xml`<c:chartSpace xmlns:c="${CHART_NAMESPACE}"${DRAWING_PREFIXES}>
    ${val("roundedCorners", false)}
    <c:chart>
      ${title(chart.title, look, true)}${val("autoTitleDeleted", !chart.title)}
      <c:plotArea><c:layout/>${plot(chart, source, look)}<c:spPr><a:noFill/></c:spPr></c:plotArea>
      ${hasLegend && legend}${val("plotVisOnly", true)}${val("dispBlanksAs", "gap")}
    </c:chart>
    <c:spPr>${fill(look.framed ? look.page : undefined)}${stroke(look.framed ? look.grid : undefined)}</c:spPr>
    ${source.workbookId && workbook}
  </c:chartSpace>`;
}

function font({ size, font }: ChartLook, paint: Paint, isTitle = false): Markup {
  const faces = font && xml`<a:latin typeface="${font}"/><a:ea typeface="${font}"/>`;
  const properties = xml`sz="${Math.round(size * (isTitle ? 120 : 100))}" b="${Number(isTitle)}"`;
  return xml`<a:pPr><a:defRPr ${properties}>${fill(paint)}${faces}</a:defRPr></a:pPr>`;
}

const textStyle = (look: ChartLook, paint: Paint, layout?: Markup): Markup =>
  xml`<c:txPr><a:bodyPr${layout}/><a:lstStyle/><a:p>${font(look, paint)}<a:endParaRPr/></a:p></c:txPr>`;

function title(text: string | undefined, look: ChartLook, isMain = false): Markup | undefined {
  if (!text) return undefined;
  const paragraph = xml`<a:p>${font(look, isMain ? look.text : look.muted, isMain)}<a:r><a:t>${text}</a:t></a:r></a:p>`;
  return xml`<c:title><c:tx><c:rich><a:bodyPr/><a:lstStyle/>${paragraph}</c:rich></c:tx>${val("overlay", false)}</c:title>`;
}

function plot(chart: Chart, source: ChartSource, look: ChartLook): Markup {
  const all = chart.series.map((_, index) => series(chart, index, source, look));
  if (chart.kind === "pie")
    return xml`<c:pieChart>${val("varyColors", true)}${all[0]}${val("firstSliceAng", 0)}</c:pieChart>`;
  const ids = [val("axId", CATEGORY_AXIS), val("axId", VALUE_AXIS)];
  const lines = xml`<c:lineChart>
    ${val("grouping", chart.stacked ? "stacked" : "standard")}${val("varyColors", false)}${all}${val("marker", true)}${ids}
  </c:lineChart>`;
  const bars = xml`<c:barChart>
    ${val("barDir", chart.horizontal ? "bar" : "col")}${val("grouping", chart.stacked ? "stacked" : "clustered")}
    ${val("varyColors", false)}${all}${val("gapWidth", 70)}${val("overlap", chart.stacked ? 100 : -6)}${ids}
  </c:barChart>`;
  return xml`${chart.kind === "line" ? lines : bars}${axes(chart, source.series[0]?.format ?? "General", look)}`;
}

function cached(kind: "str" | "num", reference: string, values: (string | number | null)[], format?: string): Markup {
  const points = values.map((value, at) => value !== null && xml`<c:pt idx="${at}"><c:v>${value}</c:v></c:pt>`);
  return xml`<c:${kind}Ref><c:f>${reference}</c:f><c:${kind}Cache>
    ${format && xml`<c:formatCode>${format}</c:formatCode>`}${val("ptCount", values.length)}${points}
  </c:${kind}Cache></c:${kind}Ref>`;
}

/** Past the palette's end its colours come again, paler each time. */
function paintOf({ series }: ChartLook, index: number): Paint {
  const round = Math.floor(index / series.length);
  return `${series[index % series.length]}${round > 0 ? ` ${Math.ceil(100 / (round + 1))}` : ""}`;
}

function series(chart: Chart, index: number, source: ChartSource, look: ChartLook): Markup {
  const { name = "", values = [] } = chart.series[index] ?? {};
  const cells = source.series[index];
  return xml`<c:ser>
    ${val("idx", index)}${val("order", index)}
    <c:tx>${cells?.name ? cached("str", cells.name, [name]) : xml`<c:v>${name}</c:v>`}</c:tx>
    ${marks(chart, paintOf(look, index), look)}${showsFigures(chart) && labels(chart, cells?.format ?? "General", look)}
    <c:cat>${cached("str", source.categories, chart.categories)}</c:cat>
    <c:val>${cached("num", cells?.values ?? "", values, cells?.format)}</c:val>
    ${chart.kind === "line" && val("smooth", false)}
  </c:ser>`;
}

function marks({ kind, categories }: Chart, paint: Paint, look: ChartLook): Markup {
  if (kind === "pie") {
    const slice = (at: number): Markup => xml`<c:spPr>${fill(paintOf(look, at))}${stroke(look.page, 1.5)}</c:spPr>`;
    return xml`${categories.map((_, at) => xml`<c:dPt>${val("idx", at)}${val("bubble3D", false)}${slice(at)}</c:dPt>`)}`;
  }
  if (kind !== "line") return xml`<c:spPr>${fill(paint)}</c:spPr>${val("invertIfNegative", false)}`;
  const symbol = val("symbol", categories.length > 2 * MAX_LABELLED ? "none" : "circle");
  return xml`<c:spPr>${stroke(paint, 2.25)}</c:spPr>
    <c:marker>${symbol}${val("size", 6)}<c:spPr>${fill(paint)}${stroke(paint)}</c:spPr></c:marker>`;
}

/** Not on stacked bars: their figures could only stand inside them, where no one colour reads on every series. */
function showsFigures({ kind, stacked, series, categories }: Chart): boolean {
  if (kind === "pie") return true;
  if (stacked || (kind === "line" && series.length > 1)) return false;
  const isLong = series.some(({ values }) => values.some((value) => Math.abs(value ?? 0) >= LONG_FIGURE));
  return series.length * categories.length <= (isLong ? MAX_LABELLED / 2 : MAX_LABELLED);
}

function labels(chart: Chart, format: string, look: ChartLook): Markup {
  const { kind } = chart;
  const isPie = kind === "pie";
  const thin = isPie ? sharesOf(chart).flatMap((share, at) => (share < MIN_LABELLED_SHARE ? at : [])) : [];
  return xml`<c:dLbls>
    ${thin.map((at) => xml`<c:dLbl>${val("idx", at)}${val("delete", true)}</c:dLbl>`)}
    <c:numFmt formatCode="${isPie ? "0%" : format}" sourceLinked="0"/>
    <c:spPr><a:noFill/></c:spPr>${textStyle(look, look.text, xml` wrap="none"`)}${val("dLblPos", kind === "line" ? "t" : "outEnd")}
    ${val("showLegendKey", false)}${val("showVal", !isPie)}${val("showCatName", false)}${val("showSerName", false)}
    ${val("showPercent", isPie)}${val("showBubbleSize", false)}
  </c:dLbls>`;
}

/** Left to itself, Office slants long categories, which then take half of the chart. They wrap if each word fits. */
function categoryStyle({ categories }: Chart, look: ChartLook): Markup {
  const longestWord = greatest(categories.flatMap((category) => category.split(" ").map(textWidth)));
  const fitting = Math.floor(((look.width ?? 0) * CATEGORY_SHARE) / categories.length / longestWord);
  if (!(fitting >= MIN_CATEGORY_SIZE)) return textStyle(look, look.text);
  return textStyle({ ...look, size: Math.min(look.size, fitting) }, look.text, xml` rot="0" vert="horz"`);
}

function axes(chart: Chart, format: string, look: ChartLook): Markup {
  const isSideways = chart.horizontal && chart.kind !== "line";
  const ticks = [val("majorTickMark", "none"), val("minorTickMark", "none")];
  // Left to itself, Office starts the axis of similar bars above zero, which exaggerates their differences.
  const fromZero = chart.kind !== "line" && !goesBelowZero(chart);
  const end = axisEnd(chart);
  // Bars that carry their own figures need no scale.
  const isBare = chart.kind !== "line" && showsFigures(chart) && !chart.valueTitle;
  return xml`<c:catAx>
    ${val("axId", CATEGORY_AXIS)}<c:scaling>${val("orientation", isSideways ? "maxMin" : "minMax")}</c:scaling>
    ${val("delete", false)}${val("axPos", isSideways ? "l" : "b")}${title(chart.categoryTitle, look)}
    ${ticks}${val("tickLblPos", "low")}
    <c:spPr>${stroke(look.grid, 1)}</c:spPr>${isSideways ? textStyle(look, look.text) : categoryStyle(chart, look)}
    ${val("crossAx", VALUE_AXIS)}${val("crosses", "autoZero")}
  </c:catAx>
  <c:valAx>
    ${val("axId", VALUE_AXIS)}<c:scaling>${val("orientation", "minMax")}${end && val("max", end)}${fromZero && val("min", 0)}</c:scaling>
    ${val("delete", isBare)}${val("axPos", isSideways ? "b" : "l")}
    ${!isBare && xml`<c:majorGridlines><c:spPr>${stroke(look.grid, 0.5)}</c:spPr></c:majorGridlines>`}${title(chart.valueTitle, look)}
    <c:numFmt formatCode="${format}" sourceLinked="0"/>${ticks}${val("tickLblPos", "nextTo")}
    <c:spPr>${stroke(undefined)}</c:spPr>${textStyle(look, look.muted)}
    ${val("crossAx", CATEGORY_AXIS)}${val("crosses", isSideways ? "max" : "autoZero")}${val("crossBetween", "between")}
  </c:valAx>`;
}
