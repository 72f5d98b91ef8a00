import { damaged } from "../../document-error.js";
import type { Block, Note, Slide } from "../../model/block.js";
import { paragraph } from "../../model/build.js";
import { shapeReader, shapesOf } from "../../ooxml/drawing/shapes.js";
import { plainText } from "../../ooxml/drawing/text-body.js";
import { openPart, type Part } from "../../ooxml/relationships.js";
import { child, children, descendants, isOn, type XmlElement } from "../../ooxml/xml.js";
import type { Zip } from "../../ooxml/zip.js";
import { pageNumbers } from "../../read/page-range.js";
import type { ReadOptions, Source } from "../../read/source.js";

/** What the slides of a deck share. */
interface Deck {
  warnings: Set<string>;
  authors: Map<string | undefined, string | undefined>;
  /** Opens a layout or a master, once for all its slides. */
  shared(name: string | undefined): Promise<Part | undefined>;
}

const TITLES = ["title", "ctrTitle"];
/** Placeholders that take their bullets from the master's body style. */
const BODIES = ["body", "obj"];

export async function openPptx(zip: Zip, main: string, { pages }: ReadOptions): Promise<Source> {
  const presentation = await openPart(zip, main);
  if (!presentation) throw damaged(`its part ${main} is missing`);
  const names = children(child(presentation.root, "sldIdLst"), "sldId").map(
    ({ attributes }) => presentation.byId(attributes["r:id"])?.target,
  );
  const numbers = pageNumbers(pages, names.length, "slide");
  const deck = await deckOf(presentation);
  const blocks: Slide[] = [];
  for (const number of numbers) {
    const part = await openPart(zip, names[number - 1]);
    if (part) blocks.push({ ...(await readSlide(part, deck)), number });
    else deck.warnings.add(`Slide ${number} is missing from the file.`);
  }
  return { blocks, warnings: deck.warnings };
}

async function deckOf({ zip, ofType }: Part): Promise<Deck> {
  const authors: Deck["authors"] = new Map();
  for (const name of [...ofType("commentAuthors"), ...ofType("authors")]) {
    for (const { attributes } of (await zip.xml(name))?.children ?? []) authors.set(attributes.id, attributes.name);
  }
  const opened = new Map<string | undefined, Part | undefined>();
  return {
    warnings: new Set(),
    authors,
    async shared(name) {
      if (!opened.has(name)) opened.set(name, await openPart(zip, name));
      return opened.get(name);
    },
  };
}

function placeholderOf(shape: XmlElement): { type: string; index: string } | undefined {
  const attributes = child(shape, "nvSpPr", "nvPr", "ph")?.attributes;
  return attributes && { type: attributes.type ?? "obj", index: attributes.idx ?? "0" };
}

const roleOf = (shape: XmlElement): string => placeholderOf(shape)?.type ?? "";
const textOf = (shape: XmlElement | undefined): string | undefined => plainText(child(shape, "txBody")) || undefined;

async function readSlide(part: Part, deck: Deck): Promise<Slide> {
  const layout = await deck.shared(part.ofType("slideLayout")[0]);
  const master = await deck.shared(layout?.ofType("slideMaster")[0]);
  const readShape = await shapeReader(part, deck.warnings);
  const shapes = shapesOf(part);
  const title = shapes.find((shape) => TITLES.includes(roleOf(shape)));
  const subtitle = shapes.find((shape) => roleOf(shape) === "subTitle");
  const blocks: Block[] = shapes
    .filter((shape) => shape !== title && shape !== subtitle && roleOf(shape) !== "sldNum")
    .flatMap((shape) => readShape(shape, listStyles(shape, layout, master)));
  return {
    type: "slide",
    title: textOf(title),
    subtitle: textOf(subtitle),
    blocks: [...blocks, ...(await commentsOf(part, deck))],
    notes: await notesOf(part),
    ...(!isOn(part.root.attributes.show ?? "1") && { hidden: true }),
  };
}

function listStyles(shape: XmlElement, layout?: Part, master?: Part): (XmlElement | undefined)[] {
  const placeholder = placeholderOf(shape);
  if (!placeholder || !BODIES.includes(placeholder.type)) return [];
  const model = shapesOf(layout).find((other) => placeholderOf(other)?.index === placeholder.index);
  return [child(model, "txBody", "lstStyle"), child(master?.root, "txStyles", "bodyStyle")];
}

async function notesOf({ zip, ofType }: Part): Promise<string | undefined> {
  const shapes = descendants(await zip.xml(ofType("notesSlide")[0]), "sp");
  const texts = shapes.filter((shape) => ["", ...BODIES].includes(roleOf(shape))).map(textOf);
  return texts.filter(Boolean).join("\n") || undefined;
}

async function commentsOf({ zip, ofType }: Part, { authors }: Deck): Promise<Note[]> {
  const threads = descendants(await zip.xml(ofType("comments")[0]), "cm");
  return threads
    .flatMap((thread) => [thread, ...descendants(thread, "reply")])
    .map((comment) => ({
      type: "note",
      kind: "comment",
      author: authors.get(comment.attributes.authorId),
      blocks: [paragraph(child(comment, "text")?.text ?? plainText(child(comment, "txBody")))],
    }));
}
