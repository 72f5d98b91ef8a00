import type { Chart } from "../model/chart.js";
import { escapeHtml } from "../render/html-inline.js";
import { chartLabel } from "../render/labels.js";
import { fontStack } from "../theme/fonts.js";
import { seriesColor, type Theme } from "../theme/themes.js";
import { type Box, FONT_SIZE, label, round, shape, widthOf, wrap } from "./canvas.js";
import { byAxis, chartHeight, drawable, MIN_LABELLED_SHARE, sharesOf } from "./drawable.js";
import { plotSvg } from "./plot.js";

const PADDING = 12;
const LINE = 20;
const TITLE_SIZE = 14;
const SWATCH = 15;

/** A chart as an SVG picture of a width in pixels. */
export function chartSvg(source: Chart, theme: Theme, width: number): string {
  const chart = drawable(source);
  const { colors } = theme;
  const inner = width - 2 * PADDING;
  const titles = chart.title ? wrap(chart.title, inner * 0.95, 3, TITLE_SIZE) : [];
  const bold = { "font-size": TITLE_SIZE, "font-weight": 700 };
  const head = titles.map((text, row) => label(text, width / 2, PADDING + LINE * (row + 0.5), colors.heading, bold));
  const [left = "", right = ""] = [chart.valueTitle, byAxis(chart)[1].valueTitle];
  const y = PADDING + LINE * (head.length + 0.5);
  const unit = (text: string, x: number, anchor: string): string =>
    text && label(text, x, y, colors.muted, { "text-anchor": anchor });
  if (left || right) head.push(unit(left, PADDING, "start") + unit(right, width - PADDING, "end"));
  const keys = legendRows(legendOf(chart), inner);
  const height = chartHeight(chart, width) + LINE * (Math.max(head.length - 1, 0) + Math.max(keys.length - 1, 0));
  const bottom = height - PADDING - keys.length * LINE;
  const box = { left: PADDING, top: PADDING + head.length * LINE + 4, right: width - PADDING, bottom };
  const parts = [
    shape("title", {}, escapeHtml(chartLabel(chart))),
    shape("rect", { width, height, fill: `#${colors.page}` }),
    ...head,
    chart.kind === "pie" ? pieSvg(chart, theme, box) : plotSvg(chart, theme, box),
    ...keys.map((row, index) => legendSvg(row, theme, width / 2, bottom + LINE * (index + 0.6))),
  ];
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
  return shape("svg", { ...frame, "font-family": fontStack(theme.fonts.body), "font-size": FONT_SIZE }, parts.join(""));
}

const percent = (share: number): string => `${share < 0.01 ? round(share * 100) : Math.round(share * 100)}%`;

function legendOf(chart: Chart): string[] {
  if (chart.kind !== "pie") return chart.series.length > 1 || !chart.title ? chart.series.map(({ name }) => name) : [];
  return sharesOf(chart).map(
    (share, at) => chart.categories[at] + (share < MIN_LABELLED_SHARE ? ` ${percent(share)}` : ""),
  );
}

interface Key {
  text: string;
  index: number;
  width: number;
}

const rowWidth = (row: readonly Key[]): number => row.reduce((sum, { width }) => sum + width, 0);

function legendRows(names: readonly string[], room: number): Key[][] {
  const rows: Key[][] = [];
  names.forEach((name, index) => {
    const [text = ""] = wrap(name, room - 2 * SWATCH, 1);
    const key = { text, index, width: widthOf(text) + SWATCH + 10 };
    const row = rows.at(-1);
    if (row && rowWidth(row) + key.width <= room) row.push(key);
    else rows.push([key]);
  });
  return rows;
}

function legendSvg(row: readonly Key[], theme: Theme, middle: number, y: number): string {
  const keys = row.map(({ text, index }, at) => {
    const x = middle - rowWidth(row) / 2 + rowWidth(row.slice(0, at)) + 5;
    const swatch = shape("rect", { x, y: y - 5, width: 10, height: 10, rx: 2, fill: `#${seriesColor(theme, index)}` });
    return swatch + label(text, x + SWATCH, y, theme.colors.text, { "text-anchor": "start" });
  });
  return keys.join("");
}

function pieSvg(chart: Chart, theme: Theme, box: Box): string {
  const [cx, cy] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const r = Math.min(box.right - box.left, box.bottom - box.top) / 2 - 16;
  const at = (turn: number, distance: number): [number, number] => [
    round(cx + distance * Math.sin(turn * 2 * Math.PI)),
    round(cy - distance * Math.cos(turn * 2 * Math.PI)),
  ];
  let turned = 0;
  const slices = sharesOf(chart).map((share, index) => {
    const [start, middle, end] = [turned, turned + share / 2, turned + share];
    turned = end;
    // Two arcs, since one cannot make a whole circle.
    const d = `M${cx},${cy}L${at(start, r)}A${r},${r} 0 0 1 ${at(middle, r)}A${r},${r} 0 0 1 ${at(end, r)}Z`;
    const edge = share < 1 ? { stroke: `#${theme.colors.page}`, "stroke-width": 1.5 } : {};
    const slice = shape("path", { d, fill: `#${seriesColor(theme, index)}`, ...edge });
    const [[x], [, y]] = [at(middle, r + 19), at(middle, r + 11)];
    return slice + (share < MIN_LABELLED_SHARE ? "" : label(percent(share), x, y, theme.colors.text));
  });
  return slices.join("");
}
