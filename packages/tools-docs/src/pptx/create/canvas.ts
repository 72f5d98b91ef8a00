import { addLink } from "../../ooxml/links.js";
import { type Markup, xml } from "../../ooxml/markup.js";
import type { OfficePackage } from "../../ooxml/package.js";
import { fill, type Paint, stroke } from "../../ooxml/paint.js";
import type { Box } from "./frame.js";
import { type Slot, takesText } from "./layouts.js";
import type { Palette } from "./palette.js";
import { placeholderTag, RECTANGLE, shape, transform } from "./shapes.js";

/** What all the slides of a new deck share. */
export interface Deck {
  file: OfficePackage;
  palette: Palette;
  language: string;
  /** The part that holds each picture, so that one that is used twice is stored once. */
  media: Map<string, string>;
}

/** What a placeholder can hold, as its type names it. */
export type Content = "text" | "tbl" | "chart" | "pic";

/** One slide, while it is drawn. */
export interface Canvas extends Deck {
  shapes: Markup[];
  nextId(): number;
  link(type: string, target: string): Promise<string>;
  /** A placeholder for content in this box, if one is still empty there. */
  claim(content: Content, box: Box): Slot | undefined;
}

export function createCanvas(deck: Deck, part: string, slots: Slot[]): Canvas {
  const free = new Set(slots);
  let lastId = 1;
  return {
    ...deck,
    shapes: [],
    nextId: () => ++lastId,
    link: (type, target) => addLink(deck.file, part, type, target),
    claim(content, { x, width }) {
      const accepts = (slot: Slot): boolean =>
        content === "text" ? takesText(slot) : [content, "obj"].includes(slot.type);
      const middle = x + width / 2;
      const found = [...free].find(
        (slot) => accepts(slot) && middle > slot.box.x && middle < slot.box.x + slot.box.width,
      );
      if (found) free.delete(found);
      return found;
    },
  };
}

export const sameBox = (a: Box, b: Box): boolean =>
  (["x", "y", "width", "height"] as const).every((key) => Math.abs(a[key] - b[key]) < 1);

/** A shape's outline and paint. A radius of half its size makes a circle. */
export function panel(box: Box, paint: Paint | undefined, radius = 0): Markup {
  const share = Math.round(Math.min(radius / Math.min(box.width, box.height), 0.5) * 100_000);
  const rounded = xml`<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val ${share}"/></a:avLst></a:prstGeom>`;
  return xml`${transform(box)}${radius > 0 ? rounded : RECTANGLE}${fill(paint)}${stroke(undefined)}`;
}

export function drawOrnament(canvas: Canvas, box: Box, paint: Paint, radius = 0): void {
  canvas.shapes.push(shape({ id: canvas.nextId(), name: "Ornament", form: panel(box, paint, radius) }));
}

/** Adds a table or a chart, in a placeholder if one is free. */
export function drawGraphic(canvas: Canvas, content: "tbl" | "chart", box: Box, graphic: Markup, title?: string): void {
  canvas.shapes.push(xml`<p:graphicFrame>
    <p:nvGraphicFramePr>
      <p:cNvPr id="${canvas.nextId()}" name="${content === "tbl" ? "Table" : "Chart"}" descr="${title}"/>
      <p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr>
      ${placeholderTag(canvas.claim(content, box))}
    </p:nvGraphicFramePr>
    ${transform(box, "p")}${graphic}
  </p:graphicFrame>`);
}
