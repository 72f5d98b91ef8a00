import type { Chart } from "../model/chart.js";
import { greatest } from "../model/greatest.js";
import { seriesColor, type Theme } from "../theme/themes.js";
import { type Box, FONT_SIZE, figure, label, round, shape, widthOf, wrap } from "./canvas.js";
import { axisEnd, byAxis, decimalsOf, showsValues } from "./drawable.js";

const LINE = FONT_SIZE + 3;
const GAP = 8;
/** The share of a category's room that its bars fill. */
const BAR_SHARE = 0.68;
const MAX_MARKED_POINTS = 30;

/** Where the data goes. `at` takes a place among the categories, of which the first spans 0 to 1. */
interface Plot {
  chart: Chart;
  theme: Theme;
  box: Box;
  /** The place of its first series among the colours. */
  firstColor: number;
  at(place: number, value: number): [x: number, y: number];
  /** Gives undefined where there is no room for values. */
  valueText(value: number): string | undefined;
}

/** Bars or lines, with their axes. */
export function plotSvg(whole: Chart, theme: Theme, outer: Box): string {
  const [chart, second] = byAxis(whole);
  const ticks = ticksOf(chart);
  const texts = tickTexts(ticks);
  const secondTicks = second.series.length > 0 ? ticksOf({ ...second, kind: "bar" }) : [];
  const margin = greatest(tickTexts(secondTicks).map((text) => widthOf(text) + GAP));
  const box = innerBox(chart, texts, { ...outer, right: outer.right - margin });
  const isLabelled = showsValues(chart, outer.right - outer.left) && second.series.length === 0;
  const plot = plotOf({ chart, theme, box, firstColor: 0 }, ticks, isLabelled);
  const grid = ticks.map((tick, index) => gridLine(plot, tick, texts[index] ?? ""));
  const other = plotOf({ chart: second, theme, box, firstColor: chart.series.length }, secondTicks, false);
  const scale = tickTexts(secondTicks).map((text, index) => {
    const [, y] = other.at(0, secondTicks[index] ?? 0);
    return label(text, box.right + GAP, y, theme.colors.muted, { "text-anchor": "start" });
  });
  const marks = chart.kind === "line" ? lines(plot) : bars(plot);
  return [...grid, ...categoryLabels(plot, outer), ...marks, ...scale, ...lines(other)].join("");
}

function plotOf(base: Omit<Plot, "at" | "valueText">, ticks: number[], isLabelled: boolean): Plot {
  const { chart, box } = base;
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const decimals = decimalsOf(chart.series.flatMap(({ values }) => values));
  const between = (from: number, to: number, share: number): number => from + (to - from) * share;
  return {
    ...base,
    at(place, value) {
      const [along, up] = [place / chart.categories.length, (value - low) / (high - low)];
      if (chart.horizontal) return [between(box.left, box.right, up), between(box.top, box.bottom, along)];
      return [between(box.left, box.right, along), between(box.bottom, box.top, up)];
    },
    valueText: (value) => (isLabelled ? figure(value, decimals) : undefined),
  };
}

/** Round values that span the data with some room to spare. Bars always start at zero. */
function ticksOf(chart: Chart): number[] {
  const end = axisEnd(chart);
  if (end) return [0, 0.25, 0.5, 0.75, 1].map((share) => share * end);
  const values = spansOf(chart).flatMap((spans) => spans.flatMap((span) => span?.[1] ?? []));
  let low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  let high = values.reduce((a, b) => Math.max(a, b), values[0] ?? 0);
  if (chart.kind !== "line" || low < high / 2 || low === high) [low, high] = [Math.min(low, 0), Math.max(high, 0)];
  const range = high - low || 1;
  const power = 10 ** Math.floor(Math.log10(range / 5));
  const step = power * ([1, 2, 5].find((factor) => range / (power * factor) <= 5) ?? 10);
  const first = low === 0 ? 0 : Math.floor((low - range * 0.08) / step);
  const last = high === 0 && low < 0 ? 0 : Math.ceil((high + range * 0.04) / step);
  return Array.from({ length: Math.min(last - first + 1, 12) }, (_, index) => (first + index) * step);
}

const tickTexts = (ticks: readonly number[]): string[] => ticks.map((tick) => figure(tick, decimalsOf(ticks)));

/** For each series and category, the values at which its bar starts and ends. */
function spansOf({ series, stacked }: Chart): ([from: number, to: number] | undefined)[][] {
  const [above, below]: [number[], number[]] = [[], []];
  return series.map(({ values }) =>
    values.map((value, index) => {
      if (value === null) return undefined;
      const totals = value < 0 ? below : above;
      const from = stacked ? (totals[index] ?? 0) : 0;
      totals[index] = from + value;
      return [from, from + value];
    }),
  );
}

