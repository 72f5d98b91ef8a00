import type { Choice } from "../convert/choice.js";
import { detach, type Element, findAll } from "../ooxml/dom.js";
import { linksFrom, removeLink, removeOrphans } from "../ooxml/links.js";
import type { OfficePackage } from "../ooxml/package.js";
import { isOn } from "../ooxml/xml.js";
import { pageNumbers } from "../read/page-range.js";
import { listSlide, slidesIn, unlistSlides } from "./slide-list.js";

const ASIDES: Record<string, string | undefined> = { notesSlide: "speaker notes", comments: "comments" };

/** The parts of all slides, and of those that were picked and show. Hidden ones count if nothing else was picked. */
async function pickedSlides(file: OfficePackage, choice: Choice): Promise<{ all: string[]; picked: string[] }> {
  const all = (await slidesIn(file)).map(({ part }) => part);
  const named = pageNumbers(choice.pages, all.length, "slide").flatMap((number) => all[number - 1] ?? []);
  const shown: string[] = [];
  for (const part of named) if (isOn((await file.read(part)).getAttribute("show") || "1")) shown.push(part);
  if (choice.includeHidden || shown.length === 0) return { all, picked: named };
  if (shown.length < named.length) choice.leftOut.add("hidden slides");
  return { all, picked: shown };
}

/** Removes the shapes that are switched off in the selection pane, or with `includeHidden` makes them show. */
export async function settleHiddenShapes(file: OfficePackage, { includeHidden, leftOut }: Choice): Promise<void> {
  for (const { target: part } of await linksFrom(file, file.main, "slide")) {
    if (!file.has(part) || !(await file.text(part)).includes("hidden=")) continue;
    const root = await file.edit(part);
    for (const properties of findAll(root, "cNvPr").filter((one) => isOn(one.getAttribute("hidden") ?? "0"))) {
      if (includeHidden) properties.removeAttribute("hidden");
      else await removeShape(file, part, properties.parentNode?.parentNode as Element);
      if (!includeHidden) leftOut.add("hidden shapes");
    }
  }
}

/** With the picture or chart that only it uses. */
async function removeShape(file: OfficePackage, part: string, shape: Element): Promise<void> {
  const valuesIn = (root: Element): string[] =>
    findAll(root, "*").flatMap(({ attributes }) => Array.from(attributes, ({ value }) => value));
  detach(shape);
  const [own, others] = [valuesIn(shape), valuesIn(await file.read(part))];
  for (const link of await linksFrom(file, part)) {
    if (own.includes(link.id) && !others.includes(link.id)) await removeLink(file, part, link);
  }
}

/** Hides all but the picked slides, for printing. Each keeps its number. */
export async function showOnlySlides(file: OfficePackage, choice: Choice): Promise<void> {
  const { all, picked } = await pickedSlides(file, choice);
  for (const part of all) (await file.edit(part)).setAttribute("show", picked.includes(part) ? "1" : "0");
}

/** Removes all but the picked slides. */
export async function keepOnlySlides(file: OfficePackage, choice: Choice): Promise<void> {
  const { picked } = await pickedSlides(file, choice);
  await unlistSlides(file);
  for (const part of picked) {
    await listSlide(file, part);
    if (choice.includeHidden) continue;
    (await file.edit(part)).removeAttribute("show");
    for (const link of await linksFrom(file, part)) {
      const aside = ASIDES[link.type];
      if (!aside) continue;
      choice.leftOut.add(aside);
      await removeLink(file, part, link);
      for (const reference of findAll(await file.read(part), "commentRel")) detach(reference.parentNode ?? undefined);
    }
  }
  await removeOrphans(file);
}
