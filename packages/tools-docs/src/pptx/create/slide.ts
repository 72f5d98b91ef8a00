import type { Block, Slide } from "../../model/block.js";
import { paragraph } from "../../model/build.js";
import { type Markup, xml } from "../../ooxml/markup.js";
import { officeType } from "../../ooxml/package.js";
import { blocksText } from "../../render/text.js";
import { createCanvas, type Deck, sameBox } from "./canvas.js";
import { fillSlot } from "./draw-text.js";
import { heightOf, scaleToFit } from "./fit-text.js";
import { columns, type Placed, paginate } from "./flow.js";
import type { Box } from "./frame.js";
import { type Layout, type Layouts, mainSlot, type Slot } from "./layouts.js";
import { type Line, plainLine } from "./lines.js";
import { addNotes } from "./notes.js";
import type { Palette } from "./palette.js";
import { flowOf, isVisual, MAX_LEAD_CHARS } from "./pieces.js";
import { inheritedText, plainParagraph, SLIDE_PREFIXES, shape, shapeTree, slideNumber } from "./shapes.js";

/** One slide of the finished deck. A slide of the source that is too full gives several. */
export interface Page extends Pick<Slide, "title" | "subtitle" | "notes" | "hidden"> {
  layout: Layout;
  body?: { placed: Placed; box: Box };
}

/** Titles cannot continue on another slide, so they shrink further than other text. */
const MIN_TITLE_SCALE = 0.5;

export function pagesOf(slide: Slide, layouts: Layouts, palette: Palette): Page[] {
  const { layout: wanted, blocks: given, ...page } = slide;
  const opens = wanted === "title" || wanted === "section" || (slide.subtitle !== undefined && !wanted);
  if (opens && given.length === 0) {
    const layout = layouts[wanted === "section" ? "section" : "title"];
    if (!slide.subtitle || mainSlot(layout)) return [{ ...page, layout }];
  }

  const blocks = slide.subtitle ? [paragraph(slide.subtitle), ...given] : given;
  const sides = sidesOf(blocks, wanted);
  const pair = sides && layouts.twoColumns;
  const layout = pair ?? layouts.bullets;
  const { box, frame } = mainSlot(layout) as Slot;
  const boxes = pair?.bodies.map((slot) => slot.box);
  const flow = sides
    ? columns(
        sides.map((side) => flowOf(side, palette)),
        boxes,
      )
    : flowOf(blocks, palette);
  return paginate(flow, box, frame).map((placed, index, all) => ({
    title: slide.title && all.length > 1 ? `${slide.title} (${index + 1}/${all.length})` : slide.title,
    notes: index === 0 ? slide.notes : undefined,
    hidden: slide.hidden,
    layout: layoutFor(placed, box, layouts) ?? layout,
    body: placed && { placed, box },
  }));
}

/** The left and the right side, if the slide is better with two. */
function sidesOf(blocks: Block[], wanted: Slide["layout"]): Block[][] | undefined {
  const [first, second] = blocks;
  if (first?.type === "columns" && !second) return first.columns.length === 2 ? first.columns : undefined;
  const visuals = blocks.filter(isVisual);
  const others = blocks.filter((block) => !visuals.includes(block));
  if (visuals.length === 2 && others.length === 0) return visuals.map((visual) => [visual]);
  const isProse = others.every(({ type }) => ["paragraph", "heading", "list", "callout", "highlight"].includes(type));
  const isLong = others.some(({ type }) => type === "list") || blocksText(others).length > MAX_LEAD_CHARS;
  if (visuals.length === 1 && isProse && isLong) return first === visuals[0] ? [visuals, others] : [others, visuals];
  const half = Math.ceil(blocks.length / 2);
  return wanted === "two_column" && second ? [blocks.slice(0, half), blocks.slice(half)] : undefined;
}

/** A layout that is made for a lone table, chart or picture, if the template has one with the same room. */
function layoutFor(placed: Placed | undefined, box: Box, { all, bullets }: Layouts): Layout | undefined {
  return all.find(({ title, master, bodies: [slot, other] }) => {
    return (
      title && master === bullets.master && slot && !other && slot.type === placed?.content && sameBox(slot.box, box)
    );
  });
}

/** Writes a slide's part, and returns its name. */
export async function writePage(deck: Deck, page: Page, number: number, warnings: string[]): Promise<string> {
  const { file } = deck;
  const { layout, title, subtitle, body } = page;
  const part = file.freeName("ppt/slides/slide1.xml");
  const main = mainSlot(layout);
  // A template's small placeholders are for captions, and the content must not land in one.
  const slots = layout.bodies.filter((slot) => slot.box.height > (body?.box.height ?? 0) / 2);
  const canvas = createCanvas(deck, part, slots);
  await canvas.link("slideLayout", layout.part);

  async function fit(slot: Slot, lines: Line[], what: string): Promise<void> {
    const scale = scaleToFit(lines, slot.frame, slot.box, MIN_TITLE_SCALE);
    const fits = heightOf(lines, slot.frame, slot.box.width, scale) <= slot.box.height + 1;
    if (!fits) warnings.push(`The ${what} of slide ${number} is too long for its place. Shorten it.`);
    await fillSlot(canvas, slot, lines, scale);
  }
  if (title && layout.title) await fit(layout.title, [plainLine(title)], "title");
  if (subtitle && main) {
    const lines = subtitle.split("\n").map((text, at) => plainLine(text, {}, { scale: at > 0 ? 0.8 : 1 }));
    await fit(main, lines, "subtitle");
  }
  await body?.placed.draw(canvas, body.box);
  if (body && body.placed.height > body.box.height + 1) warnings.push(`Slide ${number} is too full. Shorten its text.`);

  const furniture = layout.type === "title" ? [] : layout.furniture;
  const shapes = furniture.map((slot): Markup => {
    const text = inheritedText(slot.type === "sldNum" ? slideNumber(number) : plainParagraph(slot.text));
    return shape({ id: canvas.nextId(), name: slot.type === "sldNum" ? "Slide number" : "Footer", slot, text });
  });
  const content = xml`<p:sld${SLIDE_PREFIXES}${page.hidden && xml` show="0"`}>
    <p:cSld>${shapeTree([...canvas.shapes, ...shapes])}</p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
  </p:sld>`;
  file.write(part, content, officeType("presentationml.slide"));
  if (page.notes) await addNotes(file, part, page.notes);
  return part;
}
