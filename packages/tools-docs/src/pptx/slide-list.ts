import { refusal } from "../edit/editor.js";
import { counted } from "../model/counted.js";
import { childOf, childrenOf, createLike, detach, type Element, ensureChild, findAll } from "../ooxml/dom.js";
import { addLink, linkIdOf, linksFrom, removeLink, removeLinked, setLinkId } from "../ooxml/links.js";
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
  if (!slide) throw refusal(field, `there is no slide ${number}. The file has ${counted(slides.length, "slide")}.`);
  return slide;
}

/** A place in the show, in the section of the slide that it is beside. */
export interface Beside {
  field: "after" | "before";
  slide: ListedSlide;
}

function inSection(root: Element, { entry }: ListedSlide): Element | undefined {
  const listed = findAll(root, "sectionLst").flatMap((sections) => findAll(sections, "sldId"));
  return listed.find((other) => other.getAttribute("id") === entry.getAttribute("id"));
}

export async function moveSlide(
  file: OfficePackage,
  slide: ListedSlide,
  { field, slide: other }: Beside,
): Promise<void> {
  const root = await file.edit(file.main);
  const put = (element: Element, anchor: Element): void => {
    detach(element);
    anchor.parentNode?.insertBefore(element, field === "before" ? anchor : anchor.nextSibling);
  };
  put(slide.entry, other.entry);
  const [own, neighbour] = [inSection(root, slide), inSection(root, other)];
  if (neighbour) put(own ?? createLike(neighbour, "sldId", { id: slide.entry.getAttribute("id") ?? "" }), neighbour);
}

/** Puts a slide in the show: beside another, or else last. */
export async function listSlide(file: OfficePackage, part: string, beside?: Beside): Promise<ListedSlide> {
  const root = await file.edit(file.main);
  const list = ensureChild(root, "sldIdLst", ["sldMasterIdLst", "notesMasterIdLst", "handoutMasterIdLst"]);
  const id = Math.max(FIRST_ID - 1, ...childrenOf(list).map((entry) => Number(entry.getAttribute("id")))) + 1;
  const entry = list.appendChild(createLike(list, "sldId", { id })) as Element;
  setLinkId(entry, await addLink(file, file.main, "slide", part));
  if (beside) await moveSlide(file, { part, entry }, beside);
  return { part, entry };
}

/** Removes every link to some slides, along with what uses it. */
async function cutLinks(file: OfficePackage, isGone: (slide: string) => boolean, remove = removeLink): Promise<void> {
  for (const part of file.names().filter((name) => name.endsWith(".xml") && !/notesSlide/i.test(name))) {
    for (const link of (await linksFrom(file, part, "slide")).filter(({ target }) => isGone(target))) {
      for (const user of findAll(await file.edit(part), "*")) if (linkIdOf(user) === link.id) detach(user);
      await remove(file, part, link);
    }
  }
}

/** Takes a slide out of the file, with its notes, charts and pictures, and the links that lead to it. */
export async function deleteSlide(file: OfficePackage, slide: ListedSlide): Promise<void> {
  detach(inSection(await file.edit(file.main), slide));
  await cutLinks(file, (part) => part === slide.part, removeLinked);
}

/** Takes every slide out of the show, with the sections, custom shows and links that lead to them. */
export async function unlistSlides(file: OfficePackage): Promise<void> {
  const root = await file.edit(file.main);
  for (const sections of findAll(root, "sectionLst")) detach(sections.parentNode ?? undefined);
  detach(childOf(root, "custShowLst"));
  detach(childOf(root, "sldIdLst"));
  await cutLinks(file, () => true);
}
