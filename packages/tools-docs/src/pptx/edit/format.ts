import { allowOnly, refusal } from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import { counted } from "../../model/counted.js";
import { childrenOf, createLike, detach, type Element, ensureChild, findAll } from "../../ooxml/dom.js";
import type { Target } from "./address.js";
import { type EditedDeck, touch } from "./deck.js";
import { cellsAt } from "./tables.js";

const ALIGNS = { left: "l", center: "ctr", right: "r", justify: "just" };
const BORDERS = ["ln", "lnL", "lnR", "lnT", "lnB", "lnTlToBr", "lnBlToTr", "cell3D"];

function paint(properties: Element, colour: string): void {
  for (const old of childrenOf(properties)) if (old.localName?.endsWith("Fill")) detach(old);
  const value = createLike(properties, "srgbClr", { val: colour.replace("#", "").toUpperCase() });
  ensureChild(properties, "solidFill", BORDERS).appendChild(value);
}

function restyle(paragraph: Element, { bold, italic, underline, size, color, align }: EditOf<"format">): void {
  if (align) ensureChild(paragraph, "pPr", []).setAttribute("algn", ALIGNS[align]);
  const flag = (isOn: boolean | undefined, on = "1", off = "0"): string | undefined =>
    isOn === undefined ? undefined : isOn ? on : off;
  const settings = {
    b: flag(bold),
    i: flag(italic),
    u: flag(underline, "sng", "none"),
    sz: size && Math.round(size * 100),
  };
  for (const run of [...childrenOf(paragraph, "r"), ...childrenOf(paragraph, "fld")]) {
    const properties = ensureChild(run, "rPr", []);
    for (const [name, value] of Object.entries(settings))
      if (value !== undefined) properties.setAttribute(name, String(value));
    if (color) paint(properties, color);
  }
}

export async function format(deck: EditedDeck, target: Target, edit: EditOf<"format">): Promise<string> {
  if (target.kind === "slides") {
    allowOnly(edit, "at", "hidden");
    if (edit.hidden === undefined) throw refusal("hidden", "give true or false.");
    for (const { part } of target.slides) (await deck.file.edit(part)).setAttribute("show", edit.hidden ? "0" : "1");
    return `${counted(target.slides.length, "slide")} ${edit.hidden ? "hidden" : "shown"}`;
  }
  if (target.kind === "chart" || target.kind === "picture") throw refusal("at", "give text, a table or a slide.");
  const cells = target.kind === "table" ? cellsAt(target) : [];
  allowOnly(
    edit,
    "at",
    "bold",
    "italic",
    "underline",
    "size",
    "color",
    "align",
    ...(cells.length > 0 ? (["fill"] as const) : []),
  );
  const holders = target.kind === "text" ? [target.shape] : cells;
  const paragraphs = target.kind === "paragraph" ? [target.paragraph] : holders.flatMap((each) => findAll(each, "p"));
  await touch(deck, target, edit.size ? paragraphs[0] : undefined);
  for (const paragraph of paragraphs) restyle(paragraph, edit);
  for (const cell of cells) if (edit.fill) paint(ensureChild(cell, "tcPr", ["txBody"]), edit.fill);
  return `${counted(paragraphs.length, "paragraph")} formatted`;
}
