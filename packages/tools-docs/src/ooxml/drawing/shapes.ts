import type { Block, Table } from "../../model/block.js";
import { walkBlocks } from "../../model/inspect.js";
import { checkedTable, MAX_SPAN, spanning } from "../../read/table-size.js";
import type { Part } from "../relationships.js";
import { bounded, child, children, descendants, isOn, type XmlElement } from "../xml.js";
import type { ChartCells } from "./chart.js";
import { descriptionOf, EMBEDDED_OBJECT, GRAPHIC_REFERENCES, loadGraphics } from "./graphics.js";
import { readTextBody } from "./text-body.js";

/** The shapes of a slide or of a sheet's drawing, out of their groups. */
export const shapesOf = (part: Part | undefined): XmlElement[] => descendants(part?.root, "sp", "pic", "graphicFrame");

/** Makes the function that reads one shape of a part. Its second argument has the list styles behind the shape. */
export async function shapeReader(
  part: Part,
  warnings: Set<string>,
  cells?: ChartCells,
): Promise<(shape: XmlElement, inherited?: (XmlElement | undefined)[]) => Block[]> {
  const graphics = await loadGraphics(part, warnings, cells);
  return (shape, inherited) => {
    const alt = descriptionOf(descendants(shape, "cNvPr")[0]);
    if (shape.name === "pic") return [{ type: "image", alt }];
    const blocks = descendants(shape, "txBody", "tbl", "oleObj", ...GRAPHIC_REFERENCES).flatMap((node) => {
      if (node.name === "txBody") return readTextBody(node, part, inherited);
      if (node.name === "tbl") return [readTable(node, part)];
      if (node.name === "oleObj") warnings.add(EMBEDDED_OBJECT);
      return node.name === "oleObj" ? [] : graphics(node);
    });
    if (isOn(descendants(shape, "cNvPr")[0]?.attributes.hidden)) markHidden(blocks);
    return blocks.length === 0 && alt ? [{ type: "image", alt }] : blocks;
  };
}

function markHidden(blocks: readonly Block[]): void {
  for (const block of walkBlocks(blocks)) {
    for (const inline of "content" in block ? block.content : []) if (inline.type === "text") inline.hidden = true;
  }
}

function readTable(table: XmlElement, part: Part): Table {
  const rows = children(table, "tr").map((row) =>
    children(row, "tc")
      .filter(({ attributes }) => !isOn(attributes.hMerge) && !isOn(attributes.vMerge))
      .map((cell) => {
        const { gridSpan, rowSpan } = cell.attributes;
        const blocks = readTextBody(child(cell, "txBody"), part);
        return spanning(blocks, bounded(gridSpan, 1, MAX_SPAN), bounded(rowSpan, 1, MAX_SPAN));
      }),
  );
  return checkedTable(rows);
}
