import { attributes, DRAWING_PREFIXES, type Markup, SCHEMAS, xml } from "../../ooxml/markup.js";
import { emu } from "../../ooxml/paint.js";
import type { Box } from "./frame.js";

export const SLIDE_PREFIXES = xml` xmlns:p="${SCHEMAS}/presentationml/2006/main"${DRAWING_PREFIXES}`;

export interface Placeholder {
  type: string;
  idx?: string;
}

export const transform = ({ x, y, width, height }: Box, prefix = "a"): Markup =>
  xml`<${prefix}:xfrm>
    <a:off x="${emu(x)}" y="${emu(y)}"/><a:ext cx="${emu(Math.max(width, 0))}" cy="${emu(Math.max(height, 0))}"/>
  </${prefix}:xfrm>`;

export const placeholderTag = (slot: Placeholder | undefined): Markup =>
  xml`<p:nvPr>${slot && xml`<p:ph${attributes({ type: slot.type !== "obj" && slot.type, idx: slot.idx })}/>`}</p:nvPr>`;

export const RECTANGLE = xml`<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>`;

export interface Shape {
  id: number;
  name: string;
  slot?: Placeholder;
  /** Where it is and how it is painted. A placeholder inherits what this leaves out. */
  form?: Markup;
  /** Its `bodyPr`, `lstStyle` and paragraphs. */
  text?: Markup;
}

export function shape({ id, name, slot, form, text }: Shape): Markup {
  const kind = slot
    ? xml`<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>`
    : xml`<p:cNvSpPr${attributes({ txBox: text && 1 })}/>`;
  return xml`<p:sp>
    <p:nvSpPr><p:cNvPr id="${id}" name="${name}"/>${kind}${placeholderTag(slot)}</p:nvSpPr>
    <p:spPr>${form}</p:spPr>${text && xml`<p:txBody>${text}</p:txBody>`}
  </p:sp>`;
}

/** Text that takes all its settings from the placeholder. */
export const inheritedText = (paragraphs: Markup | Markup[]): Markup => xml`<a:bodyPr/><a:lstStyle/>${paragraphs}`;

export const slideNumber = (shown: string | number): Markup =>
  xml`<a:p><a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum"><a:t>${shown}</a:t></a:fld></a:p>`;

export const plainParagraph = (text: string): Markup => xml`<a:p>${text && xml`<a:r><a:t>${text}</a:t></a:r>`}</a:p>`;

export const shapeTree = (shapes: Markup[]): Markup =>
  xml`<p:spTree>
    <p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>${shapes}
  </p:spTree>`;
