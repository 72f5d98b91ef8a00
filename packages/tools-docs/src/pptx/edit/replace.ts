import { literally, notFound } from "../../edit/find.js";
import type { TextEdit } from "../../edit/forms.js";
import { DRAWING_LINKS, replaceInPart } from "../../edit/replace.js";
import { reachable } from "../../ooxml/links.js";
import type { OfficePackage } from "../../ooxml/package.js";

/**
 * Replaces text in a deck, or in one slide and what hangs from it, and returns the count. Layouts and masters belong to
 * the template, and are left alone.
 */
export async function replaceInDeck(file: OfficePackage, edit: TextEdit, slide?: string): Promise<number> {
  const types = [...DRAWING_LINKS, "notesSlide", ...(slide ? [] : ["slide"])];
  let count = 0;
  for (const part of await reachable(file, slide ?? file.main, (type) => types.includes(type))) {
    count += await replaceInPart(file, part, literally(edit.find, edit.replace));
  }
  if (count === 0) throw notFound(edit.find);
  return count;
}
