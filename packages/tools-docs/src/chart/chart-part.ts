import type { Chart } from "../model/chart.js";
import { DRAWING_PREFIXES, type Markup, SCHEMAS, xml } from "../ooxml/markup.js";
import { fill, type Paint, stroke } from "../ooxml/paint.js";
import { axes, FIRST_AXES, SECOND_AXES, secondAxes } from "./chart-axes.js";
import { type ChartLook, textStyle, title, val } from "./chart-text.js";
import { byAxis, MIN_LABELLED_SHARE, sharesOf } from "./drawable.js";

const CHART_NAMESPACE = `${SCHEMAS}/drawingml/2006/chart`;

/** The cells that a chart draws from, so that it follows when they are edited. */
export interface ChartSource {
  categories: string;
  series: { name?: string; values: string; format: string }[];
  /** The link to an embedded workbook. */
  workbookId?: string;
}

/** With more points than this, their figures would run into each other. */
const MAX_LABELLED = 12;
const LONG_FIGURE = 100_000;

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

function plot(chart: Chart, source: ChartSource, look: ChartLook): Markup {
  const formats = source.series.map(({ format }) => format);
  const [first, second] = byAxis(chart, formats);
  const isMixed = second.series.length > 0;
  const placesOf = (part: Chart): number[] => part.series.map((one) => chart.series.indexOf(one));
  const all = (part: Chart): Markup[] =>
    placesOf(part).map((index) =>
      series({ ...part, series: chart.series }, index, source, look, !isMixed && showsFigures(part)),
    );
  if (chart.kind === "pie") {
    return xml`<c:pieChart>${val("varyColors", true)}${all(chart)[0]}${val("firstSliceAng", 0)}</c:pieChart>`;
  }
  const formatOf = (part: Chart): string => formats[placesOf(part)[0] ?? 0] ?? "General";
  const firstAxes = axes(first, formatOf(first), look, !isMixed && showsFigures(first));
  return xml`${group(first, all(first), FIRST_AXES)}${isMixed && group(second, all(second), SECOND_AXES)}
    ${firstAxes}${isMixed && secondAxes(second, formatOf(second), look)}`;
}

function group({ kind, stacked, horizontal }: Chart, all: Markup[], axisIds: number[]): Markup {
  const ids = axisIds.map((id) => val("axId", id));
  if (kind === "line") {
    return xml`<c:lineChart>
      ${val("grouping", stacked ? "stacked" : "standard")}${val("varyColors", false)}${all}${val("marker", true)}${ids}
    </c:lineChart>`;
  }
  return xml`<c:barChart>
    ${val("barDir", horizontal ? "bar" : "col")}${val("grouping", stacked ? "stacked" : "clustered")}
    ${val("varyColors", false)}${all}${val("gapWidth", 70)}${val("overlap", stacked ? 100 : -6)}${ids}
  </c:barChart>`;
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

function series(chart: Chart, index: number, source: ChartSource, look: ChartLook, isLabelled: boolean): Markup {
  const { name = "", values = [] } = chart.series[index] ?? {};
  const cells = source.series[index];
  return xml`<c:ser>
    ${val("idx", index)}${val("order", index)}
    <c:tx>${cells?.name ? cached("str", cells.name, [name]) : xml`<c:v>${name}</c:v>`}</c:tx>
    ${marks(chart, paintOf(look, index), look)}${isLabelled && labels(chart, cells?.format ?? "General", look)}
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
