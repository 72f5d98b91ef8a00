import { quoted } from "../../edit/find.js";
import { markStory } from "../../edit/story.js";
import { ancestor, descend, type Element, foldedXml, serialised } from "../../ooxml/dom.js";
import { textOf } from "../../ooxml/runs.js";
import { type Field, fieldsIn, showResult, textIn, unlink } from "./fields.js";
import { dropEmptyWrappers } from "./hyperlinks.js";
import type { Bookmark, Survey } from "./survey.js";
import { textOfFile } from "./targets.js";
import type { WordFile } from "./word-file.js";
import { is, setAttributes } from "./wordml.js";

const REFERENCES = ["REF", "PAGEREF", "NOTEREF"];

/** Could the file have references, captions or contents? Most have none, and are spared the survey. */
export function hasReferences({ stories }: WordFile): boolean {
  const pattern = /(?:instrText[^>]*>|instr=")\s*(?!PAGE\b|NUMPAGES\b|HYPERLINK\b)\S/;
  return stories.some(({ root }) => [...serialised(root)].some((piece) => pattern.test(piece)));
}

/** The fields of the paragraphs whose XML passes a test. */
function* fieldsWhere({ stories }: WordFile, test: (xml: string) => boolean): Generator<[Field, Element]> {
  const mayHold = (xml: string): boolean =>
    /instrText|fldSimple/.test(xml) && test(xml.replace(/<(?![\w.-]*:?fldSimple)[^>]*>/g, ""));
  const paragraphs = stories.flatMap(({ root }) =>
    [...descend(root, mayHold)].filter((one) => is(one, "p") && !foldedXml(one)),
  );
  for (const paragraph of paragraphs) for (const field of fieldsIn(paragraph)) yield [field, paragraph];
}

/** Counts captions again. A series that restarts, or is not in digits, is left to Word. */
export function renumberCaptions(word: WordFile): void {
  const series = new Map<string, [Field, Element][]>();
  for (const found of fieldsWhere(word, (text) => /\bSEQ\b/i.test(text))) {
    const [{ type, argument }, paragraph] = found;
    const key = `${argument} ${ancestor(paragraph, "Fallback") !== undefined}`;
    if (type === "SEQ") series.set(key, [...(series.get(key) ?? []), found]);
  }
  for (const captions of series.values()) {
    const shown = captions.map(([{ result }, paragraph]) => textIn(paragraph, result));
    if (
      captions.some(([{ instruction }]) => /\\[chrs]\b/.test(instruction)) ||
      !shown.every((text) => /^\d+$/.test(text))
    )
      continue;
    for (const [index, [field]] of captions.entries())
      if (shown[index] !== String(index + 1)) showResult(word, field, String(index + 1));
  }
}

/** All that a reference to a bookmark might show. Which of them it does is told by its switches and its place. */
function readings({ instruction }: Field, bookmark: Bookmark | undefined): string[] {
  if (!bookmark) return [];
  if (!/\\[nrw]\b/i.test(instruction)) return [bookmark.text];
  // The switch \t leaves out the words of a number such as "Section 2.1".
  return bookmark.numbers.map((number) => (/\\t\b/i.test(instruction) ? number.replace(/^\p{L}{2,}\s*/u, "") : number));
}

/** Makes each cross-reference show what it now refers to. One whose target is gone is refused, or else warned of. */
export function followReferences(word: WordFile, before: Survey, after: Survey, refuses: boolean): void {
  const moved = [...before.bookmarks].flatMap(([name, old]) =>
    JSON.stringify(old) === JSON.stringify(after.bookmarks.get(name)) ? [] : name,
  );
  const isCopy = textOfFile(word).isCopy;
  for (const [field, paragraph] of moved.length > 0
    ? fieldsWhere(word, (text) => moved.some((name) => text.includes(name)))
    : []) {
    const { type, argument: name, begin } = field;
    if (
      !REFERENCES.includes(type) ||
      !moved.includes(name) ||
      word.retyped.has(begin) ||
      isCopy?.(paragraph) ||
      name.startsWith("_Toc")
    )
      continue;
    const shown = textIn(paragraph, field.result);
    if (!after.bookmarks.has(name)) {
      const problem = `${quoted(shown)} in ${quoted(textOf(paragraph))} is a cross-reference to text that was deleted.`;
      if (refuses)
        throw new Error(`${problem} Nothing was written. Replace or delete that reference in the same call.`);
      word.warnings.add(problem);
    } else if (type === "REF") {
      const [old, fresh] = [readings(field, before.bookmarks.get(name)), readings(field, after.bookmarks.get(name))];
      if (fresh.includes(shown) || String(old) === String(fresh)) continue;
      const text = old.includes(shown) ? (fresh[old.indexOf(shown)] ?? fresh.at(-1)) : undefined;
      if (text) showResult(word, field, text);
      else markStale(begin);
    }
  }
}

/** Word works a stale field out again when it opens the file. */
export function markStale(begin: Element): void {
  setAttributes(begin, { dirty: "true" });
  markStory(begin);
}

/** A field that was typed over would go back to its old text when Word updates it. So it becomes text, unless it is right. */
export function settleRetyped(word: WordFile, after: Survey | undefined): void {
  for (const begin of word.retyped) {
    const paragraph = ancestor(begin, "p");
    const field = paragraph && fieldsIn(paragraph).find((one) => one.begin === begin);
    if (!field || ["STYLEREF", "TOC"].includes(field.type)) continue;
    const shown = textIn(paragraph, field.result);
    if (field.type === "REF" && readings(field, after?.bookmarks.get(field.argument)).includes(shown)) continue;
    unlink(word, field, shown);
    dropEmptyWrappers(paragraph);
    word.warnings.add(
      `${quoted(shown)} was a ${field.type} field, which Word would have changed back. It is plain text now.`,
    );
  }
}
