import { findById, markStory } from "../../edit/story.js";
import { ancestor, childOf, childrenOf, descend, detach, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { piecesOf, runsLike, textOf } from "../../ooxml/runs.js";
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

const outline = ({ headings }: Survey): string =>
  JSON.stringify(headings.map(({ level, number, text }) => [level, number, text]));

/** After headings have changed, each table of contents lists them as they now are. Word corrects the pages on opening. */
export function followHeadings(word: WordFile, before: Survey, after: Survey): void {
  if (outline(before) === outline(after)) return;
  const codes = [...descend(word.body, (xml) => />\s*TOC\b/.test(xml))].filter(
    (one) => is(one, "instrText") && /^\s*TOC\b/.test(one.textContent ?? ""),
  );
  for (const contents of codes.flatMap((code) => contentsFrom(ancestor(code, "p") as Element) ?? [])) {
    const [, top, bottom] = /\\o\s+"(\d)-(\d)"/.exec(contents.instruction) ?? [];
    if (/\\[ac]\b/.test(contents.instruction)) continue;
    const listed = ({ headings }: Survey): Heading[] =>
      headings.filter(({ level }) => level >= Number(top ?? 1) && level <= Number(bottom ?? 9));
    if (outline({ ...before, headings: listed(before) }) === outline({ ...after, headings: listed(after) })) continue;
    markStale(childOf(contents.opening[0], "fldChar") as Element);
    // While changes are tracked, the contents must still fit if they are rejected.
    if (!word.tracker.isOn && !/\\[bt]\b/.test(contents.instruction))
      rebuild(word, contents, listed(before), listed(after));
  }
}

function rebuild(
  word: WordFile,
  { opening, closing, paragraphs }: Contents,
  before: Heading[],
  after: Heading[],
): void {
  const entries = paragraphs.filter((paragraph) => targetOf(paragraph));
  const [first] = entries;
  const entryOf = ({ bookmarks }: Heading): Element | undefined =>
    entries.find((entry) => bookmarks.includes(targetOf(entry) ?? ""));
  if (!first || after.length === 0 || entries.some((entry) => !before.some((heading) => entryOf(heading) === entry)))
    return;
  const [opensInEntry, closesInEntry] = [opening[0] as Element, closing].map((run) =>
    entries.includes(ancestor(run, "p") as Element),
  );
  const seat = parentOf(first).insertBefore(make(first, "p"), first) as Element;
  [...(opensInEntry ? opening : []), ...(closesInEntry ? [closing] : []), ...entries].forEach(detach);

  const fresh: Element[] = [];
  for (const heading of after) {
    const peer = before.find((old) => old.level === heading.level && entryOf(old));
    const entry = entryOf(heading) ?? newEntry(word, heading, (peer && entryOf(peer)) ?? first, fresh.at(-1));
    const old = before.find((one) => entryOf(one) === entry);
    if (old?.level !== heading.level) setStyle(word, entry, heading.level);
    if (old?.text !== heading.text || old.number !== heading.number) retitle(entry, heading);
    fresh.push(entry);
  }
  insertAfter(seat, ...fresh);
  detach(seat);
  if (opensInEntry) insertBefore(childrenOf(fresh[0]).find((inner) => !is(inner, "pPr")) as Element, ...opening);
  if (closesInEntry) fresh.at(-1)?.appendChild(closing);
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
  if (!model) return;
  const gap = textOf(entry).split("\t").length > 2 ? "\t" : " ";
  insertBefore(title[0]?.run as Element, ...runsLike(model, number ? number + gap + text : text));
  for (const { node, run } of title) {
    detach(node);
    if (!hasContent(run)) detach(run);
  }
}
