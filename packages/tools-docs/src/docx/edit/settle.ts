import { refusal } from "../../edit/editor.js";
import { markChanged, markStory } from "../../edit/story.js";
import { rowsOf, tableOf } from "../../edit/table.js";
import { counted } from "../../model/counted.js";
import { ancestor, childOf, childrenOf, detach, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { resolveComment } from "./comments.js";
import { syncControl } from "./controls.js";
import { cellsOfColumn, dropColumn, slotsOf } from "./grid.js";
import { dropEmptyWrappers } from "./hyperlinks.js";
import { drop } from "./remove.js";
import { find, type Target, textOfFile } from "./targets.js";
import type { WordFile } from "./word-file.js";
import {
  ANCHORS,
  attribute,
  beside,
  hasContent,
  insertBefore,
  inside,
  is,
  MARKERS,
  MARKS,
  make,
  parentOf,
  RECORDS,
  renamed,
  unwrap,
} from "./wordml.js";

const RANGES = [
  ...MARKERS.filter((name) => name.startsWith("move")),
  ...["Ins", "Del", "MoveFrom", "MoveTo"].flatMap((kind) => [`customXml${kind}RangeStart`, `customXml${kind}RangeEnd`]),
];
export const TRACKED = [...MARKS, ...RECORDS, "numberingChange"];

const isAddition = (change: Element): boolean => is(change, "ins", "moveTo", "cellIns");
const isMark = (change: Element): boolean => parentOf(change).localName?.endsWith("Pr") === true;
const isAttached = (element: Element): boolean => element.ownerDocument?.documentElement?.contains(element) === true;

export async function settle(word: WordFile, accepts: boolean, at: string | undefined): Promise<string> {
  const target = at === undefined ? undefined : findChanged(word, at);
  if (target?.kind === "comment" && accepts) return resolveComment(word, target.id);
  const scopes = target ? withMoveEnds(word, scopesOf(target)) : word.stories.map(({ root }) => root);
  const changes = [...new Set(scopes.flatMap((scope) => findAll(scope, ...TRACKED)))].filter(
    (one) => !ancestor(one, `${parentOf(one).localName}Change`),
  );
  if (changes.length === 0)
    throw refusal(at ? "at" : "op", `there is no tracked change ${at ? "there" : "in the file"}.`);
  const count = changes.filter((change) => !ancestor(change, "Fallback")).length;
  const controls = new Set(changes.flatMap((change) => (isMark(change) ? [] : (ancestor(change, "sdt") ?? []))));
  changes.forEach(markChanged);
  const ranges = scopes.flatMap((scope) => findAll(scope, ...RANGES));
  carryAnchors(ranges, accepts);
  ranges.forEach(detach);

  const paragraphs = new Set(changes.flatMap((change) => ancestor(change, "p") ?? []));
  settleContent(changes, accepts);
  for (const paragraph of paragraphs) {
    // Word tracks the letters of an equation, and leaves its frame to go with the last of them.
    for (const equation of findAll(paragraph, "oMath", "oMathPara"))
      if (findAll(equation, "t").length === 0) detach(equation);
    dropEmptyWrappers(paragraph);
  }
  for (const mark of changes) if (is(mark, ...MARKS) && isAttached(mark)) settleMark(mark, accepts);
  for (const control of [...controls].filter(isAttached)) await syncControl(word, control);
  return `${counted(count, "tracked change")} ${accepts ? "accepted" : "rejected"}`;
}

/** Here an address may also give words that are marked as deleted. */
function findChanged(word: WordFile, address: string): Target {
  const text = textOfFile(word);
  const deleted = (paragraph: Element): string =>
    findAll(paragraph, "t", "delText")
      .flatMap((node) => (ancestor(node, "ins") || ancestor(node, "moveTo") ? [] : node.textContent))
      .join("");
  return find(word, address, "at", {
    ...text,
    textOf: (paragraph) => `${text.textOf(paragraph)}\n${deleted(paragraph)}`,
    isCopy: (paragraph) => findAll(paragraph, ...TRACKED).length === 0,
  });
}

function scopesOf(target: Target): Element[] {
  if (target.kind === "range") return target.blocks;
  if (target.kind === "column") return cellsOfColumn(target.element, target.column ?? 0);
  if (target.kind === "picture" || target.kind === "comment") return [ancestor(target.element, "p") as Element];
  // A column is one change, whichever of its rows is named.
  const marked = is(target.element, "tr")
    ? slotsOf(target.element).filter(({ cell }) => inside(cell, "tcPr", "cellIns") ?? inside(cell, "tcPr", "cellDel"))
    : [];
  return [target.element, ...marked.flatMap(({ start }) => cellsOfColumn(tableOf(target.element), start))];
}

const moveStarts = (holder: Element): Element[] => findAll(holder, "moveFromRangeStart", "moveToRangeStart");

/** The paragraphs that the range of a move covers. */
function covered(start: Element): Element[] {
  const blocks: Element[] = [];
  const isEnd = (one: Element): boolean =>
    one.localName === start.localName?.replace("Start", "End") && attribute(one, "id") === attribute(start, "id");
  for (let block = ancestor(start, "p") ?? start; block && !isEnd(block); block = block.nextSibling as Element) {
    if (!is(block, "p", "tbl")) continue;
    blocks.push(block);
    if (findAll(block, ...RANGES).some(isEnd)) break;
  }
  return blocks;
}

/** A move is settled at both of its ends, or its text would be lost or doubled. */
function withMoveEnds({ stories }: WordFile, scopes: Element[]): Element[] {
  if (scopes.every((scope) => findAll(scope, "moveFrom", "moveTo").length === 0)) return scopes;
  const starts = stories.flatMap(({ root }) => moveStarts(root));
  const isTouched = (start: Element): boolean =>
    covered(start).some((block) => scopes.some((scope) => scope.contains(block)));
  const names = new Set(starts.filter(isTouched).map((start) => attribute(start, "name")));
  return [...scopes, ...starts.filter((start) => names.has(attribute(start, "name"))).flatMap(covered)];
}

/** Bookmarks and comments go to the end of a move that stays. */
function carryAnchors(ranges: Element[], accepts: boolean): void {
  const [goes, stays] = accepts ? ["moveFrom", "moveTo"] : ["moveTo", "moveFrom"];
  for (const start of ranges.filter((one) => is(one, `${goes}RangeStart`))) {
    const twin = ranges.find(
      (one) => is(one, `${stays}RangeStart`) && attribute(one, "name") === attribute(start, "name"),
    );
    const [from, to] = [ancestor(start, "p"), twin && ancestor(twin, "p")];
    if (!from || !to || !twin || !inside(from, "pPr", "rPr", goes as string)) continue;
    for (const anchor of findAll(from, ...ANCHORS)) {
      if (anchor.localName?.endsWith("Start")) insertAfter(twin, anchor);
      else to.appendChild(is(anchor, "commentReference") ? make(to, "r", {}, anchor) : anchor);
    }
  }
}

/** Accepts the changes to the words and formats of a copy, and forgets the rest. */
export function acceptWithin(copy: Element): void {
  const changes = findAll(copy, ...TRACKED);
  settleContent(changes, true);
  changes.forEach(detach);
}

/** Settles runs and formats. The marks on paragraphs, rows and cells are left. */
function settleContent(changes: Element[], accepts: boolean): void {
  for (const change of changes.toReversed()) {
    if (!is(change, ...MARKS)) {
      if (!accepts && is(change, ...RECORDS)) restore(change);
      detach(change);
    } else if (isMark(change)) continue;
    else if (isAddition(change) === accepts) {
      const texts = is(change, "del") ? findAll(change, "delText", "delInstrText") : [];
      for (const text of texts) renamed(text, is(text, "delText") ? "t" : "instrText");
      unwrap(change);
    } else {
      insertBefore(change, ...childrenOf(change).filter((inner) => is(inner, ...MARKERS)));
      detach(change);
    }
  }
}

/** Puts back the properties that a record holds. */
function restore(record: Element): void {
  const properties = parentOf(record);
  const leading = is(properties, "rPr") ? MARKS : ["headerReference", "footerReference"];
  const kept = childrenOf(properties).filter((one) => is(one, ...MARKS, ...leading, "rPr", "sectPr"));
  const old = childrenOf(childrenOf(record)[0]).filter((one) => !is(one, ...MARKS));
  childrenOf(properties).forEach(detach);
  const [first, last] = [kept.filter((one) => is(one, ...leading)), kept.filter((one) => !is(one, ...leading))];
  for (const property of [...first, ...old, ...last]) properties.appendChild(property);
}

function settleMark(mark: Element, accepts: boolean): void {
  const properties = parentOf(mark);
  const goes = !is(mark, "cellMerge") && isAddition(mark) !== accepts;
  const owner = is(properties, "rPr") ? parentOf(parentOf(properties)) : parentOf(properties);
  markStory(mark);
  if (goes && is(owner, "tc")) removeCell(owner, mark.localName ?? "");
  detach(mark);
  if (goes && is(owner, "tr")) drop(owner);
  if (goes && is(owner, "p")) joinNext(owner);
}

function removeCell(cell: Element, mark: string): void {
  const table = tableOf(cell);
  const column = slotsOf(ancestor(cell, "tr") as Element).find((slot) => slot.cell === cell)?.start ?? 0;
  const cells = cellsOfColumn(table, column);
  if (cells.includes(cell) && cells.every((one) => inside(one, "tcPr", mark))) dropColumn(table, column);
  else detach(cell);
  for (const row of rowsOf(table)) if (slotsOf(row).length === 0) drop(row);
  if (rowsOf(table).length === 0 && table.parentNode) drop(table);
}

/** Without its mark, a paragraph runs on into the next. */
function joinNext(paragraph: Element): void {
  const next = beside(paragraph, "nextSibling");
  detach(inside(paragraph, "pPr", "sectPr"));
  if (!findAll(paragraph, "r").some(hasContent) && findAll(paragraph, "oMath").length === 0) drop(paragraph);
  else if (next && is(next, "p")) {
    const content = childrenOf(paragraph).filter((inner) => !is(inner, "pPr"));
    const first = childOf(next, "pPr")?.nextSibling ?? (childOf(next, "pPr") ? null : next.firstChild);
    for (const inner of content) next.insertBefore(inner, first);
    detach(paragraph);
    markChanged(next);
  }
}
