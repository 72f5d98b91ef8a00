import { ancestor, detach, type Element, findAll, insertAfter } from "../ooxml/dom.js";
import type { OfficePackage } from "../ooxml/package.js";
import { formatOf, isolateAll, type Piece, piecesIn, piecesOf, runsLike } from "../ooxml/runs.js";
import type { Finder, Replacement } from "./find.js";

/** The types of link that lead to the text of charts and SmartArt. */
export const DRAWING_LINKS = ["chart", "diagramData", "diagramDrawing"];

/** Replaces text in a DrawingML paragraph, however its runs divide it. It returns the count. */
function replaceInParagraph(paragraph: Element, find: Finder): number {
  const pieces = piecesOf(paragraph);
  const text = pieces.map((piece) => piece.text).join("");
  const found = text ? find(text) : [];
  for (const replacement of found.toReversed()) {
    const wanted = keepMixedFormats(replacement, pieces, text);
    const old = isolateAll(pieces, wanted.start, wanted.end);
    insertAfter(old[0] as Element, ...runsLike(old[0] as Element, wanted.text));
    old.forEach(detach);
  }
  return found.length;
}

/** Replaces text in every paragraph of a slide, a chart or a diagram, and returns the count. */
export async function replaceInPart(file: OfficePackage, part: string, find: Finder): Promise<number> {
  const root = await file.read(part);
  let count = 0;
  for (const paragraph of findAll(root, "p")) {
    const found = replaceInParagraph(paragraph, find);
    if (found > 0) await file.edit(part);
    // Office stores text boxes and SmartArt twice. Both copies change, and one counts.
    if (!ancestor(paragraph, "Fallback") && root.localName !== "drawing") count += found;
  }
  return count;
}

/** New text takes one format. Where the old has several, the words that stay the same at either end are left alone. */
function keepMixedFormats(replacement: Replacement, pieces: Piece[], paragraph: string): Replacement {
  if (new Set(piecesIn(pieces, replacement.start, replacement.end).map(({ run }) => formatOf(run))).size === 1)
    return replacement;
  const words = (text: string): string[] => text.match(/\p{L}+|\p{N}+(?:[.,]\p{N}+)*|./gsu) ?? [];
  let { start, end } = replacement;
  const old = words(paragraph.slice(start, end));
  const fresh = words(replacement.text);
  while (old.length > 1 && old[0] === fresh[0]) {
    old.shift();
    start += fresh.shift()?.length ?? 0;
  }
  while (old.length > 1 && old.at(-1) === fresh.at(-1)) {
    old.pop();
    end -= fresh.pop()?.length ?? 0;
  }
  return { start, end, text: fresh.join("") };
}
