import { format, isDateFormat } from "numfmt";
import type { Chart } from "../../model/chart.js";
import { bounded, child, children, descendants, setting, type XmlElement } from "../xml.js";

const KINDS: [RegExp, Chart["kind"]][] = [
  [/^bar/, "bar"],
  [/^line/, "line"],
  [/^(pie|doughnut|ofPie)/, "pie"],
];

/** What the cells of a range hold now, where that is known. */
export type ChartCells = (reference: string, kind: "labels" | "values") => Points | undefined;

/** A chart with its cells' data, or else with the copy that it has saved, which an edit of the cells leaves behind. */
export function readChart(root: XmlElement, cells?: ChartCells): Chart {
  const area = child(root, "chart", "plotArea");
  const plots = area?.children.filter(({ name }) => name.endsWith("Chart")) ?? [];
  const [plot] = plots;
  const series = plot ? plots.flatMap((one) => seriesOf(one, cells)) : modernSeries(root);
  const valueAxes = children(area, "valAx");
  const categoryAxis = child(area, "catAx") ?? child(area, "dateAx") ?? valueAxes.at(-2);
  return {
    type: "chart",
    kind: KINDS.find(([name]) => name.test(plot?.name ?? ""))?.[1] ?? "other",
    title: titleOf(child(root, "chart")),
    ...aligned(series),
    categoryTitle: titleOf(categoryAxis),
    valueTitle: titleOf(valueAxes.find((axis) => axis !== categoryAxis)),
    ...(/stacked/i.test(setting(plot, "grouping") ?? "") && { stacked: true }),
    ...(setting(plot, "barDir") === "bar" && { horizontal: true }),
  };
}

/** Points by their index, since a chart lists only those that it has. */
type Points = Map<number, string>;

const indexesOf = (some: Points, others: Points): number[] =>
  [...new Set([...some.keys(), ...others.keys()])].sort((a, b) => a - b);

interface Series {
  name: string;
  labels: Points;
  values: Points;
}

function seriesOf(plot: XmlElement, cells: ChartCells | undefined): Series[] {
  const inCells = (source: XmlElement | undefined, kind: "labels" | "values"): Points | undefined => {
    const reference = descendants(source, "f")[0]?.text;
    return reference ? cells?.(reference, kind) : undefined;
  };
  return children(plot, "ser").flatMap((series) => {
    const source = child(series, "val") ?? child(series, "yVal");
    const categories = child(series, "cat") ?? child(series, "xVal");
    const labels = inCells(categories, "labels") ?? labelsOf(categories);
    const values = inCells(source, "values") ?? pointsOf(source);
    // Libraries save a chart without its data. The cells that it draws are then all that there is to tell.
    const range = values.size === 0 ? descendants(source, "f")[0]?.text : undefined;
    const title = child(series, "tx");
    const name = [...(inCells(title, "labels")?.values() ?? [textOf(title)]), range].filter(Boolean).join(" ");
    const sizes = pointsOf(child(series, "bubbleSize"));
    const own = { name, labels, values };
    return sizes.size > 0 ? [own, { name: `${name} size`.trim(), labels, values: sizes }] : [own];
  });
}

/** Waterfalls, treemaps and the other charts of Office 2016 keep their data apart from their series. */
function modernSeries(root: XmlElement): Series[] {
  const tables = descendants(child(root, "chartData"), "data");
  return descendants(root, "series").map((series) => {
    const data = tables.find(({ attributes }) => attributes.id === setting(series, "dataId"));
    const name = textOf(child(series, "tx"));
    return { name, labels: labelsOf(child(data, "strDim")), values: pointsOf(child(data, "numDim")) };
  });
}

/** Puts all series on shared rows. Those of a scatter chart may each have their own x values, and so their own rows. */
function aligned(all: Series[]): Pick<Chart, "categories" | "series"> {
  const shared = all.find(({ labels }) => labels.size > 0)?.labels;
  const rows = new Map<string, { label: string; values: (number | null)[] }>();
  all.forEach(({ labels, values }, column) => {
    for (const index of indexesOf(labels, values)) {
      const label = labels.get(index) ?? shared?.get(index) ?? String(index + 1);
      const row = rows.get(`${index} ${label}`) ?? { label, values: [] };
      const value = Number.parseFloat(values.get(index) ?? "");
      row.values[column] = Number.isFinite(value) ? Number(value.toPrecision(15)) : null;
      rows.set(`${index} ${label}`, row);
    }
  });
  return {
    categories: Array.from(rows.values(), ({ label }) => label),
    series: all.map(({ name }, column) => ({
      name: name || `Series ${column + 1}`,
      values: Array.from(rows.values(), ({ values }) => values[column] ?? null),
    })),
  };
}

function pointsOf(source: XmlElement | undefined): Points {
  const index = (point: XmlElement): number => bounded(point.attributes.idx, 0, Number.MAX_SAFE_INTEGER);
  return new Map(descendants(source, "pt").map((point) => [index(point), (child(point, "v") ?? point).text]));
}

function labelsOf(source: XmlElement | undefined): Points {
  const [inner = source, ...outer] = descendants(source, "lvl");
  const labels = pointsOf(inner);
  for (const groups of outer.map(pointsOf)) {
    // A group is named only at its first category.
    let group = "";
    for (const index of indexesOf(labels, groups)) {
      group = groups.get(index) ?? group;
      labels.set(index, `${group} ${labels.get(index) ?? ""}`.trim());
    }
  }
  if (!isDateFormat(descendants(source, "formatCode")[0]?.text ?? "General")) return labels;
  const day = (serial: string): string => (Number(serial) > 1 ? format("yyyy-mm-dd", Number(serial)) : serial);
  return new Map(Array.from(labels, ([index, serial]) => [index, day(serial)]));
}

const titleOf = (owner: XmlElement | undefined): string | undefined => textOf(child(owner, "title", "tx")) || undefined;

function textOf(source: XmlElement | undefined): string {
  const words = (node: XmlElement): string =>
    node.name === "v"
      ? node.text
      : descendants(node, "t")
          .map(({ text }) => text)
          .join("");
  return descendants(source, "p", "v").map(words).join(" ").trim();
}
