import { errorMessage } from "@keelson/core";
import { z } from "zod";
import type { Chart } from "../../model/chart.js";
import { xmlSafe } from "../../office/package/markup.js";
import { fontNames } from "../html/fonts.js";
import { eastAsianLanguage } from "../language.js";
import { chartOfRows } from "../markdown/data-blocks.js";
import { withIcons } from "../markdown/icons.js";
import { toPng } from "../raster.js";
import type { Theme } from "../themes.js";
import { fitsPie, PIE_RULE } from "./drawable.js";
import { type ChartSpec, chartSpecSchema } from "./spec.js";
import { chartSvg } from "./svg.js";

const WIDTH = 720;

const typed = (text: string | number | null): string => withIcons(xmlSafe(String(text ?? "")));

export function chartOf(spec: ChartSpec): Chart {
  const { data, error } = chartSpecSchema.safeParse(spec);
  if (error) throw new Error(z.prettifyError(error));
  const { kind, title, categories, series, stacked, horizontal } = data;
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
      true,
    );
    if (kind === "pie" && !fitsPie(chart)) throw new Error(PIE_RULE);
    return { ...chart, kind, stacked, horizontal, ...(title && { title: typed(title) }) };
  } catch (cause) {
    throw new Error(`series: ${errorMessage(cause)}`, { cause });
  }
}

export async function chartPicture(chart: Chart, theme: Theme, format: "svg" | "png"): Promise<Uint8Array> {
  if (format === "svg") return Buffer.from(chartSvg(chart, theme, WIDTH));
  const svg = chartSvg(chart, theme, WIDTH, await installedFont(chart, theme));
  const height = Number(/height="(\d+)"/.exec(svg)?.[1]);
  return toPng({ type: "svg", data: Buffer.from(svg), width: WIDTH, height });
}

/** The drawing library takes one font, so it must be one that has every letter. */
async function installedFont(chart: Chart, { fonts }: Theme): Promise<string | undefined> {
  const { GlobalFonts } = await import("@napi-rs/canvas");
  const isLatin = !eastAsianLanguage(JSON.stringify(chart));
  const { latin, eastAsian } = fontNames(fonts.body);
  return (isLatin ? [...latin, ...eastAsian] : eastAsian).find((name) => GlobalFonts.has(name));
}
