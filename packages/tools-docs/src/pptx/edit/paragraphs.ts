import { refusal } from "../../edit/editor.js";
import { counted } from "../../model/counted.js";
import type { Document } from "../../model/document.js";
import {
  ancestor,
  childOf,
  childrenOf,
  createLike,
  detach,
  type Element,
  ensureChild,
  findAll,
  insertAfter,
} from "../../ooxml/dom.js";
import { addLink, linkIdOf, linksFrom, setLinkId, webAddress } from "../../ooxml/links.js";
import { emu } from "../../ooxml/paint.js";
import { runsLike } from "../../ooxml/runs.js";
import { THEMES } from "../../theme/themes.js";
import { LEVELS } from "../create/frame.js";
import { type Line, linesOf, type Run } from "../create/lines.js";
import { themePalette } from "../create/palette.js";
import { roleOf, type Spot, type TargetOf, textOf } from "./address.js";
import { type EditedDeck, touch } from "./deck.js";
import { checkNotAnimated, fillParagraph, levelOf, removeParagraph, usualRun, withSubItems } from "./text.js";

type Side = "after" | "before";

/** The indent of one more level, where a text box sets its own. */
const INDENT = emu(24);

export const isTitle = (paragraph: Element): boolean =>
  /^(title|ctrTitle)$/.test(roleOf(ancestor(paragraph, "sp") ?? paragraph) ?? "");

async function runsOf(
  { file }: EditedDeck,
  part: string,
  model: Element,
  { text, bold, italic, href }: Run,
): Promise<Element[]> {
  const run = model.cloneNode(true) as Element;
  const properties = childOf(run, "rPr") as Element;
  if (bold) properties.setAttribute("b", "1");
  if (italic) properties.setAttribute("i", "1");
  const address = webAddress(href);
  if (address) {
    const link = properties.insertBefore(
      createLike(run, "hlinkClick"),
      childOf(properties, "extLst") ?? null,
    ) as Element;
    setLinkId(link, await addLink(file, part, "hyperlink", address));
  }
  return runsLike(run, text);
}

/** An empty paragraph at a level, like the nearest one that is at that level already. */
function paragraphAt(level: number, anchor: Element): Element {
  const all = childrenOf(anchor.parentNode as Element, "p");
  const distance = (other: Element): number => Math.abs(all.indexOf(other) - all.indexOf(anchor));
  const [model = anchor] = all
    .filter((other) => levelOf(other) === level && textOf(other))
    .sort((a, b) => distance(a) - distance(b));
  const paragraph = model.cloneNode(true) as Element;
  if (levelOf(model) === level) return paragraph;
  const properties = ensureChild(paragraph, "pPr", []);
  const margin = properties.getAttribute("marL");
  if (margin) properties.setAttribute("marL", String(Number(margin) + INDENT * (level - levelOf(model))));
  properties.setAttribute("lvl", String(level));
  return paragraph;
}

/** Bullets under a paragraph that was told to have none get theirs back. */
function giveMarker(paragraph: Element, { marker }: Line): void {
  const properties = childOf(paragraph, "pPr");
  const none = childOf(properties, "buNone");
  if (!properties || !none || marker === undefined) return;
  const isNumbered = typeof marker === "number";
  properties.replaceChild(
    createLike(none, isNumbered ? "buAutoNum" : "buChar", isNumbered ? { type: "arabicPeriod" } : { char: "•" }),
    none,
  );
  properties.setAttribute("marL", String(INDENT * (levelOf(paragraph) + 1)));
  properties.setAttribute("indent", String(-INDENT));
}

/** Puts paragraphs beside another, and after it means after its sub-items too. An empty shape's one paragraph makes way. */
function place(paragraphs: Element[], anchor: Element, side: Side): void {
  const isAlone = childrenOf(anchor.parentNode as Element, "p").length === 1;
  if (side === "after") insertAfter(withSubItems(anchor).at(-1) as Element, ...paragraphs);
  else for (const paragraph of paragraphs) anchor.parentNode?.insertBefore(paragraph, anchor);
  if (isAlone && !textOf(anchor)) detach(anchor);
}

/** Adds bullets or paragraphs in the format of their neighbour. */
export async function insertParagraphs(
  deck: EditedDeck,
  spot: Spot,
  anchor: Element,
  side: Side,
  { blocks }: Document,
): Promise<string> {
  if (blocks.some(({ type }) => type !== "paragraph" && type !== "list")) {
    throw refusal("markdown", 'only paragraphs and lists go among text. For a new slide, begin with "## Title".');
  }
  checkNotAnimated(ancestor(anchor, "sp"), side, "pRg");
  const paragraphs: Element[] = [];
  for (const line of linesOf(blocks, themePalette(THEMES.modern))) {
    const paragraph = paragraphAt(Math.min(levelOf(anchor) + (line.depth ?? 0), LEVELS - 1), anchor);
    const [model, runs]: [Element, Element[]] = [usualRun(paragraph), []];
    for (const run of line.runs) runs.push(...(await runsOf(deck, spot.part, model, run)));
    giveMarker(paragraph, line);
    paragraphs.push(fillParagraph(paragraph, runs));
  }
  await touch(deck, spot, anchor);
  place(paragraphs, anchor, side);
  return `${counted(paragraphs.length, "paragraph")} inserted`;
}

export async function deleteParagraph(deck: EditedDeck, target: TargetOf<"paragraph">): Promise<string> {
  const { paragraph } = target;
  if (isTitle(paragraph))
    throw refusal("at", 'those words are a title. Give "slide 3" for the slide, or "slide 3 title".');
  checkNotAnimated(ancestor(paragraph, "sp"), "at", "pRg");
  await touch(deck, target);
  removeParagraph(paragraph);
  return "1 paragraph deleted";
}

export async function moveParagraph(
  deck: EditedDeck,
  from: TargetOf<"paragraph">,
  to: TargetOf<"paragraph">,
  side: Side,
): Promise<string> {
  const moving = withSubItems(from.paragraph);
  if (isTitle(from.paragraph) || isTitle(to.paragraph))
    throw refusal("at", 'a title stays where it is. To move a slide, give "slide 3".');
  if (moving.includes(to.paragraph)) throw refusal(side, "give a paragraph other than the one that moves.");
  for (const { paragraph } of [from, to]) checkNotAnimated(ancestor(paragraph, "sp"), "at", "pRg");
  await touch(deck, from);
  await touch(deck, to, to.paragraph);
  const copies = moving.map((paragraph) => to.paragraph.ownerDocument?.importNode(paragraph, true) as Element);
  // A link's id means something only in its own slide.
  for (const user of from.part === to.part ? [] : copies.flatMap((copy) => findAll(copy, "hlinkClick"))) {
    const link = (await linksFrom(deck.file, from.part)).find(({ id }) => id === linkIdOf(user));
    if (link) setLinkId(user, await addLink(deck.file, to.part, link.type, link.target));
  }
  place(copies, to.paragraph, side);
  moving.forEach(removeParagraph);
  return `${counted(moving.length, "paragraph")} moved`;
}
