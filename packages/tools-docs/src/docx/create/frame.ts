import type { IBorderOptions, IShadingAttributesProperties, Paragraph, Table } from "docx";
import type { Block, Note } from "../../model/block.js";
import type { Report } from "../../report/report.js";

export type Part = Paragraph | Table;

/** Lengths are in twentieths of a point, unless they say otherwise. */
export const TWIPS_PER_PIXEL = 15;

/** The place that blocks are written into: the page, a cell or a list item. */
export interface Frame {
  report: Report;
  /** From the left edge to the right one, with the indent. */
  width: number;
  indent: number;
  /** How many lists it is inside. */
  depth: number;
  /** The style of its plain paragraphs. */
  style?: string;
  /** In half points, where it differs from the style's. */
  textSize?: number;
  align?: "left" | "center" | "right";
  /** Its paragraphs stay on the page of what follows. */
  keepNext?: boolean;
  /** The footnotes that can be cited here, by label. */
  notes: ReadonlyMap<string, Note>;
  /** The bookmarks of the headings that links lead to, by slug. */
  anchors: ReadonlyMap<string, string>;
  /** What the whole document counts and collects. */
  shared: {
    lists: number;
    footnotes: Record<number, { children: Paragraph[] }>;
    footnoteCount: number;
    marked: Set<string>;
  };
  flow(blocks: readonly Block[], frame: Frame): Part[];
}

/** `size` is in eighths of a point, and `space` in points. */
export const line = (color: string, size: number, space = 0): IBorderOptions => ({
  style: "single",
  color,
  size,
  space,
});

export const NO_LINE: IBorderOptions = { style: "nil" };

export const shade = (fill: string): IShadingAttributesProperties => ({ type: "clear", color: "auto", fill });
