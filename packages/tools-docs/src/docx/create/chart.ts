import { type ChartBaseOptions, ChartRun, type ChartRunOptions } from "docx/charts";
import {
  axisEnd,
  byAxis,
  chartHeight,
  decimalsOf,
  drawable,
  goesBelowZero,
  MIN_LABELLED_SHARE,
  sharesOf,
  showsValues,
} from "../../chart/drawable.js";
import type { Chart } from "../../model/chart.js";
import { seriesColor, type Theme } from "../../theme/themes.js";
import { type Frame, TWIPS_PER_PIXEL } from "./frame.js";

/** One of Word's own charts, whose data the reader can edit. */
export function chartRun(source: Chart, { report: { theme }, width: outer, indent }: Frame): ChartRun {
  const chart = drawable(source);
  const { colors } = theme;
  const width = Math.floor((outer - indent) / TWIPS_PER_PIXEL);
  const hasLegend = chart.kind === "pie" || chart.series.length > 1 || !chart.title;
  const base: ChartBaseOptions = {
    title: chart.title ? { text: chart.title, font: { size: 11, bold: true, color: colors.heading } } : undefined,
    legend: hasLegend && { position: "bottom" },
    font: { color: colors.text },
    chartArea: { fill: colors.page, border: { color: colors.border, width: 0.75 } },
    transformation: { width, height: chartHeight(chart, width) },
  };
  return new ChartRun({ ...base, ...(chart.kind === "pie" ? pie(chart, theme) : plot(chart, theme, width)) });
}

function pie(chart: Chart, theme: Theme): ChartRunOptions {
  const { categories, series } = chart;
  const pointLabels = sharesOf(chart).map((share) => (share < MIN_LABELLED_SHARE ? false : undefined));
  const colors = categories.map((_, index) => seriesColor(theme, index));
  const dataLabels = { percentage: true, position: "outsideEnd" } as const;
  return { type: "pie", categories, series: series.map((one) => ({ ...one, colors, pointLabels })), dataLabels };
}

function plot(chart: Chart, theme: Theme, width: number): ChartRunOptions {
  const { kind, categories, horizontal, stacked, valueTitle } = chart;
  const [first, second] = byAxis(chart);
  const apart = { type: "line", axis: "secondary", markers: true } as const;
  const series = chart.series.map((one, index) => ({
    ...one,
    color: seriesColor(theme, index),
    ...(second.series.includes(one) && apart),
  }));
  const values = first.series.flatMap((one) => one.values);
  const decimals = decimalsOf(values);
  const numberFormat = decimals ? `#,##0.${"0".repeat(decimals)}` : "#,##0";
  const isLarge = values.some((value) => Math.abs(value ?? 0) >= 1000);
  const isLabelled = showsValues(chart, width) && second.series.length === 0;
  const common = {
    categories,
    series,
    // Word puts the first of horizontal bars at the bottom.
    categoryAxis: { reverseOrder: horizontal },
    ...(second.series.length > 0 && {
      secondaryValueAxis: {
        title: second.valueTitle,
        minimum: goesBelowZero(second) ? undefined : 0,
        font: { color: theme.colors.muted },
      },
    }),
    valueAxis: {
      title: valueTitle,
      maximum: axisEnd(first),
      crossesAt: horizontal ? ("maximum" as const) : undefined,
      numberFormat: isLarge ? "#,##0" : "General",
      font: { color: theme.colors.muted },
      // Lines would cross the labels, and they are always pale, which glares on a dark page.
      gridlines: !isLabelled && theme.colors.page === "FFFFFF",
      visible: !isLabelled || kind === "line" || valueTitle !== undefined,
    },
  };
  const labels = { value: isLabelled, numberFormat };
  if (kind === "line") {
    const dataLabels = isLabelled ? { ...labels, position: "above" as const } : undefined;
    return { ...common, type: "line", markers: categories.length <= 30, dataLabels };
  }
  const spacing = stacked ? { stacking: "stacked" as const } : { overlap: -8 };
  return {
    ...common,
    ...spacing,
    type: horizontal ? "bar" : "column",
    gapWidth: 70,
    dataLabels: isLabelled ? labels : undefined,
  };
}

/** The library writes categories along zero, where bars below zero cover them. This moves them to the edge. */
export async function withLabelsAtEdge(data: Uint8Array): Promise<Uint8Array> {
  const file = await (await import("../../ooxml/package.js")).openPackage(data);
  for (const name of file.names().filter((part) => /^word\/charts\/chart\d+\.xml$/.test(part))) {
    const xml = (await file.text(name)).replace(/(<c:catAx>.*?<c:tickLblPos val=")nextTo/s, "$1low");
    file.write(name, Buffer.from(xml));
  }
  return file.save();
}