function innerBox({ categories, horizontal }: Chart, ticks: readonly string[], outer: Box): Box {
  const widest = (texts: readonly string[]): number => greatest(texts.map((text) => widthOf(text)));
  const width = outer.right - outer.left;
  if (horizontal) {
    const left = outer.left + Math.min(widest(categories), width * 0.35) + GAP;
    return { left, top: outer.top, right: outer.right - widest(ticks), bottom: outer.bottom - LINE - GAP };
  }
  const left = outer.left + widest(ticks) + GAP;
  const rows = widest(categories) > (outer.right - left) / categories.length - GAP ? 2 : 1;
  return { left, top: outer.top + GAP, right: outer.right, bottom: outer.bottom - rows * LINE - GAP };
}

function gridLine({ chart, theme: { colors }, at }: Plot, tick: number, text: string): string {
  const [[x1, y1], [x2, y2]] = [at(0, tick), at(chart.categories.length, tick)];
  const line = shape("line", { x1, y1, x2, y2, stroke: `#${tick === 0 ? colors.muted : colors.border}` });
  if (chart.horizontal) return line + label(text, x2, y2 + LINE, colors.muted);
  return line + label(text, x1 - GAP, y1, colors.muted, { "text-anchor": "end" });
}

/** Where there are too many to read, only every so many are written. */
function categoryLabels({ chart: { categories, horizontal }, theme, box, at }: Plot, outer: Box): string[] {
  const room = (horizontal ? box.bottom - box.top : box.right - box.left) / categories.length;
  const longestWord = greatest(categories.flatMap((name) => name.split(" ").map((word) => widthOf(word))));
  const needed = horizontal ? LINE : Math.min(longestWord, categories.length > 12 ? 80 : 24) + GAP;
  const every = Math.ceil(needed / room);
  return categories.flatMap((name, index) => {
    if (index % every !== 0) return [];
    const [x, y] = at(index + 0.5, 0);
    if (!horizontal) {
      const texts = wrap(name, Math.min(room * every, 2 * (outer.right + GAP - x)) - GAP / 2, 2);
      return texts.map((text, row) => label(text, x, box.bottom + LINE * (row + 1), theme.colors.text));
    }
    const texts = wrap(name, box.left - outer.left - GAP + 1, room >= 2 * LINE ? 2 : 1);
    const top = y - ((texts.length - 1) * LINE) / 2;
    return texts.map((text, row) =>
      label(text, box.left - GAP, top + LINE * row, theme.colors.text, { "text-anchor": "end" }),
    );
  });
}

function bars({ chart, theme, at, valueText }: Plot): string[] {
  const thickness = BAR_SHARE / (chart.stacked ? 1 : chart.series.length);
  return spansOf(chart).flatMap((spans, series) =>
    spans.map((span, index) => {
      if (!span) return "";
      const start = index + (1 - BAR_SHARE) / 2 + (chart.stacked ? 0 : series * thickness);
      const [[x1, y1], [x2, y2]] = [at(start + thickness * 0.04, span[0]), at(start + thickness * 0.96, span[1])];
      const place = { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
      const bar = shape("rect", { ...place, fill: `#${seriesColor(theme, series)}` });
      const text = valueText(span[1]);
      if (!text) return bar;
      const outward = span[1] < 0 ? -1 : 1;
      if (!chart.horizontal) return bar + label(text, (x1 + x2) / 2, y2 - outward * 9, theme.colors.text);
      // The far side of zero is free, and the near side has the categories.
      return bar + label(text, Math.max(x1, x2) + 5, (y1 + y2) / 2, theme.colors.text, { "text-anchor": "start" });
    }),
  );
}

function lines({ chart, theme, firstColor, at, valueText }: Plot): string[] {
  return chart.series.flatMap(({ values }, series) => {
    const color = `#${seriesColor(theme, firstColor + series)}`;
    const points = values.map((value, index) =>
      value === null ? undefined : { value, place: at(index + 0.5, value) },
    );
    const steps = points.map((point, index) => (point ? (points[index - 1] ? "L" : "M") + point.place.map(round) : ""));
    const marks = points.map((point, index) => {
      const isAlone = !points[index - 1] && !points[index + 1];
      if (!point || (points.length > MAX_MARKED_POINTS && !isAlone)) return "";
      const [cx, cy] = point.place;
      const text = valueText(point.value);
      return (
        shape("circle", { cx, cy, r: 3.5, fill: color }) + (text ? label(text, cx, cy - 14, theme.colors.text) : "")
      );
    });
    const stroke = { fill: "none", stroke: color, "stroke-width": 2.5, "stroke-linejoin": "round" };
    return [shape("path", { d: steps.join(""), ...stroke }), ...marks];
  });
}
