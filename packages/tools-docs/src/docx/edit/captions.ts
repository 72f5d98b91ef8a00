import { childOf, detach, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { isolateAll, piecesOf, runsLike, textOf } from "../../ooxml/runs.js";
import { fieldsIn } from "./fields.js";
import type { Neighbours } from "./neighbours.js";
import { beside, copyOf, is, parentOf, propertiesOf, runsOf } from "./wordml.js";

const hasPicture = (block: Element | undefined): boolean =>
  block !== undefined && is(block, "p") && findAll(block, "drawing", "pict").length > 0;

/** Begins a picture's caption with the label and the counter that other pictures' captions have. */
export function numberCaption(caption: Element, near: Neighbours): void {
  const counterIn = (paragraph: Element) => fieldsIn(paragraph).find(({ type }) => type === "SEQ");
  const model = near.nearest(
    ({ style }, paragraph) =>
      style === "caption" && hasPicture(beside(paragraph, "previousSibling")) && counterIn(paragraph) !== undefined,
  );
  const counter = model && counterIn(model);
  if (!model || !counter) return;
  const runs = runsOf(model);
  const label = runs.slice(0, runs.indexOf(counter.runs.at(-1) as Element) + 1);
  const written = piecesOf(model)
    .flatMap(({ run, text }) => (label.includes(run) ? text : []))
    .join("");
  const separator = /^[\s.:–—\])>-]*/.exec(textOf(model).slice(written.length))?.[0] || " ";
  const name = written.replace(/[\d.-]+$/, "");
  const typed =
    name.trim() && textOf(caption).startsWith(name)
      ? /^[\d.-]+[\s.:–—\])>-]*/.exec(textOf(caption).slice(name.length))?.[0]
      : undefined;
  if (typed) isolateAll(piecesOf(caption), 0, name.length + typed.length).forEach(detach);
  const parts = new Set(label.map((run) => (is(parentOf(run), "fldSimple") ? parentOf(run) : run)));
  const first = label.find((run) => childOf(run, "t")) as Element;
  insertAfter(propertiesOf(caption), ...Array.from(parts, (part) => copyOf(part)), ...runsLike(first, separator));
}
