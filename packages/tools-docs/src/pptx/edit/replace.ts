import { literally, notFound } from "../../edit/find.js";
import type { TextEdit } from "../../edit/forms.js";
import { DRAWING_LINKS, replaceInPart } from "../../edit/replace.js";
import { reachable } from "../../ooxml/links.js";
import type { OfficePackage } from "../../ooxml/package.js";

/**
 * Replaces text in some slides and what hangs from them, and returns the count for each that had any. Layouts and
 * masters belong to the template, and are left alone.
 */
export async function replaceInSlides(
  file: OfficePackage,
  edit: TextEdit,
  slides: string[],
): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const slide of slides) {
    for (const part of await reachable(file, slide, (type) => type === "notesSlide" || DRAWING_LINKS.includes(type))) {
      const count = await replaceInPart(file, part, literally(edit.find, edit.replace));
      if (count > 0) counts.set(slide, (counts.get(slide) ?? 0) + count);
    }
  }
  if (counts.size === 0) throw notFound(edit.find);
  return counts;
}
