import type { Chart } from "../model/chart.js";
import { greatest } from "../model/greatest.js";

/** Past this, labels on every point would touch. */
const MAX_LABELLED_POINTS = 14;

export const PIE_RULE = "a pie shows one series, with no value below zero and some above. Use a bar chart.";

export const goesBelowZero = ({ series }: Pick<Chart, "series">): boolean =>
  series.some(({ values }) => values.some((value) => (value ?? 0) < 0));

export const fitsPie = ({ series }: Pick<Chart, "series">): boolean =>
  series.length === 1 && !goesBelowZero({ series }) && series.every(({ values }) => values.some(Boolean));

/** A series that stays under this share of the largest would be a hairline beside it. */
const HAIRLINE = 1 / 25;
/** Among more series than this, a small one is a small one of the same kind, and a scale of its own would flatter it. */
const MAX_UNLIKE = 3;

/**
 * For each series, is it a line on a second axis? Percentages beside amounts are, and so is what would not show at all.
 * `formats` are those of the series' cells.
 */
export function onSecondAxis({ kind, series, stacked }: Chart, formats: string[] = []): boolean[] {
  const shares = series.map(
    ({ name }, at) => kind !== "pie" && /(?<!\d)%/.test(name + (formats[at]?.includes("%") ? " %" : "")),
  );
  if (shares.includes(true) && shares.includes(false)) return shares;
  const peaks = series.map(({ values }) => greatest(values.map((value) => Math.abs(value ?? 0))));
  const mayPart = kind !== "pie" && !stacked && series.length <= MAX_UNLIKE;
  return peaks.map((peak) => mayPart && peak > 0 && peak < HAIRLINE * greatest(peaks));
}

/** A chart as two, one for each axis. The second has no series if one axis will do. */
export function byAxis(chart: Chart, formats?: string[]): [first: Chart, second: Chart] {
  const isSecond = onSecondAxis(chart, formats);
  const [first, second] = [false, true].map((wanted) => chart.series.filter((_, at) => isSecond[at] === wanted));
  const valueTitle = second?.map(({ name }) => name).join(", ");
  return [
    { ...chart, series: first ?? [], horizontal: chart.horizontal && !valueTitle },
    { ...chart, series: second ?? [], kind: "line", stacked: false, horizontal: false, valueTitle },
  ];
}

/** The chart with one value for each category, as bars if its own kind would lose data, and the second axis last. */
export function drawable(chart: Chart): Chart {
  const series = chart.series.map(({ name, values }) => ({
    name,
    values: chart.categories.map((_, index) => values[index] ?? null),
  }));
  const kind = chart.kind === "line" || (chart.kind === "pie" && fitsPie({ series })) ? chart.kind : "bar";
  const [first, second] = byAxis({ ...chart, kind, series });
  return {
    ...chart,
    kind,
    series: [...first.series, ...second.series],
    valueTitle: kind === "pie" ? undefined : chart.valueTitle,
    stacked: kind === "bar" && chart.stacked,
    horizontal: kind === "bar" && first.horizontal,
  };
}

export const hasData = ({ categories, series }: Chart): boolean => categories.length > 0 && series.length > 0;

/** Is there room to write each value beside its bar or point? */
export function showsValues({ kind, categories, series, stacked }: Chart, width: number): boolean {
  if (stacked || (kind === "line" && series.length > 1)) return false;
  return categories.length * series.length <= Math.min(MAX_LABELLED_POINTS, width / 56);
}

/** Bars that are stacked to 100% end the axis there. Office would go on to 120. */
export function axisEnd({ stacked, valueTitle, categories, series }: Chart): number | undefined {
  const totalAt = (at: number): number => series.reduce((sum, { values }) => sum + (values[at] ?? 0), 0);
  const areShares = stacked && valueTitle === "%" && !goesBelowZero({ series });
  return areShares && categories.every((_, at) => Math.round(totalAt(at)) === 100) ? 100 : undefined;
}

/** The decimal places that the values need, up to four. */
export function decimalsOf(values: readonly (number | null)[]): number {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6;
  return [0, 1, 2, 3].find((places) => values.every((value) => isWhole((value ?? 0) * 10 ** places))) ?? 4;
}

/** In pixels. Horizontal bars need a line for each category. */
export function chartHeight({ horizontal, categories, series, stacked }: Chart, width: number): number {
  const usual = Math.max(230, width * 0.46);
  const bars = categories.length * (stacked ? 24 : 10 + 14 * series.length);
  return Math.round(horizontal ? Math.min(Math.max(usual, bars + 100), 820) : usual);
}

/** Thinner slices have no room for a figure. */
export const MIN_LABELLED_SHARE = 0.04;

export function sharesOf({ series }: Chart): number[] {
  const values = series[0]?.values.map((value) => value ?? 0) ?? [];
  const total = values.reduce((sum, value) => sum + value, 0);
  return values.map((value) => value / total);
}
