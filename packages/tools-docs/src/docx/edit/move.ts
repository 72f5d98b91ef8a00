import { refusal, side as sideOf } from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import { markChanged, markStory } from "../../edit/story.js";
import { rowsOf, tableOf } from "../../edit/table.js";
import { ancestor, childOf, childrenOf, detach, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { moveColumn } from "./columns.js";
import { blocksNamed, tally } from "./delete.js";
import { slotsOf } from "./grid.js";
import { blockOf, columnOf, pastSubordinates, place, rowOf } from "./insert.js";
import { checkWhole, lift, remove } from "./remove.js";
import { isHeader, joinTrackedColumns, keepingStripes, seatOf } from "./rows.js";
import { acceptWithin } from "./settle.js";
import { find } from "./targets.js";
import type { Side } from "./tracking.js";
import { isMarkedDeleted } from "./tracking.js";
import { renumber } from "./transplant.js";
import type { WordFile } from "./word-file.js";
import {
  ANCHORS,
  attribute,
  copyOf,
  insertBefore,
  inside,
  is,
  MARKERS,
  make,
  removeProperties,
  setAttributes,
} from "./wordml.js";

export function move(word: WordFile, edit: EditOf<"move">): string {
  const { field: side, at } = sideOf(edit);
  const [target, destination] = [find(word, edit.at, "at"), find(word, at, side)];
  if (target.kind === "column") {
    const { table, column } = columnOf(destination, side);
    if (table !== target.element || column === target.column)
      throw refusal(side, "name another column of the same table.");
    moveColumn(word, table, target.column ?? 0, column, side);
    return "1 column moved";
  }
  const blocks = blocksNamed(target);
  const [first] = blocks as [Element];
  const named = is(first, "tr") ? rowOf(destination, side) : blockOf(destination, side);
  if (!named || named.ownerDocument !== first.ownerDocument || (is(first, "tr") && tableOf(named) !== tableOf(first))) {
    throw refusal(
      side,
      is(first, "tr")
        ? "a row moves only within its table."
        : "text moves only within the body, a header or the notes.",
    );
  }
  if (blocks.some((block) => block.contains(named))) throw refusal(side, "it lies within what is to be moved.");
  checkWhole(blocks);
  const units = word.tracker.isOn ? blocks.flatMap((block) => [block, ...findAll(block, "p", "tr")]) : [];
  if (units.some((unit) => isMarkedDeleted(unit) && !isMarkedDeleted(ancestor(unit, "tc")))) {
    throw refusal("at", "a paragraph or a row of it is marked as deleted. Accept or reject that first.");
  }
  if (is(first, "tr")) moveRows(word, blocks, named, side);
  else {
    const skips = side === "after" && destination.kind === "paragraph" && is(first, "p");
    const past = skips ? pastSubordinates(word, named, word.design.lookOf(first)) : named;
    moveBlocks(word, blocks, blocks.includes(past) ? named : past, side);
  }
  return `${tally(blocks)} moved`;
}

function moveRows(word: WordFile, rows: Element[], anchor: Element, side: Side): void {
  const all = rowsOf(tableOf(anchor));
  const isCut = (below: Element | undefined): boolean =>
    below !== undefined && slotsOf(below).some(({ isCovered }) => isCovered);
  const below = all[all.indexOf(anchor) + (side === "after" ? 1 : 0)];
  if ([rows[0], all[all.indexOf(rows.at(-1) as Element) + 1], below].some(isCut)) {
    throw refusal(
      "at",
      "the move would cut a cell that is merged over several rows. Move all of those rows, as a range.",
    );
  }
  if (below && isHeader(below)) throw refusal(side, "a row cannot go above the table's header.");
  const moved = word.tracker.isOn ? rows.map((row) => twinOf(word, row)) : rows.map(seatOf);
  keepingStripes(word, tableOf(anchor), () => {
    moved.forEach(detach);
    (side === "after" ? insertAfter : insertBefore)(seatOf(anchor), ...moved);
  });
  for (const row of moved) word.tracker.mark(row, "ins");
  if (word.tracker.isOn) remove(word, rows);
  moved.forEach(markChanged);
}

function moveBlocks(word: WordFile, blocks: Element[], anchor: Element, side: Side): void {
  const { tracker } = word;
  if (!tracker.isOn) blocks.forEach(lift);
  const moved = tracker.isOn ? blocks.map((block) => twinOf(word, block)) : blocks;
  place(word, anchor, side, moved);
  for (const [index, block] of moved.entries()) {
    (is(block, "tbl") ? rowsOf(block) : [block]).forEach(markChanged);
    const original = blocks[index] as Element;
    if (tracker.isOn && is(block, "p")) trackMove(word, original, block);
    else if (tracker.isOn) {
      tracker.mark(block, "ins");
      remove(word, [original]);
    }
  }
}

/** The copy that a tracked move puts at its destination, as the original now reads and with notes of its own. */
function twinOf(word: WordFile, block: Element): Element {
  const twin = copyOf(block);
  findAll(twin, ...MARKERS, ...ANCHORS, "sectPr").forEach(detach);
  acceptWithin(twin);
  const rowsIn = (holder: Element): Element[] =>
    is(holder, "tr") ? [holder] : is(holder, "tbl") ? rowsOf(holder) : [];
  for (const [index, row] of rowsIn(twin).entries()) joinTrackedColumns(word, row, rowsIn(block)[index] as Element);
  renumber(word, findAll(twin, "docPr", "id"));
  for (const reference of findAll(twin, "footnoteReference", "endnoteReference")) {
    const notes = word.stories.find(({ kind }) => kind === reference.localName?.replace("Reference", "s"))?.root;
    const note = childrenOf(notes).find((one) => attribute(one, "id") === attribute(reference, "id"));
    if (!notes || !note) continue;
    const copy = notes.appendChild(copyOf(note)) as Element;
    findAll(copy, ...MARKERS, ...ANCHORS).forEach(detach);
    acceptWithin(copy);
    const { id } = word.tracker.signature();
    for (const numbered of [copy, reference]) setAttributes(numbered, { id });
    markStory(copy);
  }
  return twin;
}

function trackMove({ tracker }: WordFile, from: Element, to: Element): void {
  const name = `move${tracker.signature().id}`;
  for (const [paragraph, kind] of [
    [from, "moveFrom"],
    [to, "moveTo"],
  ] as const) {
    tracker.mark(paragraph, kind);
    const signature = tracker.signature();
    insertAfter(childOf(paragraph, "pPr") as Element, make(paragraph, `${kind}RangeStart`, { ...signature, name }));
    paragraph.appendChild(make(paragraph, `${kind}RangeEnd`, { id: signature.id }));
    markChanged(paragraph);
  }
  if (inside(from, "pPr", "sectPr")) removeProperties(inside(from, "pPr", "rPr"), "moveFrom");
}
