import {
  childOf,
  childrenOf,
  createLike,
  detach,
  type Element,
  ensureChild,
  findAll,
  insertAfter,
} from "../ooxml/dom.js";
import { xmlSafe } from "../ooxml/markup.js";

/** What a series draws. Scatter and bubble charts have other names for the last two. */
export type Role = "name" | "labels" | "values";

const HOLDERS: Record<Role, string[]> = { name: ["tx"], labels: ["cat", "xVal"], values: ["val", "yVal"] };

export const seriesIn = (chart: Element): Element[] =>
  findAll(chart, "ser").filter(({ parentNode }) => parentNode?.localName?.endsWith("Chart"));

export const holderOf = (series: Element, role: Role): Element | undefined =>
  childrenOf(series).find(({ localName }) => HOLDERS[role].includes(localName ?? ""));

/** The element whose text names the cells for one role of a series. */
export const referenceOf = (series: Element, role: Role): Element | undefined =>
  childOf(childrenOf(holderOf(series, role))[0], "f");

const setValue = (parent: Element, name: string, value: number): void =>
  childOf(parent, name)?.setAttribute("val", String(value));

/** One series needs no legend, and several cannot be told apart without one. */
function addLegend(chart: Element): void {
  if (childOf(chart, "legend")) return;
  const legend = ensureChild(chart, "legend", ["plotArea"]);
  legend.appendChild(createLike(chart, "legendPos", { val: "b" }));
  legend.appendChild(createLike(chart, "overlay", { val: 0 }));
}

/** Gives a chart so many series. A new one is a copy of the last, in the theme's next colour. */
export function resizeSeries(chart: Element, count: number): Element[] {
  const all = seriesIn(chart);
  if (all.length === 1 && count > 1) addLegend(childOf(chart, "chart") as Element);
  for (const series of all.splice(count)) removeSeries(series);
  for (let last = all.at(-1); last && all.length < count; last = all.at(-1)) {
    const copy = last.cloneNode(true) as Element;
    const next =
      Math.max(
        ...all.flatMap((each) => ["idx", "order"].map((name) => Number(childOf(each, name)?.getAttribute("val")))),
      ) + 1;
    for (const name of ["idx", "order"]) setValue(copy, name, next);
    for (const own of [...childrenOf(copy, "dPt"), ...childrenOf(copy, "trendline"), ...childrenOf(copy, "extLst")])
      detach(own);
    for (const look of [childOf(copy, "spPr"), childOf(copy, "marker")]) {
      for (const fill of look ? findAll(look, "solidFill") : []) {
        fill.textContent = "";
        fill.appendChild(createLike(fill, "schemeClr", { val: `accent${(next % 6) + 1}` }));
      }
    }
    insertAfter(last, copy);
    all.push(copy);
  }
  return all;
}

/** Takes a series out, and with it a plot that has no other, and that plot's own axes. */
export function removeSeries(series: Element): void {
  const plot = series.parentNode as Element;
  const area = plot.parentNode as Element;
  detach(series);
  if (childOf(plot, "ser")) return;
  detach(plot);
  const idOf = (element: Element | undefined): string | null | undefined => element?.getAttribute("val");
  const used = childrenOf(area).flatMap((other) => (childOf(other, "ser") ? childrenOf(other, "axId").map(idOf) : []));
  for (const axis of childrenOf(area)) {
    if (axis.localName?.endsWith("Ax") && !used.includes(idOf(childOf(axis, "axId")))) detach(axis);
  }
}

/** Points one role of a series at cells. It returns the reference, whose cache is then to be filled. */
export function pointSeries(series: Element, role: Role, cells: string): Element {
  const values = holderOf(series, "values");
  const name = HOLDERS[role][values?.localName === "yVal" && role !== "name" ? 1 : 0] as string;
  const holder =
    holderOf(series, role) ??
    (role === "name"
      ? ensureChild(series, name, ["idx", "order"])
      : (series.insertBefore(createLike(series, name), values ?? null) as Element));
  if (!/^(num|str)Ref$/.test(childrenOf(holder)[0]?.localName ?? "")) {
    holder.textContent = "";
    holder.appendChild(createLike(holder, role === "values" ? "numRef" : "strRef"));
  }
  const reference = ensureChild(childrenOf(holder)[0] as Element, "f", []);
  reference.textContent = cells;
  return reference;
}

/** One cell that a chart draws. */
export interface Point {
  /** Undefined for text, and for an empty cell. */
  number?: number;
  text: string;
}

/** Stores a copy of its cells beside a reference. Programs draw from that copy until they have read the cells. */
export function fillCache(reference: Element, points: Point[], format = "General"): void {
  const old = reference.parentNode as Element;
  const isValues = [...HOLDERS.values, "bubbleSize"].includes(old.parentNode?.localName ?? "");
  const isNumeric =
    isValues || (old.localName === "numRef" && points.every(({ number, text }) => number !== undefined || !text));
  const kind = isNumeric ? "num" : "str";
  const source = createLike(old, `${kind}Ref`);
  const add = (parent: Element, name: string, text: string): void => {
    parent.appendChild(createLike(parent, name)).textContent = xmlSafe(text);
  };
  const cache = createLike(old, `${kind}Cache`);
  if (isNumeric) add(cache, "formatCode", findAll(old, "formatCode")[0]?.textContent || format);
  cache.appendChild(createLike(old, "ptCount", { val: points.length }));
  for (const [idx, { number, text }] of points.entries()) {
    const value = isNumeric ? String(number ?? "") : text;
    if (value) add(cache.appendChild(createLike(old, "pt", { idx })) as Element, "v", value);
  }
  for (const child of [reference, cache, ...childrenOf(old, "extLst")]) source.appendChild(child);
  old.parentNode?.replaceChild(source, old);
}

/** Points that are gone keep no colour or label, and a scale that was fixed opens up if the figures now pass it. */
export function fitChart(chart: Element): void {
  for (const series of seriesIn(chart)) {
    const holder = holderOf(series, "values") ?? series;
    const count = Number(findAll(holder, "ptCount")[0]?.getAttribute("val") ?? Number.POSITIVE_INFINITY);
    for (const point of [...childrenOf(series, "dPt"), ...findAll(series, "dLbl")]) {
      if (Number(childOf(point, "idx")?.getAttribute("val")) >= count) detach(point);
    }
    const values = findAll(holder, "v").map(({ textContent }) => Number(textContent));
    const axisId = childrenOf(series.parentNode as Element, "axId")[1]?.getAttribute("val");
    const axis = findAll(chart, "valAx").find((each) => childOf(each, "axId")?.getAttribute("val") === axisId);
    for (const limit of childrenOf(childOf(axis, "scaling"))) {
      const [sign, bound] = [{ max: 1, min: -1 }[limit.localName ?? ""] ?? 0, Number(limit.getAttribute("val"))];
      if (values.some((value) => sign * (value - bound) > 0)) detach(limit);
    }
  }
}
