import type { Node } from "@xmldom/xmldom";
import { detach, type Element, findAll, insertAfter, parseDom, serialise } from "../../ooxml/dom.js";
import { reachable } from "../../ooxml/links.js";
import { xmlSafe } from "../../ooxml/markup.js";
import { openPackage } from "../../ooxml/package.js";
import { isolate, piecesOf, runsLike } from "../../ooxml/runs.js";
import { escapeHtml } from "../../render/html-inline.js";
import { fill } from "../../template/fill.js";
import { mended } from "./repair.js";

const TAG = /\{\{\{?\s*([#^/!&]?)\s*([^{}]*?)\s*\}?\}\}/g;
/** XML cannot hold these, so only the tags that were found in text count, and not braces in an attribute. */
const [OPEN, CLOSE] = ["\u0001", "\u0002"];
const TEXT_PARTS = ["header", "footer", "footnotes", "endnotes", "chart"];

interface Tag {
  sign: string;
  name: string;
  /** A run that holds the tag and nothing else. */
  run: Element;
}

/** Fills a Word file. Parts without tags keep their bytes. */
export async function fillDocx(template: Uint8Array, data: unknown): Promise<Uint8Array> {
  const file = await openPackage(template);
  if (file.format !== "docx")
    throw new Error("template: it is not a Word file. Change a deck or a workbook with document_edit.");
  const parts: { name: string; xml: string }[] = [];
  for (const name of await reachable(file, file.main, (type) => TEXT_PARTS.includes(type))) {
    const root = await file.read(name);
    const tags = findAll(root, "p").flatMap(isolateTags);
    placeSections(tags);
    if (tags.length > 0) parts.push({ name, xml: serialise(root) });
  }
  if (parts.length === 0) throw new Error("template: it has no {{tags}}. To replace other text, use document_edit.");
  const filled = fill(
    parts.map(({ xml }) => xml),
    data,
    (text) => escapeHtml(xmlSafe(text)),
    [OPEN, CLOSE],
  );
  parts.forEach(({ name }, index) => {
    file.write(name, { markup: serialise(mended(parseDom(filled[index] ?? ""))) });
  });
  // A Word template (.dotx) differs from a document only by this type.
  const type = file.contentType(file.main)?.replace(".template.main", ".document.main");
  if (type !== file.contentType(file.main)) file.write(file.main, await file.bytes(file.main), type);
  return file.save();
}

/** Word splits a tag into runs as it is typed and spell-checked. Each becomes one run, in the format of its start. */
function isolateTags(paragraph: Element): Tag[] {
  const pieces = piecesOf(paragraph);
  const matches = [
    ...pieces
      .map(({ text }) => text)
      .join("")
      .matchAll(TAG),
  ];
  const tags = matches.reverse().map(({ 0: written, 1: sign = "", 2: name = "", index: start }): Tag => {
    const end = start + written.length;
    const old = pieces
      .filter((piece) => piece.start < end && piece.start + piece.text.length > start)
      .reverse()
      .map((piece) => isolate(piece, Math.max(start - piece.start, 0), end - piece.start));
    const first = old.at(-1) as Element;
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
