import { refusal } from "../../edit/editor.js";
import { quoted } from "../../edit/find.js";
import { markChanged, markStory } from "../../edit/story.js";
import { rowsOf, tableOf } from "../../edit/table.js";
import { ancestor, childOf, childrenOf, detach, type Element, findAll } from "../../ooxml/dom.js";
import { textOf } from "../../ooxml/runs.js";
import { releaseMerges } from "./grid.js";
import type { WordFile } from "./word-file.js";
import {
  attribute,
  beside,
  freshCopy,
  insertBefore,
  inside,
  is,
  MARKERS,
  make,
  parentOf,
  propertiesOf,
  put,
  removeProperties,
} from "./wordml.js";

const within = (blocks: Element[], ...names: string[]): Element[] =>
  blocks.flatMap((block) => findAll(block, ...names));

/** Refuses blocks that hold only one end of a field, as the first line of a table of contents does. */
export function checkWhole(blocks: Element[]): void {
  const steps = within(blocks, "fldChar")
    .filter((mark) => !ancestor(mark, "del"))
    .map((mark) => attribute(mark, "fldCharType"));
  if (steps.filter((step) => step === "begin").length === steps.filter((step) => step === "end").length) return;
  throw refusal(
    "at",
    "it holds one end of a field that goes on in other paragraphs, such as a table of contents. Name all of them.",
  );
}

/** A range that only begins or only ends in a block must keep that end. */
function spareLoneEnds(block: Element): void {
  const ends = findAll(block, ...MARKERS.filter((name) => name !== "proofErr"));
  const keyOf = (end: Element): string => `${end.localName?.replace(/Start|End/, "")} ${attribute(end, "id")}`;
  const lone = ends.filter((end) => ends.every((other) => other === end || keyOf(other) !== keyOf(end)));
  insertBefore(block, ...lone);
}

/** An empty paragraph with another's format, but not its number. */
function blankFor(block: Element): Element {
  const properties = is(block, "p") ? childOf(block, "pPr") : undefined;
  const blank = make(block, "p", {}, ...(properties ? [freshCopy(properties)] : []));
  removeProperties(childOf(blank, "pPr"), "pStyle", "numPr", "outlineLvl");
  return blank;
}

/** Word insists on a paragraph at the end of a cell or a story, and joins two tables that touch. */
function isNeeded(block: Element): boolean {
  const [previous, next] = [beside(block, "previousSibling"), beside(block, "nextSibling")];
  if (next) return is(previous, "tbl") && is(next, "tbl");
  return !previous || (is(previous, "tbl") && !is(parentOf(block), "body", "sdtContent"));
}

/** Takes a paragraph or a table out of its place, and leaves what the file needs there: a section break, or a blank. */
export function lift(block: Element): void {
  const parent = parentOf(block);
  const sectionBreak = is(block, "p") ? inside(block, "pPr", "sectPr") : undefined;
  markStory(block);
  if (sectionBreak || (isNeeded(block) && !is(parent, "sdtContent"))) {
    const blank = blankFor(block);
    if (sectionBreak) put(propertiesOf(blank), sectionBreak);
    insertBefore(block, blank);
  }
  detach(block);
  if (is(parent, "sdtContent") && childrenOf(parent).every((rest) => is(rest, ...MARKERS))) {
    insertBefore(parentOf(parent), ...childrenOf(parent));
    lift(parentOf(parent));
  }
}

/** Removes a paragraph, a row or a table at once. */
export function drop(block: Element): void {
  if (is(block, "tr") && rowsOf(tableOf(block)).length === 1) {
    drop(tableOf(block));
    return;
  }
  if (is(block, "tr")) releaseMerges(block);
  spareLoneEnds(block);
  if (!is(block, "tr")) lift(block);
  else {
    markStory(block);
    // A row of a repeating section goes with the control around it.
    const holder = parentOf(block);
    detach(is(holder, "sdtContent") && rowsOf(holder).length === 1 ? parentOf(holder) : block);
  }
}

/** Deletes paragraphs, rows and tables, as tracked changes if those are on. */
export function remove(word: WordFile, blocks: Element[]): void {
  checkWhole(blocks);
  for (const block of blocks) {
    const paragraphs = is(block, "p") ? [block] : findAll(block, "p");
    if (word.tracker.isOn) {
      const ends = is(block, "p") && inside(block, "pPr", "sectPr");
      word.tracker.mark(block, "del");
      // The section break lives in the paragraph's mark.
      if (ends) removeProperties(inside(block, "pPr", "rPr"), "del");
      for (const unit of is(block, "tbl") ? rowsOf(block) : [block]) markChanged(unit);
      continue;
    }
    word.deleted.push(quoted(paragraphs.map(textOf).join(" | ")));
    const neighbour = block === blocks.at(-1) ? beside(block, "nextSibling") : undefined;
    drop(block);
    if (neighbour && is(neighbour, "p")) markChanged(neighbour);
  }
}
