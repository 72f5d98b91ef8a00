import type { Chart } from "../model/chart.js";
import { greatest } from "../model/greatest.js";
import { type Markup, xml } from "../ooxml/markup.js";
import { stroke } from "../ooxml/paint.js";
import { textWidth } from "../theme/text-width.js";
import { type ChartLook, textStyle, title, val } from "./chart-text.js";
import { axisEnd, goesBelowZero } from "./drawable.js";

/** Categories shrink to this many points to stay level. */
const MIN_CATEGORY_SIZE = 10;
/** The share of a chart's width that is left for the words of its categories, in a wide font. */
const CATEGORY_SHARE = 0.75;
/** The ids of an axis of categories and of its axis of values. */
export const [FIRST_AXES, SECOND_AXES] = [
  [1001, 1002],
  [1003, 1004],
];
const NO_TICKS = [val("majorTickMark", "none"), val("minorTickMark", "none")];

/** Left to itself, Office slants long categories, which then take half of the chart. They wrap if each word fits. */
function categoryStyle({ categories }: Chart, look: ChartLook): Markup {
  const longestWord = greatest(categories.flatMap((category) => category.split(" ").map(textWidth)));
  const fitting = Math.floor(((look.width ?? 0) * CATEGORY_SHARE) / categories.length / longestWord);
  if (!(fitting >= MIN_CATEGORY_SIZE)) return textStyle(look, look.text);
  return textStyle({ ...look, size: Math.min(look.size, fitting) }, look.text, xml` rot="0" vert="horz"`);
}

export function axes(chart: Chart, format: string, look: ChartLook, isLabelled: boolean): Markup {
  const [categoryId = 0, valueId = 0] = FIRST_AXES;
  const isSideways = chart.horizontal && chart.kind !== "line";
  // Left to itself, Office starts the axis of similar bars above zero, which exaggerates their differences.
  const fromZero = chart.kind !== "line" && !goesBelowZero(chart);
  const end = axisEnd(chart);
  // Bars that carry their own figures need no scale.
  const isBare = chart.kind !== "line" && isLabelled && !chart.valueTitle;
  return xml`<c:catAx>
    ${val("axId", categoryId)}<c:scaling>${val("orientation", isSideways ? "maxMin" : "minMax")}</c:scaling>
    ${val("delete", false)}${val("axPos", isSideways ? "l" : "b")}${title(chart.categoryTitle, look)}
    ${NO_TICKS}${val("tickLblPos", "low")}
    <c:spPr>${stroke(look.grid, 1)}</c:spPr>${isSideways ? textStyle(look, look.text) : categoryStyle(chart, look)}
    ${val("crossAx", valueId)}${val("crosses", "autoZero")}
  </c:catAx>
  <c:valAx>
    ${val("axId", valueId)}<c:scaling>${val("orientation", "minMax")}${end && val("max", end)}${fromZero && val("min", 0)}</c:scaling>
    ${val("delete", isBare)}${val("axPos", isSideways ? "b" : "l")}
    ${!isBare && xml`<c:majorGridlines><c:spPr>${stroke(look.grid, 0.5)}</c:spPr></c:majorGridlines>`}${title(chart.valueTitle, look)}
    <c:numFmt formatCode="${format}" sourceLinked="0"/>${NO_TICKS}${val("tickLblPos", "nextTo")}
    <c:spPr>${stroke(undefined)}</c:spPr>${textStyle(look, look.muted)}
    ${val("crossAx", categoryId)}${val("crosses", isSideways ? "max" : "autoZero")}${val("crossBetween", "between")}
  </c:valAx>`;
}

/** A scale on the right. It needs an axis of categories of its own, which is not shown. */
export function secondAxes(chart: Chart, format: string, look: ChartLook): Markup {
  const [categoryId = 0, valueId = 0] = SECOND_AXES;
  return xml`<c:catAx>
    ${val("axId", categoryId)}<c:scaling>${val("orientation", "minMax")}</c:scaling>
    ${val("delete", true)}${val("axPos", "b")}${val("crossAx", valueId)}${val("crosses", "autoZero")}
  </c:catAx>
  <c:valAx>
    ${val("axId", valueId)}<c:scaling>${val("orientation", "minMax")}${!goesBelowZero(chart) && val("min", 0)}</c:scaling>
    ${val("delete", false)}${val("axPos", "r")}${title(chart.valueTitle, look)}
    <c:numFmt formatCode="${format}" sourceLinked="0"/>${NO_TICKS}${val("tickLblPos", "nextTo")}
    <c:spPr>${stroke(undefined)}</c:spPr>${textStyle(look, look.muted)}
    ${val("crossAx", categoryId)}${val("crosses", "max")}${val("crossBetween", "between")}
  </c:valAx>`;
}
