import { paragraphInCell } from "../../edit/cells.js";
import { allowOnly, oneOf, refusal, side as sideOf } from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import { markChanged } from "../../edit/story.js";
import { paragraphsOf, rowsOf, tableOf, valueText } from "../../edit/table.js";
import { parseMarkdown } from "../../markdown/parse.js";
import type { Block } from "../../model/block.js";
import { textTable } from "../../model/build.js";
import { counted } from "../../model/counted.js";
import type { Document } from "../../model/document.js";
import { ancestor, childOf, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { insertColumn } from "./columns.js";
import { optionOf } from "./controls.js";
import { draft, textWidthOf } from "./draft.js";
import { dress, dropTypedNumber } from "./dress.js";
import { slotsOf, WORD_TABLES } from "./grid.js";
import { neighboursOf } from "./neighbours.js";
import { insertRows } from "./rows.js";
import { subordinates } from "./sections.js";
import { find, type Target } from "./targets.js";
import type { Side } from "./tracking.js";
import { transplanter } from "./transplant.js";
import { type Look, readDesign, storyOf, type WordFile } from "./word-file.js";
import { attribute, beside, blocksOf, insertBefore, inside, is, make, parentOf, propertiesOf, put } from "./wordml.js";

export async function insert(word: WordFile, edit: EditOf<"insert">): Promise<string> {
  allowOnly(edit, "after", "before", "markdown", "rows", "columns");
  oneOf(edit, "markdown", "rows", "columns");
  const { field: side, at } = sideOf(edit);
  const target = find(word, at, side);
  const { markdown = "", rows, columns } = edit;
  if (columns) {
    const { table, column } = columnOf(target, side);
    for (const [index, values] of columns.entries()) insertColumn(word, table, column + index, side, values);
    return `${counted(columns.length, "column")} inserted`;
  }
  const row = rowOf(target, side);
  // A model may give a row as it read one.
  const lines =
    rows ?? (row && /^\s*\|/.test(markdown) && !/^[\s|:-]*-[\s|:-]*$/m.test(markdown) ? pipeRows(markdown) : undefined);
  if (row && lines) {
    insertRows(word, row, side, lines);
    return `${counted(lines.length, "row")} inserted`;
  }
  const content = rows
    ? { blocks: [textTable(rows.map((line) => line.map((value) => valueText(value, "rows"))))] }
    : parseMarkdown(markdown);
  return insertContent(word, blockOf(target, side), side, content, target.kind === "paragraph");
}

const pipeRows = (markdown: string): string[][] =>
  markdown
    .trim()
    .split(/\r?\n/)
    .map((line) =>
      line
        .trim()
        .replace(/^\||\|$/g, "")
        .split(/(?<!\\)\|/)
        .map((cell) => cell.trim().replace(/\\(.)|\*\*/g, "$1")),
    );

export function columnOf(target: Target, field: string): { table: Element; column: number } {
  const { kind, element } = target;
  if (kind === "column") return { table: element, column: target.column ?? 0 };
  const cell =
    kind === "cell" ? element : kind === "row" && target.found ? ancestor(target.found.paragraph, "tc") : undefined;
  const slot =
    kind === "table"
      ? slotsOf(rowsOf(element)[0] as Element).at(field === "before" ? 0 : -1)
      : cell && slotsOf(ancestor(cell, "tr") as Element).find((one) => one.cell === cell);
  if (!slot) throw refusal(field, 'name a column by the words of one of its cells, as in "column: Fee".');
  return { table: tableOf(slot.cell), column: field === "after" ? slot.start + slot.span - 1 : slot.start };
}

/** The row beside which rows go, if the target is in a table or is one. */
export function rowOf(target: Target, side: Side): Element | undefined {
  const element = target.kind === "range" && side === "after" ? (target.blocks.at(-1) as Element) : target.element;
  if (target.kind === "table") return rowsOf(element).at(side === "after" ? -1 : 0);
  return is(element, "tr") ? element : ancestor(element, "tr");
}

/** The paragraph or table beside which paragraphs go. */
export function blockOf(target: Target, side: Side): Element {
  const { kind, element } = target;
  const end = side === "after" ? -1 : 0;
  if (kind === "range" && !is(element, "tr")) return target.blocks.at(end) as Element;
  if (kind === "picture" || kind === "comment") return ancestor(element, "p") as Element;
  if (kind === "cell") return blocksOf(element).at(end) as Element;
  if (kind !== "row" && kind !== "range") return element;
  const [row, table] = [rowOf(target, side) as Element, tableOf(element)];
  const inCell =
    kind === "row" &&
    (paragraphInCell(target, WORD_TABLES) ??
      (slotsOf(row).length === 1 && rowsOf(table).at(end) !== row && paragraphsOf(row).at(end)));
  if (inCell) return inCell;
  if (rowsOf(table).at(end) === row) return table;
  throw refusal(
    side,
    'it names a row in the middle of a table. Give rows, or name a cell, as in "WORDS > 2", or the table, as in "table: WORDS".',
  );
}

/** After a heading or a clause, one of the same rank goes after all that is under it. */
export function pastSubordinates(word: WordFile, anchor: Element, first: Look): Element {
  const upper = word.design.lookOf(anchor);
  const isPeer = upper.heading
    ? first.heading && first.heading <= upper.heading && upper.style !== "title"
    : first.heading ||
      (first.list &&
        upper.list &&
        first.list.level <= upper.list.level &&
        first.list.isOrdered === upper.list.isOrdered);
  return (isPeer && subordinates(word, anchor).at(-1)) || anchor;
}

/** Puts blocks beside another. They stay outside a control that it fills, and before the break that ends its section. */
export function place(word: WordFile, anchor: Element, side: Side, blocks: Element[]): void {
  const control = is(parentOf(anchor), "sdtContent") ? parentOf(parentOf(anchor)) : undefined;
  const isAtEdge = !beside(anchor, side === "after" ? "nextSibling" : "previousSibling");
  if (control && isAtEdge && !optionOf(control, "group")) {
    place(word, control, side, blocks);
    return;
  }
  (side === "after" ? insertAfter : insertBefore)(anchor, ...blocks);
  const [first, last] = [blocks[0] as Element, blocks.at(-1) as Element];
  // Word joins two tables that touch, and wants a paragraph at the end of a cell.
  const next = beside(last, "nextSibling");
  const gaps: Element[] = [];
  if (is(first, "tbl") && is(beside(first, "previousSibling"), "tbl"))
    gaps.push(parentOf(first).insertBefore(make(first, "p"), first) as Element);
  if (is(last, "tbl") && (!next || is(next, "tbl")))
    gaps.push(parentOf(last).insertBefore(make(last, "p"), last.nextSibling) as Element);
  for (const gap of gaps) word.tracker.mark(gap, "ins");
  const sectionBreak =
    side === "after" && is(last, "p") && !word.tracker.isOn ? inside(anchor, "pPr", "sectPr") : undefined;
  if (sectionBreak) put(propertiesOf(last), sectionBreak);
}

function widthAt(word: WordFile, anchor: Element): number {
  const width = inside(ancestor(anchor, "tc"), "tcPr", "tcW");
  const cellMargins = 216;
  if (attribute(width, "type") === "dxa") return Math.max(Number(attribute(width, "w")) - cellMargins, cellMargins);
  const sections = findAll(word.body, "sectPr");
  const isLater = (section: Element): boolean =>
    (anchor.compareDocumentPosition(section) & anchor.DOCUMENT_POSITION_FOLLOWING) !== 0;
  return textWidthOf(
    sections.length > 1 && anchor.ownerDocument === word.body.ownerDocument
      ? sections.find(isLater)
      : childOf(word.body, "sectPr"),
  );
}

const markersOf = (blocks: Block[]): string[] =>
  blocks.flatMap((block) =>
    block.type === "list" && block.ordered ? block.items.map((_, index) => `${(block.start ?? 1) + index}.`) : [],
  );

async function insertContent(
  word: WordFile,
  anchor: Element,
  side: Side,
  content: Document,
  isNamed: boolean,
): Promise<string> {
  const { source, blocks } = await draft(word, anchor, content, widthAt(word, anchor));
  if (blocks.length === 0) throw refusal("markdown", "it has no content.");
  const story = storyOf(word, anchor);
  if (story !== word.main && blocks.some((block) => findAll(block, "footnoteReference").length > 0)) {
    throw refusal("markdown", "only the body of a document can have a footnote.");
  }
  const drafted = await readDesign(source);
  // Dressing brings in this file's own styles and lists, which must not be taken for the draft's.
  const foreign = new Set(blocks.flatMap((block) => findAll(block, "*")));
  dress(word, blocks, drafted, neighboursOf(word, anchor, side), markersOf(content.blocks));
  await transplanter(word, source)(
    blocks.flatMap((block) => findAll(block, "*")).filter((one) => foreign.has(one)),
    source.main,
    story,
  );
  for (const block of blocks.filter((one) => is(one, "p"))) {
    const { heading, list } = word.design.lookOf(block);
    if (heading && list?.isOrdered) dropTypedNumber(block);
  }

  const [first] = blocks as [Element];
  const skips = side === "after" && isNamed && is(first, "p");
  place(word, skips ? pastSubordinates(word, anchor, word.design.lookOf(first)) : anchor, side, blocks);
  for (const block of blocks) {
    word.tracker.mark(block, "ins");
    (is(block, "tbl") ? rowsOf(block) : [block]).forEach(markChanged);
  }
  const tables = blocks.filter((block) => is(block, "tbl")).length;
  const paragraphs = blocks.length - 2 * tables;
  return `${[paragraphs > 0 && counted(paragraphs, "paragraph"), tables > 0 && counted(tables, "table")].filter(Boolean).join(" and ")} inserted`;
}
