import { revisionsFor } from "../docx/edit/tracking.js";
import { ancestor, childOf, detach, type Element, findAll, insertAfter } from "../ooxml/dom.js";
import { reachable } from "../ooxml/links.js";
import type { OfficePackage } from "../ooxml/package.js";
import { formatOf, isolate, type Piece, piecesOf, runsLike } from "../ooxml/runs.js";

/** Puts `text` in the place of a paragraph's characters from `start` up to `end`. */
export interface Replacement {
  start: number;
  end: number;
  text: string;
}

/** Says what to replace in one paragraph's text: stretches that are not empty, in order, and do not overlap. */
export type Finder = (paragraph: string) => Replacement[];

/** The types of link that lead to more text. Layouts and masters belong to the template, and are left alone. */
const TEXT_LINKS = {
  docx: ["header", "footer", "footnotes", "endnotes"],
  pptx: ["slide", "notesSlide"],
};
const DRAWING_LINKS = ["chart", "diagramData", "diagramDrawing"];

export interface ReplaceOptions {
  /** Writes tracked changes under this name. */
  author?: string;
  /** The part to search, with those that hang from it. By default it is the whole file. */
  within?: string;
}

/** Replaces text in a DOCX or PPTX file, however its runs divide it. It returns the number of replacements. */
export async function replaceText(file: OfficePackage, find: Finder, options: ReplaceOptions = {}): Promise<number> {
  const { author, within } = options;
  const types = TEXT_LINKS[file.format === "docx" ? "docx" : "pptx"];
  // Word tracks no change in a drawing, so one made there would go unseen by whoever reviews the rest.
  const follow = (type: string): boolean =>
    DRAWING_LINKS.includes(type) ? author === undefined : types.includes(type) && !(within && type === "slide");
  const parts = new Map<string, Element>();
  for (const name of await reachable(file, within ?? file.main, follow)) parts.set(name, await file.read(name));
  const revisions = revisionsFor([...parts.values()]);

  let count = 0;
  for (const [name, root] of parts) {
    for (const paragraph of findAll(root, "p")) {
      const pieces = piecesOf(paragraph);
      const text = pieces.map((piece) => piece.text).join("");
      const found = text ? find(text) : [];
      if (found.length === 0) continue;

      for (const replacement of found.toReversed()) {
        const wanted = keepMixedFormats(replacement, pieces, text);
        const old = isolateAll(pieces, wanted);
        const first = old[0] as Element;
        const fresh = runsLike(first, wanted.text);
        unbind(first);
        if (author === undefined) {
          insertAfter(first, ...fresh);
          old.forEach(detach);
        } else revisions.track(old, fresh, author);
      }
      revisions.renumber(paragraph);
      await file.edit(name);
      // Office stores text boxes and SmartArt twice. Both copies change, and one counts.
      if (!ancestor(paragraph, "Fallback") && root.localName !== "drawing") count += found.length;
    }
  }
  return count;
}

const touched = (pieces: Piece[], { start, end }: Replacement): Piece[] =>
  pieces.filter((piece) => piece.start < end && piece.start + piece.text.length > start);

function isolateAll(pieces: Piece[], range: Replacement): Element[] {
  return touched(pieces, range)
    .reverse()
    .map((piece) => isolate(piece, Math.max(range.start - piece.start, 0), range.end - piece.start))
    .reverse();
}

/** New text takes one format. Where the old has several, the words that stay the same at either end are left alone. */
function keepMixedFormats(replacement: Replacement, pieces: Piece[], paragraph: string): Replacement {
  if (new Set(touched(pieces, replacement).map(({ run }) => formatOf(run))).size === 1) return replacement;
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

/** Word refills a bound content control from its data on opening, which would undo the edit. */
function unbind(run: Element): void {
  const control = childOf(ancestor(run, "sdt"), "sdtPr");
  detach(childOf(control, "dataBinding"));
  detach(childOf(control, "showingPlcHdr"));
}

/** Office curls quotes and hardens spaces as people type. Each stands for one character, so positions hold. */
const asTyped = (text: string): string =>
  text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u00a0\u202f]/g, " ");

/** Finds every occurrence of a text. */
export function literally(find: string, text: string): Finder {
  const wanted = asTyped(find.replaceAll("\r\n", "\n"));
  return (paragraph) => {
    const searched = asTyped(paragraph);
    const found: Replacement[] = [];
    for (let start = searched.indexOf(wanted); start >= 0; start = searched.indexOf(wanted, start + wanted.length)) {
      found.push({ start, end: start + wanted.length, text });
    }
    return found;
  };
}
