import { allowOnly } from "../../edit/editor.js";
import { literally } from "../../edit/find.js";
import type { EditOf } from "../../edit/forms.js";
import { DRAWING_LINKS, replaceInPart } from "../../edit/replace.js";
import { mayHold } from "../../edit/search.js";
import { unitsOf } from "../../edit/story.js";
import { missing } from "../../edit/words.js";
import { counted } from "../../model/counted.js";
import { ancestor, childOf, type Element, findAll, foldedXml, refold } from "../../ooxml/dom.js";
import { reachable } from "../../ooxml/links.js";
import { textOf } from "../../ooxml/runs.js";
import { remove } from "./remove.js";
import { find, paragraphsIn, textOfFile } from "./targets.js";
import { replaceText } from "./text.js";
import type { WordFile } from "./word-file.js";
import { hasContent, inlinesOf, is } from "./wordml.js";

export async function replace(word: WordFile, edit: EditOf<"replace">): Promise<string> {
  allowOnly(edit, "find", "replace", "at");
  const finder = literally(edit.find, edit.replace);
  const emptied: Element[] = [];
  let count = 0;
  for (const paragraph of edit.at ? paragraphsIn(find(word, edit.at, "at")) : everywhere(word, edit.find, emptied)) {
    const found = finder(textOf(paragraph));
    const made = found.length > 0 ? await replaceText(word, paragraph, found) : 0;
    // Word stores a text box twice. Both copies change, and one counts.
    if (!ancestor(paragraph, "Fallback")) count += made;
    if (made > 0 && showsOnlyItsNumber(word, paragraph)) emptied.push(paragraph);
  }
  remove(word, emptied);

  // Word tracks no change in a drawing, so one made there would go unseen by whoever reviews the rest.
  for (const { part } of edit.at || word.tracker.isOn ? [] : word.stories) {
    const drawings = await reachable(word.file, part, (type) => DRAWING_LINKS.includes(type));
    for (const drawing of drawings.slice(1)) count += await replaceInPart(word.file, drawing, finder);
  }
  if (count === 0) throw missing(textOfFile(word), edit.find, "find");
  return counted(count, "replacement");
}

/** The paragraphs that may hold some words. Each is folded again after its turn, so that memory stays flat. */
function* everywhere(word: WordFile, words: string, kept: Element[]): Generator<Element> {
  const test = mayHold(words);
  for (const unit of word.stories.flatMap(({ root }) => unitsOf(root))) {
    const xml = foldedXml(unit);
    if (xml !== undefined && !test(xml, unit)) continue;
    const held = kept.length + word.retyped.size;
    yield* [...(is(unit, "p") ? [unit] : []), ...findAll(unit, "p")];
    if (xml !== undefined && held === kept.length + word.retyped.size) refold(unit);
  }
}

function showsOnlyItsNumber({ design }: WordFile, paragraph: Element): boolean {
  const isObject = (inline: Element): boolean =>
    !is(inline, "r") ||
    (hasContent(inline) &&
      !["t", "tab", "commentReference", "footnoteReference", "endnoteReference"].some((name) => childOf(inline, name)));
  if (textOf(paragraph).trim() || inlinesOf(paragraph).some(isObject)) return false;
  const { heading, list } = design.lookOf(paragraph);
  return Boolean(heading || list);
}
