import { findById, markStory } from "../../edit/story.js";
import { ancestor, childOf, childrenOf, descend, detach, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { piecesOf, runsLike, textOf } from "../../ooxml/runs.js";
import { isOn } from "../../ooxml/xml.js";
import { fieldsIn, textIn } from "./fields.js";
import { markStale } from "./references.js";
import type { Heading, Survey } from "./survey.js";
import { styleNamed, type WordFile } from "./word-file.js";
import {
  attribute,
  beside,
  copyOf,
  hasContent,
  insertBefore,
  is,
  MARKERS,
  make,
  parentOf,
  propertiesOf,
  runsOf,
  setAttributes,
  setProperty,
} from "./wordml.js";

/** A table of contents: a field whose result is one paragraph for each heading. */
interface Contents {
  /** The runs from its first mark up to its separator. */
  opening: Element[];
  closing: Element;
  instruction: string;
  paragraphs: Element[];
}

function contentsFrom(first: Element): Contents | undefined {
  const found = { opening: [] as Element[], instruction: "", paragraphs: [] as Element[] };
  let [depth, isOpening] = [0, true];
  for (
    let paragraph: Element | undefined = first;
    paragraph && is(paragraph, "p");
    paragraph = beside(paragraph, "nextSibling")
  ) {
    // This gives each mark a run to itself.
    fieldsIn(paragraph);
    found.paragraphs.push(paragraph);
    for (const run of runsOf(paragraph)) {
      const step = attribute(childOf(run, "fldChar"), "fldCharType");
      if (step === "begin") depth++;
      if (isOpening && depth > 0) found.opening.push(run);
      if (isOpening) found.instruction += childOf(run, "instrText")?.textContent ?? "";
      if (step === "separate") isOpening = false;
      if (step === "end" && --depth === 0)
        return /^\s*TOC\b/i.test(found.instruction) ? { ...found, closing: run } : undefined;
    }
  }
  return undefined;
}

const targetOf = (entry: Element): string | undefined =>
  attribute(findAll(entry, "hyperlink")[0], "anchor") ??
  fieldsIn(entry).find(({ type }) => type === "PAGEREF")?.argument;

const outline = (headings: Heading[]): string =>
  JSON.stringify(headings.map(({ level, number, text }) => [level, number, text]));

/**
 * After headings have changed, each table of contents lists them as they now are. While changes are tracked it is only
 * marked as stale, since it must still fit if they are rejected. It catches up when they are settled.
 */
export function followHeadings(word: WordFile, before: Survey, after: Survey, hasSettled: boolean): void {
  if (!hasSettled && outline(before.headings) === outline(after.headings)) return;
  const codes = [...descend(word.body, (xml) => />\s*TOC\b/.test(xml))].filter(
    (one) => is(one, "instrText") && /^\s*TOC\b/.test(one.textContent ?? ""),
  );
  for (const contents of codes.flatMap((code) => contentsFrom(ancestor(code, "p") as Element) ?? [])) {
    const { instruction, opening } = contents;
    const begin = childOf(opening[0], "fldChar") as Element;
    const [, top = 1, bottom = 9] = /\\o\s+"(\d)-(\d)"/.exec(instruction) ?? [];
    const [old = [], fresh = []] = [before, after].map(({ headings }) =>
      headings.filter(({ level }) => level >= Number(top) && level <= Number(bottom)),
    );
    const isDue = outline(old) !== outline(fresh) || (hasSettled && isOn(attribute(begin, "dirty")));
    // With \a or \c it lists figures. With \b, \f or \t, only Word can tell what it lists.
    if (!isDue || /\\[ac]\b/.test(instruction)) continue;
    const isRebuilt = !word.tracker.isOn && !/\\[bft]\b/.test(instruction) && rebuild(word, contents, fresh);
    if (!isRebuilt || String(old.map(({ id }) => id)) !== String(fresh.map(({ id }) => id))) markStale(begin);
  }
}

function rebuild(word: WordFile, { opening, closing, paragraphs }: Contents, headings: Heading[]): boolean {
  const entries = new Map(
    paragraphs.flatMap((paragraph) => (targetOf(paragraph) ? [[targetOf(paragraph), paragraph]] : [])),
  );
  const all = [...entries.values()];
  const [first] = all;
  if (!first || headings.length === 0) return false;
  const entryOf = ({ bookmarks }: Heading): Element | undefined =>
    bookmarks.map((name) => entries.get(name)).find(Boolean);
  const [opensInEntry, closesInEntry] = [opening[0] as Element, closing].map((run) =>
    all.includes(ancestor(run, "p") as Element),
  );
  const seat = parentOf(first).insertBefore(make(first, "p"), first) as Element;
  [...(opensInEntry ? opening : []), ...(closesInEntry ? [closing] : []), ...all].forEach(detach);

  const fresh: Element[] = [];
  for (const heading of headings) {
    const peer = (): Heading => headings.find((other) => other.level === heading.level && entryOf(other)) ?? heading;
    const entry = entryOf(heading) ?? newEntry(word, heading, entryOf(peer()) ?? first, fresh.at(-1));
    setStyle(word, entry, heading.level);
    retitle(entry, heading);
    fresh.push(entry);
  }
  insertAfter(seat, ...fresh);
  detach(seat);
  if (opensInEntry) insertBefore(childrenOf(fresh[0]).find((inner) => !is(inner, "pPr")) as Element, ...opening);
  if (closesInEntry) fresh.at(-1)?.appendChild(closing);
  markStory(word.body);
  return true;
}

function setStyle({ design }: WordFile, entry: Element, level: number): void {
  const val = styleNamed(design, `toc ${level}`);
  if (val) setProperty(propertiesOf(entry), "pStyle", { val });
}

const pageOf = (entry: Element | undefined): Element[] =>
  (entry && fieldsIn(entry).find(({ type }) => type === "PAGEREF")?.result) || [];

/** An entry like another, which leads to a new bookmark. Until Word lays the pages out, it has the page of the one before. */
function newEntry(word: WordFile, heading: Heading, model: Element, previous: Element | undefined): Element {
  const { id } = word.tracker.signature();
  const name = `_Toc${String(id).padStart(9, "0")}`;
  const paragraph = findById(word.main, heading.id) as Element;
  insertAfter(propertiesOf(paragraph), make(paragraph, "bookmarkStart", { id, name }));
  paragraph.appendChild(make(paragraph, "bookmarkEnd", { id }));
  markStory(paragraph);
  const entry = copyOf(model);
  findAll(entry, ...MARKERS).forEach(detach);
  for (const link of findAll(entry, "hyperlink")) setAttributes(link, { anchor: name });
  for (const code of findAll(entry, "instrText"))
    code.textContent = code.textContent?.replace(targetOf(model) ?? name, name) ?? "";
  const [page] = pageOf(entry).flatMap((run) => childOf(run, "t") ?? []);
  if (page && previous) page.textContent = textIn(previous, pageOf(previous)) || page.textContent;
  return entry;
}

/** Replaces all before the tab that leads to the page. */
function retitle(entry: Element, { number, text }: Heading): void {
  const pieces = piecesOf(entry);
  const leader = pieces.findLastIndex((piece) => piece.text === "\t");
  const title = pieces.slice(0, leader < 0 ? undefined : leader);
  const model = title.findLast((piece) => piece.text.trim())?.run;
  const plain = (words: string): string => words.replace(/\s/g, "");
  if (!model || plain(title.map((piece) => piece.text).join("")) === plain((number ?? "") + text)) return;
  const gap = textOf(entry).split("\t").length > 2 ? "\t" : " ";
  insertBefore(title[0]?.run as Element, ...runsLike(model, number ? number + gap + text : text));
  for (const { node, run } of title) {
    detach(node);
    if (!hasContent(run)) detach(run);
  }
}
