import { isDocumentError } from "../../document-error.js";
import { refusal } from "../../edit/editor.js";
import { counted } from "../../model/counted.js";
import type { Document } from "../../model/document.js";
import { findAll } from "../../ooxml/dom.js";
import { linksFrom } from "../../ooxml/links.js";
import { SCHEMAS } from "../../ooxml/markup.js";
import { languagesOf } from "../../report/report.js";
import { MAX_SLIDES, tooManySlides } from "../create/flow.js";
import { findLayouts, type Layouts } from "../create/layouts.js";
import { slidesOf } from "../create/outline.js";
import { templatePalette } from "../create/palette.js";
import { pagesOf, writePage } from "../create/slide.js";
import { type Beside, type ListedSlide, listSlide, moveSlide, slidesIn } from "../slide-list.js";
import { type EditedDeck, touch } from "./deck.js";
import { duplicateSlide } from "./duplicate.js";
import { withPictures } from "./pictures.js";

const COPY_INSTEAD = 'Copy a slide with {op:"copy", at:"slide 2"}, and set its text.';

/** The layouts to use at a place in the show. They show a number or a footer only if the deck's slides do. */
async function layoutsNear({ file }: EditedDeck, slides: ListedSlide[], place: number): Promise<Layouts> {
  if (!(await file.read(file.main)).namespaceURI?.startsWith(SCHEMAS)) {
    throw refusal("markdown", `this is a Strict Open XML file, which takes no new slides. ${COPY_INSTEAD}`);
  }
  const nearest = slides.toSorted(
    (a, b) => Math.abs(slides.indexOf(a) - place + 0.6) - Math.abs(slides.indexOf(b) - place + 0.6),
  );
  const usual: string[] = [];
  const shown = new Set<string | null>();
  for (const { part } of nearest.slice(0, 12)) {
    usual.push(...(await linksFrom(file, part, "slideLayout")).map(({ target }) => target));
    for (const placeholder of findAll(await file.read(part), "ph")) shown.add(placeholder.getAttribute("type"));
  }
  const layouts = await findLayouts(file.source, file.main, usual).catch((error) => {
    if (!isDocumentError(error) || error.kind !== "unsupported") throw error;
    throw refusal("markdown", `the deck has no layout with a title and a place for text. ${COPY_INSTEAD}`);
  });
  for (const layout of layouts.all) layout.furniture = layout.furniture.filter(({ type }) => shown.has(type));
  return layouts;
}

/** Adds slides in the deck's own layouts. Without `beside`, the deck has none yet. */
export async function insertSlides(deck: EditedDeck, beside: Beside | undefined, source: Document): Promise<string> {
  const { file, warnings } = deck;
  const slides = await slidesIn(file);
  const place = beside
    ? slides.findIndex(({ part }) => part === beside.slide.part) + Number(beside.field === "after")
    : 0;
  const document = await withPictures(deck, source);
  warnings.push(...(document.warnings ?? []));
  const layouts = await layoutsNear(deck, slides, place);
  const palette = await templatePalette(file.source, layouts.bullets);
  const pages = slidesOf(document, place === 0 || document.title !== undefined).flatMap((slide) =>
    pagesOf(slide, layouts, palette),
  );
  if (slides.length + pages.length > MAX_SLIDES) throw tooManySlides();

  const canvas = { file, palette, language: languagesOf(document).language, media: new Map<string, string>() };
  let next = beside;
  for (const [index, page] of pages.entries()) {
    const slide = await listSlide(file, await writePage(canvas, page, place + index + 1, warnings), next);
    deck.touched.set(slide.part, new Set());
    next = { field: "after", slide };
  }
  deck.isReordered = true;
  return `${counted(pages.length, "slide")} inserted`;
}

export async function copySlides(deck: EditedDeck, slides: ListedSlide[]): Promise<void> {
  let last = slides.at(-1) as ListedSlide;
  for (const { part } of slides) {
    last = await listSlide(deck.file, await duplicateSlide(deck.file, part), { field: "after", slide: last });
    await touch(deck, { slide: last.part, part: last.part });
  }
  deck.isReordered = true;
}

export async function moveSlides(deck: EditedDeck, slides: ListedSlide[], beside: Beside): Promise<string> {
  if (slides.some(({ part }) => part === beside.slide.part))
    throw refusal(beside.field, "give a slide other than those that move.");
  for (const slide of beside.field === "after" ? slides.toReversed() : slides)
    await moveSlide(deck.file, slide, beside);
  deck.isReordered = true;
  return `${counted(slides.length, "slide")} moved`;
}
