import { EMU_PER_POINT } from "../../ooxml/paint.js";
import { mainPartName, openPart } from "../../ooxml/relationships.js";
import { bounded, child, children, descendants, type XmlElement } from "../../ooxml/xml.js";
import { openZip, type Zip } from "../../ooxml/zip.js";
import { lineCount } from "../../theme/text-width.js";
import { bodySetting, boxOf, frameOf, LEVELS, levelChain, levelOf } from "./frame.js";
import { fromMaster, type Layout, placeholderOf, readLayout } from "./layouts.js";

/** Text that does not fit where it is. */
export interface Overflow {
  /** From 1. */
  slide: number;
  /** That of its shape. */
  id: string | undefined;
  /** Its first words. */
  text: string;
  /** Its height over that of its room. */
  ratio: number;
}

/** Widths are estimates, so text counts as too long only when it clearly is. */
export const TOLERANCE = 1.15;
const EXCERPT = 40;

/** The text boxes, placeholders and tables of any PPTX file whose text runs out of its box or off the slide. */
export async function findOverflows(data: Uint8Array): Promise<Overflow[]> {
  return (await measureText(await openZip(data))).filter(({ ratio }) => ratio > TOLERANCE);
}

/** How full each shape with text is, on all slides or on those of some parts. */
export async function measureText(zip: Zip, only?: ReadonlySet<string>): Promise<Overflow[]> {
  const presentation = await openPart(zip, await mainPartName(zip));
  const slideHeight = Number(child(presentation?.root, "sldSz")?.attributes.cy) / EMU_PER_POINT;
  const masters = new Map<string, XmlElement | undefined>();
  const layouts = new Map<string, Layout>();
  const found: Overflow[] = [];

  for (const [index, { attributes }] of children(child(presentation?.root, "sldIdLst"), "sldId").entries()) {
    const name = presentation?.byId(attributes["r:id"])?.target ?? "";
    if (only && !only.has(name)) continue;
    const slide = await openPart(zip, name);
    const [part = ""] = slide?.ofType("slideLayout") ?? [];
    const layout = layouts.get(part) ?? (await readLayout(zip, part, masters));
    layouts.set(part, layout);
    for (const shape of descendants(slide?.root, "sp", "graphicFrame")) {
      const ratio = shape.name === "sp" ? textRatio(shape, layout, slideHeight) : tableRatio(shape, slideHeight);
      const text = descendants(shape, "p").map(wordsOf).join(" ").trim().slice(0, EXCERPT);
      if (text) found.push({ slide: index + 1, id: descendants(shape, "cNvPr")[0]?.attributes.id, text, ratio });
    }
  }
  return found;
}

const wordsOf = (paragraph: XmlElement): string =>
  descendants(paragraph, "t", "br")
    .map(({ name, text }) => (name === "br" ? "\n" : text))
    .join("");

function textHeight(shapes: (XmlElement | undefined)[], style: XmlElement | undefined, width: number): number {
  const body = child(shapes[0], "txBody");
  const { fontScale = "100000", lnSpcReduction = "0" } = child(body, "bodyPr", "normAutofit")?.attributes ?? {};
  const [scale, spacing] = [Number(fontScale) / 100_000 || 1, 1 - (Number(lnSpcReduction) / 100_000 || 0)];
  const paragraphs = children(body, "p");
  // Empty paragraphs at the end show nothing.
  return paragraphs.slice(0, paragraphs.findLastIndex(wordsOf) + 1).reduce((height, paragraph, index) => {
    const own = child(paragraph, "pPr");
    const chain = [own, ...levelChain(shapes, style, bounded(own?.attributes.lvl, 0, LEVELS - 1))];
    const { size, indent, gap, leading } = levelOf(
      chain,
      child(paragraph, "r", "rPr") ?? child(paragraph, "endParaRPr"),
    );
    const lines = lineCount(wordsOf(paragraph), (width - indent) / (size * scale));
    return height + (index > 0 ? gap * scale : 0) + lines * size * scale * leading * spacing;
  }, 0);
}

function textRatio(shape: XmlElement, layout: Layout, slideHeight: number): number {
  const own = placeholderOf(shape);
  const onLayout = own && layout.shapes.find((other) => (placeholderOf(other)?.idx ?? "0") === (own.idx ?? "0"));
  const master = own ? fromMaster(layout.master, own.type) : {};
  const shapes = [shape, onLayout, master.shape];
  const box = boxOf(shapes);
  if (!box || (bodySetting(shapes, "vert") ?? "horz") !== "horz") return 0;
  const { insets } = frameOf(shapes, master.style);
  const wraps = bodySetting(shapes, "wrap") !== "none";
  const height = textHeight(shapes, master.style, wraps ? box.width - insets.across : Number.POSITIVE_INFINITY);
  // A label is often drawn smaller than its one line, and a box that grows with its text ends only at the slide's edge.
  const isLabel =
    height <= textHeight(shapes, master.style, Number.POSITIVE_INFINITY) && descendants(shape, "p").length === 1;
  const grows = child(shape, "txBody", "bodyPr", "spAutoFit") !== undefined;
  return isLabel ? 0 : height / Math.max(grows ? slideHeight - box.y : box.height, 1);
}

/** A table's rows grow with their text, so it overflows only the slide. */
function tableRatio(frame: XmlElement, slideHeight: number): number {
  const [table] = descendants(frame, "tbl");
  const widths = descendants(table, "gridCol").map(({ attributes }) => Number(attributes.w) / EMU_PER_POINT);
  const { insets } = frameOf([], undefined);
  const heights = children(table, "tr").map((row) => {
    const cells = children(row, "tc").map((cell, column) => {
      const spanned = widths.slice(column, column + Number(cell.attributes.gridSpan ?? 1));
      const width = spanned.reduce((sum, one) => sum + one, 0) - insets.across;
      return (textHeight([cell], undefined, width) + insets.down) / Number(cell.attributes.rowSpan ?? 1);
    });
    return Math.max(Number(row.attributes.h) / EMU_PER_POINT, ...cells);
  });
  return heights.reduce((sum, height) => sum + height, 0) / Math.max(slideHeight - (boxOf([frame])?.y ?? 0), 1);
}
