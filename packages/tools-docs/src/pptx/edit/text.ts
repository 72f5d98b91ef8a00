import { refusal } from "../../edit/editor.js";
import type { EditValue } from "../../edit/forms.js";
import {
  childOf,
  childrenOf,
  createLike,
  detach,
  type Element,
  ensureChild,
  findAll,
  insertAfter,
} from "../../ooxml/dom.js";
import { piecesOf, runsLike } from "../../ooxml/runs.js";

export function asText(value: EditValue | undefined, field: string): string {
  if (typeof value === "object" && value !== null) throw refusal(field, "a slide holds no formulas. Give the result.");
  return String(value ?? "");
}

export const levelOf = (paragraph: Element): number => Number(childOf(paragraph, "pPr")?.getAttribute("lvl") ?? 0);

/** An empty run in the format that most of a paragraph has, without its link. */
export function usualRun(paragraph: Element): Element {
  const [longest] = piecesOf(paragraph).toSorted((a, b) => b.text.length - a.text.length);
  const source = childOf(longest?.run, "rPr") ?? (longest ? undefined : childOf(paragraph, "endParaRPr"));
  const run = createLike(paragraph, "r");
  const properties = run.appendChild(createLike(paragraph, "rPr")) as Element;
  for (const { name, value } of Array.from(source?.attributes ?? []))
    if (name !== "err") properties.setAttribute(name, value);
  for (const setting of childrenOf(source)) {
    if (!setting.localName?.startsWith("hlink")) properties.appendChild(setting.cloneNode(true));
  }
  return run;
}

export function fillParagraph(paragraph: Element, runs: Element[]): Element {
  for (const old of childrenOf(paragraph)) if (!/^(pPr|endParaRPr)$/.test(old.localName ?? "")) detach(old);
  for (const run of runs) paragraph.insertBefore(run, childOf(paragraph, "endParaRPr") ?? null);
  return paragraph;
}

/** Gives a paragraph other words. Each further line becomes a paragraph like it. */
export function setParagraph(paragraph: Element, text: string): void {
  const run = usualRun(paragraph);
  // An empty paragraph keeps its format, and so its height, only in this element.
  if (!text && !childOf(paragraph, "endParaRPr")) {
    const end = paragraph.appendChild(createLike(paragraph, "endParaRPr")) as Element;
    const properties = childOf(run, "rPr") as Element;
    for (const { name, value } of Array.from(properties.attributes)) end.setAttribute(name, value);
    for (const setting of childrenOf(properties)) end.appendChild(setting.cloneNode(true));
  }
  const [first = "", ...rest] = text.split(/\r?\n/);
  const more = rest.map((line) => fillParagraph(paragraph.cloneNode(true) as Element, runsLike(run, line)));
  insertAfter(fillParagraph(paragraph, runsLike(run, first)), ...more);
}

/** The paragraphs of a shape or a cell. A placeholder that has never had text gets an empty one. */
export function paragraphsOf(holder: Element): Element[] {
  const body = ensureChild(holder, "txBody", ["nvSpPr", "spPr", "style"]);
  const owner = holder.ownerDocument;
  const drawing = holder.lookupNamespaceURI("a");
  if (!childOf(body, "p") && owner) {
    for (const name of ["bodyPr", "p"])
      if (!childOf(body, name)) body.appendChild(owner.createElementNS(drawing, `a:${name}`));
  }
  return childrenOf(body, "p");
}

/** Replaces all the text of a shape or a cell. */
export function setText(holder: Element, text: string): void {
  const [first, ...rest] = paragraphsOf(holder);
  rest.forEach(removeParagraph);
  setParagraph(first as Element, text);
}

/** The last paragraph of a shape is emptied, since a shape must have one. */
export function removeParagraph(paragraph: Element): void {
  if (childrenOf(paragraph.parentNode as Element, "p").length > 1) detach(paragraph);
  else setParagraph(paragraph, "");
}

/** A paragraph, and those after it that are indented under it. */
export function withSubItems(paragraph: Element): Element[] {
  const all = childrenOf(paragraph.parentNode as Element, "p");
  const rest = all.slice(all.indexOf(paragraph));
  const end = rest.findIndex((other, at) => at > 0 && levelOf(other) <= levelOf(paragraph));
  return end < 0 ? rest : rest.slice(0, end);
}

/** Refuses a change to a shape that an animation would then miss, since PowerPoint repairs such a file. */
export function checkNotAnimated(shape: Element | undefined, field: string, by: "spTgt" | "pRg"): void {
  const root = shape?.ownerDocument?.documentElement;
  const id = shape && findAll(shape, "cNvPr")[0]?.getAttribute("id");
  const targets = root ? findAll(root, "spTgt").filter((target) => target.getAttribute("spid") === id) : [];
  if (!targets.some((target) => by === "spTgt" || findAll(target, by).length > 0)) return;
  const what = by === "spTgt" ? "that shape is animated" : "those paragraphs are animated one by one";
  throw refusal(field, `${what}, and the animation would break. Change its words with set, or edit it in PowerPoint.`);
}
