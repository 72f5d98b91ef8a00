import { DRAWING_LINKS } from "../edit/replace.js";
import { saveStory } from "../edit/story.js";
import { reachable } from "../ooxml/links.js";
import type { OfficePackage } from "../ooxml/package.js";
import type { Filler } from "../template/fill.js";
import { fillPart } from "../template/paragraphs.js";
import { namedFields } from "./edit/form-fields.js";
import { openWord } from "./edit/word-file.js";

const TEXT_LINKS = ["header", "footer", "footnotes", "endnotes", ...DRAWING_LINKS];

/** Fills a Word file's tags, and its merge fields and form fields by their names. It tells if it had any. */
export async function fillTemplate(file: OfficePackage, filler: Filler): Promise<boolean> {
  let hasTags = false;
  for (const part of await reachable(file, file.main, (type) => TEXT_LINKS.includes(type))) {
    hasTags = (await fillPart(file, part, filler)) || hasTags;
  }
  const word = await openWord(file, {});
  for (const { names, set, isMerged, isTyped } of namedFields(word)) {
    const value = names.map((name) => filler.value(name, isTyped ? "typed" : "shown")).find((one) => one !== undefined);
    if (value !== undefined) await set(value);
    // A form may be left partly blank, but a merge field would print its own name.
    else if (isMerged) filler.missing.add(names.join());
    hasTags ||= value !== undefined || isMerged === true;
  }
  for (const story of word.stories) await saveStory(file, story);
  return hasTags;
}
