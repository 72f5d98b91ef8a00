import { counted } from "../model/counted.js";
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
import { addLink, linkIdOf, linksFrom, removeLink, setLinkId } from "../ooxml/links.js";
import type { OfficePackage } from "../ooxml/package.js";

/** A slide, and its entry in the presentation's list. */
export interface ListedSlide {
  part: string;
  entry: Element;
}

/** PowerPoint's ids for slides start here. */
const FIRST_ID = 256;

export async function slidesIn(file: OfficePackage): Promise<ListedSlide[]> {
  const parts = new Map((await linksFrom(file, file.main, "slide")).map(({ id, target }) => [id, target]));
  const entries = childrenOf(childOf(await file.read(file.main), "sldIdLst"));
  return entries.map((entry) => ({ entry, part: parts.get(linkIdOf(entry) ?? "") ?? "" }));
}

export async function slideAt(file: OfficePackage, number: number, field: string): Promise<ListedSlide> {
  const slides = await slidesIn(file);
  const slide = slides[number - 1];
  if (!slide)
    throw new Error(`${field}: there is no slide ${number}. The file has ${counted(slides.length, "slide")}.`);
  return slide;
}

/** Puts a slide in the show: after another and in its section, or else last. */
export async function listSlide(file: OfficePackage, part: string, after?: ListedSlide): Promise<void> {
  const root = await file.edit(file.main);
  const list = ensureChild(root, "sldIdLst", ["sldMasterIdLst", "notesMasterIdLst", "handoutMasterIdLst"]);
  const id = Math.max(FIRST_ID - 1, ...childrenOf(list).map((entry) => Number(entry.getAttribute("id")))) + 1;
  const entry = createLike(list, "sldId", { id });
  if (after) insertAfter(after.entry, entry);
  else list.appendChild(entry);
  setLinkId(entry, await addLink(file, file.main, "slide", part));

  const inSections = findAll(root, "sectionLst").flatMap((sections) => findAll(sections, "sldId"));
  const neighbour = inSections.find((other) => other.getAttribute("id") === after?.entry.getAttribute("id"));
  if (neighbour) insertAfter(neighbour, createLike(neighbour, "sldId", { id }));
}

/** Takes every slide out of the show, with the sections, custom shows and links that lead to them. */
export async function unlistSlides(file: OfficePackage): Promise<void> {
  const root = await file.edit(file.main);
  for (const sections of findAll(root, "sectionLst")) detach(sections.parentNode ?? undefined);
  detach(childOf(root, "custShowLst"));
  detach(childOf(root, "sldIdLst"));
  for (const part of file.names().filter((name) => name.endsWith(".xml") && !/notesSlide/i.test(name))) {
    for (const link of await linksFrom(file, part, "slide")) {
      await removeLink(file, part, link);
      for (const user of findAll(await file.edit(part), "*")) if (linkIdOf(user) === link.id) detach(user);
    }
  }
}
