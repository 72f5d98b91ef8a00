import { errorMessage, type Workspace } from "@keelson/core";
import { withOfficePictures } from "../../chart/raster.js";
import { documentError, isDocumentError } from "../../document-error.js";
import { labelled } from "../../edit/editor.js";
import { counted } from "../../model/counted.js";
import type { Document } from "../../model/document.js";
import type { OfficeFile } from "../../model/office-file.js";
import { addLink, linksFrom, removeLink, removeOrphans } from "../../ooxml/links.js";
import { SCHEMAS, xml } from "../../ooxml/markup.js";
import { type OfficePackage, officeType, openPackage } from "../../ooxml/package.js";
import { loadImages } from "../../report/images.js";
import { documentOf, languagesOf } from "../../report/report.js";
import { type ThemeName, themeOf } from "../../theme/themes.js";
import { duplicateSlide } from "../edit/duplicate.js";
import { replaceInSlides } from "../edit/replace.js";
import { listSlide, slideAt, unlistSlides } from "../slide-list.js";
import { MAX_SLIDES, tooManySlides } from "./flow.js";
import { findLayouts } from "./layouts.js";
import { slidesOf } from "./outline.js";
import { templatePalette, themePalette } from "./palette.js";
import { pagesOf, writePage } from "./slide.js";

/** A slide of the template that goes into the new deck. */
export interface SlideCopy {
  /** Its number in the template, from 1. */
  slide: number;
  /** Its number in the new deck. By default it goes last. */
  at?: number;
  /** Text to replace in the copy. */
  edits?: { find: string; replace: string }[];
}

/** The options of `createPptx`. */
export interface DeckOptions {
  /** The default is `modern`. A template takes its place. */
  theme?: ThemeName;
  /** A PPTX or POTX file. The deck gets its masters and layouts, and only those of its slides that `copySlides` names. */
  template?: Uint8Array;
  copySlides?: SlideCopy[];
  /** Where image files are read. Without it, only images in `data:` URLs are shown. */
  workspace?: Pick<Workspace, "stat" | "read">;
}

export async function writeDeck(source: string | Document, options: DeckOptions = {}): Promise<OfficeFile> {
  const { template, copySlides = [], workspace } = options;
  const given = documentOf(source);
  const document = await withOfficePictures(workspace ? await loadImages(given, workspace) : given);
  const slides = slidesOf(document);
  if (copySlides.length > 0 && !template) throw new Error("copy_slides: give the file to copy from as `template`.");
  if (slides.length + copySlides.length === 0)
    throw new Error("markdown: it is empty. Begin each slide with a ## heading.");
  if (slides.length + copySlides.length > MAX_SLIDES) throw tooManySlides();

  const theme = themeOf(options.theme);
  const { language, eastAsian = language } = languagesOf(document);
  const file = await openTemplate(template ?? (await (await import("./blank-deck.js")).blankDeck(theme, eastAsian)));
  const copies = await copyAll(file, copySlides);
  await unlistSlides(file);
  // So that the new slides take the freed names, and their parts are numbered as they are shown.
  await removeOrphans(
    file,
    copies.map(({ part }) => part),
  );

  const warnings = [...(document.warnings ?? [])];
  const parts: string[] = [];
  if (slides.length > 0) {
    const layouts = await findLayouts(file.source, file.main);
    const palette = template ? await templatePalette(file.source, layouts.bullets) : themePalette(theme);
    const pages = slides.flatMap((slide) => pagesOf(slide, layouts, palette));
    if (pages.length > MAX_SLIDES) throw tooManySlides();
    const deck = { file, palette, language, media: new Map<string, string>() };
    const order = withCopies(pages, copies);
    for (const [index, page] of order.entries()) {
      parts.push(typeof page === "string" ? page : await writePage(deck, page, index + 1, warnings));
    }
  } else parts.push(...withCopies<never>([], copies));

  for (const part of parts) await listSlide(file, part);
  await describe(file, document.title ?? slides[0]?.title, document.author);
  await removeOrphans(file);
  return { data: await file.save(), summary: counted(parts.length, "slide"), warnings };
}

async function openTemplate(data: Uint8Array): Promise<OfficePackage> {
  const file = await openPackage(data).catch((error) => {
    throw isDocumentError(error) ? documentError(error.kind, `template: ${errorMessage(error)}`, error) : error;
  });
  if (file.format !== "pptx")
    throw new Error(`template: it is a ${file.format.toUpperCase()} file. Give a PPTX or POTX file.`);
  if (!(await file.read(file.main)).namespaceURI?.startsWith(SCHEMAS)) {
    throw new Error("template: it is a Strict Open XML file. Save it as an ordinary PowerPoint presentation.");
  }
  // A POTX, or a file with macros, says so in its content type. The result is neither.
  file.write(file.main, await file.bytes(file.main), officeType("presentationml.presentation.main"));
  for (const link of await linksFrom(file, file.main, "vbaProject")) await removeLink(file, file.main, link);
  return file;
}

interface Copied {
  part: string;
  at: number;
}

async function copyAll(file: OfficePackage, wanted: SlideCopy[]): Promise<Copied[]> {
  const copies: Copied[] = [];
  for (const [index, { slide, at = MAX_SLIDES * 2, edits = [] }] of wanted.entries()) {
    const field = `copy_slides[${index}]`;
    const part = await duplicateSlide(file, (await labelled(field, () => slideAt(file, slide, "slide"))).part);
    for (const [number, edit] of edits.entries())
      await labelled(`${field}.edits[${number}]`, () => replaceInSlides(file, edit, [part]));
    copies.push({ part, at });
  }
  return copies;
}

function withCopies<Page>(pages: Page[], copies: Copied[]): (Page | string)[] {
  const order: (Page | string)[] = [...pages];
  for (const { part, at } of copies.toSorted((a, b) => a.at - b.at)) order.splice(at - 1, 0, part);
  return order;
}

/** The template's title, author, list of slides and thumbnail would all describe another deck. */
async function describe(file: OfficePackage, title: string | undefined, author: string | undefined): Promise<void> {
  const stale = ["core-properties", "extended-properties", "thumbnail"];
  for (const link of await linksFrom(file, "")) if (stale.includes(link.type)) await removeLink(file, "", link);
  const dublinCore = "http://purl.org/dc/elements/1.1/";
  const properties = xml`<cp:coreProperties xmlns:cp="${SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="${dublinCore}">
    <dc:title>${title}</dc:title><dc:creator>${author}</dc:creator>
  </cp:coreProperties>`;
  file.write("docProps/core.xml", properties, "application/vnd.openxmlformats-package.core-properties+xml");
  await addLink(file, "", "core-properties", "docProps/core.xml");
}
