import { errorMessage } from "@keelson/core";
import { z } from "zod";
import { withIcons } from "../markdown/icons.js";
import type { Chart } from "../model/chart.js";
import { xmlSafe } from "../ooxml/markup.js";
import type { Theme } from "../theme/themes.js";
import { chartOfRows } from "./data.js";
import { toPng } from "./raster.js";
import { type ChartSpec, chartSpecSchema } from "./spec.js";
import { chartSvg } from "./svg.js";

const WIDTH = 720;

const typed = (text: string | number | null): string => withIcons(xmlSafe(String(text ?? "")));

export function chartOf(spec: ChartSpec, warn: (text: string) => void = () => {}): Chart {
  const { data, error } = chartSpecSchema.safeParse(spec);
  if (error) throw new Error(z.prettifyError(error));
  const { kind, title, categories, series, stacked, horizontal, keep_rows: keepRows } = data;
  series.forEach(({ values }, index) => {
    if (values.length === categories.length) return;
    throw new Error(
      `series[${index}].values: there are ${values.length} for ${categories.length} categories. Use null for a gap.`,
    );
  });
  const header = ["", ...series.map(({ name }) => name)];
  const rows = categories.map((category, at) => [category, ...series.map(({ values }) => values[at] ?? null)]);
  try {
    const chart = chartOfRows(
      [header, ...rows].map((row) => row.map(typed)),
      { kind, isHeaded: true, keepRows, warn },
    );
    return { ...chart, stacked, horizontal, ...(title && { title: typed(title) }) };
  } catch (cause) {
    throw new Error(`series: ${errorMessage(cause)}`, { cause });
  }
}

export async function chartPicture(chart: Chart, theme: Theme, format: "svg" | "png"): Promise<Uint8Array> {
  const svg = chartSvg(chart, theme, WIDTH);
  const data = Buffer.from(svg);
  return format === "svg"
    ? data
    : toPng({ type: "svg", data, width: WIDTH, height: Number(/height="(\d+)"/.exec(svg)?.[1]) });
}
