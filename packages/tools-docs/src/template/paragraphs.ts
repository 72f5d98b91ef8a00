import type { Node } from "@xmldom/xmldom";
import { detach, type Element, findAll, insertAfter, parseDom, serialise } from "../ooxml/dom.js";
import { xmlSafe } from "../ooxml/markup.js";
import type { OfficePackage } from "../ooxml/package.js";
import { isolateAll, piecesOf, runsLike, textOf } from "../ooxml/runs.js";
import { escapeHtml } from "../render/html-inline.js";
import { type Filler, TAG } from "./fill.js";
import { repaired } from "./repair.js";

/** XML cannot hold these, so only the tags that were found in text count, and not braces in an attribute. */
const [OPEN, CLOSE] = ["\u0001", "\u0002"];

export interface Tag {
  sign: string;
  name: string;
  /** A run that holds the tag and nothing else. */
  run: Element;
}

/** A part's tree, to change without changing the file. */
export const scratchCopy = async (file: OfficePackage, part: string): Promise<Element> =>
  (await file.read(part)).cloneNode(true) as Element;

/** The tags in a part's Word or DrawingML paragraphs, each in a run of its own. */
export const tagsIn = (root: Element): Tag[] => findAll(root, "p").flatMap(isolateTags);

/** Fills the paragraphs of a part, and tells if it had tags. Without any, it keeps its bytes. */
export async function fillPart(
  file: OfficePackage,
  part: string,
  filler: Filler,
  scopes: unknown[] = [],
): Promise<boolean> {
  if (!(await file.text(part)).includes("{")) return false;
  const root = await scratchCopy(file, part);
  const tags = tagsIn(root);
  if (tags.length > 0) writeFilled(file, part, root, tags, filler, scopes);
  return tags.length > 0;
}

export function writeFilled(
  file: OfficePackage,
  part: string,
  root: Element,
  tags: Tag[],
  filler: Filler,
  scopes: unknown[],
): void {
  placeSections(tags);
  const filled = filler.render(serialise(root), {
    scopes,
    protect: (text) => escapeHtml(xmlSafe(text)),
    tags: [OPEN, CLOSE],
  });
  file.write(part, { markup: serialise(repaired(parseDom(filled))) });
}

/** Office splits a tag into runs as it is typed and spell-checked. Each becomes one run, in the format of its start. */
function isolateTags(paragraph: Element): Tag[] {
  const pieces = piecesOf(paragraph);
  const matches = [...textOf(paragraph).matchAll(TAG)];
  const tags = matches.reverse().map(({ 0: written, 1: sign = "", 2: name = "", index: start }): Tag => {
    const old = isolateAll(pieces, start, start + written.length);
    const first = old[0] as Element;
    const run = runsLike(first, written)[0] as Element;
    for (const text of findAll(run, "t")) text.textContent = OPEN + sign + name + CLOSE;
    insertAfter(first, run);
    old.forEach(detach);
    return { sign, name, run };
  });
  return tags.reverse();
}

function placeSections(tags: readonly Tag[]): void {
  const open: Tag[] = [];
  for (const tag of tags) {
    if (tag.sign === "#" || tag.sign === "^") open.push(tag);
    if (tag.sign !== "/") continue;
    const start = open.pop();
    if (start?.name !== tag.name) throw new Error(`template: {{/${tag.name}}} closes no {{#${tag.name}}}.`);
    enclose(start.run, tag.run);
  }
  if (open[0]) throw new Error(`template: {{${open[0].sign}${open[0].name}}} is never closed.`);
}

/** An element and all that hold it, outermost first. */
const lineage = (element: Element): Element[] =>
  element.parentNode ? [...lineage(element.parentNode as Element), element] : [element];

/** Moves a section's two tags out until they are siblings, so that whole runs, paragraphs or rows repeat. */
function enclose(start: Element, end: Element): void {
  const [from, to] = [lineage(start), lineage(end)];
  const fork = from.findIndex((element, depth) => element !== to[depth]);
  // Tags in two cells of a row repeat the row.
  const depth = from[fork]?.localName === "tc" ? fork - 1 : fork;
  const [first, last] = [from[depth], to[depth]] as [Element, Element];
  if (from[fork]?.localName === "sp" || from[fork]?.localName === "graphicFrame") {
    throw new Error(
      "template: a slide may have one loop over several shapes, which must be its first and repeats the slide.",
    );
  }
  const marker = (run: Element): Node => run.ownerDocument?.createTextNode(run.textContent ?? "") ?? run;
  first.parentNode?.insertBefore(marker(start), first);
  insertAfter(last, marker(end));
  detach(start);
  detach(end);
  // A paragraph or a row that held only the tag leaves no gap.
  for (const holder of [first, last]) {
    const isBare =
      !holder.textContent?.trim() &&
      ["drawing", "pict", "sectPr", "br"].every((name) => findAll(holder, name).length === 0);
    if (isBare) detach(holder);
  }
}
