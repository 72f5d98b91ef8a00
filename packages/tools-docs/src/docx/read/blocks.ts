import type { Block, Table, TableCell } from "../../model/block.js";
import { bounded, child, descendants, setting, type XmlElement } from "../../ooxml/xml.js";
import { idLabel, withRowId } from "../../read/id-labels.js";
import { type FlatBlock, nestLists } from "../../read/lists.js";
import { type Format, isBlank } from "../../read/runs.js";
import { checkedTable, MAX_SPAN, spanning } from "../../read/table-size.js";
import { readInlines } from "./inlines.js";
import type { Story } from "./story.js";
import { headingLevel, styleName } from "./styles.js";

/** Paragraphs and tables, out of the content controls and other wrappers around them. */
export const blockElements = (container: XmlElement | undefined): XmlElement[] =>
  descendants(container, "p", "tbl", "altChunk");

export function readBlocks(container: XmlElement, story: Story, format: Format = {}): Block[] {
  const nodes = blockElements(container);
  return nestLists(
    nodes.flatMap((node) => readBlock(node, story, format, container.name === "tc" && nodes.length === 1)),
  );
}

export function readBlock(node: XmlElement, story: Story, format: Format = {}, isAlone = false): FlatBlock[] {
  if (node.name === "p") return readParagraph(node, story, format, isAlone);
  if (node.name === "tbl") return [readTable(node, story)];
  return story.chunks.get(node.attributes["r:id"]) ?? [];
}

/** A paragraph whose mark is deleted or moved away will merge into the next, and so it takes no number. */
export const isGone = (paragraph: XmlElement): boolean =>
  ["del", "moveFrom"].some((mark) => child(paragraph, "pPr", "rPr", mark));

function readParagraph(node: XmlElement, story: Story, format: Format, isAlone: boolean): FlatBlock[] {
  const styles = story.styles(setting(node, "pPr", "pStyle"));
  const place = isGone(node) ? undefined : story.numbering([node, ...styles]);
  const { content, floating } = readInlines(node, story, format);
  content.unshift(...idLabel(node, isAlone));
  if (isBlank(content)) return floating;

  const level = headingLevel(node, styles);
  if (level) return [{ type: "heading", level, ...(place?.marker && { number: place.marker }), content }, ...floating];
  const paragraph: Block = { type: "paragraph", content };
  if (place)
    return [{ type: "item", ...place, level: place.level + listDepth(styles), blocks: [paragraph, ...floating] }];
  return [styleName(styles[0]).endsWith("quote") ? { type: "quote", blocks: [paragraph] } : paragraph, ...floating];
}

/** "List Bullet 2" looks nested, though it is the first level of a list of its own. */
function listDepth([style]: readonly XmlElement[]): number {
  return Number(/^list (?:bullet|number) (\d)$/.exec(styleName(style))?.[1] ?? 1) - 1;
}

function readTable(table: XmlElement, story: Story): Table {
  /** The cell that each column had in the row above, which a vertical merge extends. */
  let above = new Map<number, TableCell>();
  const rows = descendants(table, "tr").map((row) => {
    const format: Format = child(row, "trPr", "del") ? { change: "deleted" } : {};
    const starts = new Map<number, TableCell>();
    let column = bounded(setting(row, "trPr", "gridBefore"), 0, MAX_SPAN);
    const cells = column > 0 ? [spanning([], column, 1)] : [];
    for (const node of descendants(row, "tc")) {
      const span = bounded(setting(node, "tcPr", "gridSpan"), 1, MAX_SPAN);
      const cell = spanning(readBlocks(node, story, format), span, 1);
      const upper = continues(node, "vMerge") ? above.get(column) : undefined;
      const left = continues(node, "hMerge") ? cells.at(-1) : undefined;
      if (upper) upper.rowSpan = (upper.rowSpan ?? 1) + 1;
      else if (left) left.colSpan = Math.min((left.colSpan ?? 1) + span, MAX_SPAN);
      else cells.push(cell);
      (upper ?? left)?.blocks.push(...cell.blocks);
      if (!left) starts.set(column, upper ?? cell);
      column += span;
    }
    above = starts;
    return withRowId(row, cells);
  });
  return checkedTable(rows);
}

function continues(cell: XmlElement, direction: "vMerge" | "hMerge"): boolean {
  const merge = child(cell, "tcPr", direction);
  return merge !== undefined && merge.attributes.val !== "restart";
}
