import type { Document } from "@xmldom/xmldom";
import { childOf, childrenOf, createLike, detach, type Element, findAll, unfold } from "../../ooxml/dom.js";
import { CHANGED, ID } from "../../ooxml/ids.js";
import { SCHEMAS, xmlSafe } from "../../ooxml/markup.js";

export const WORD = `${SCHEMAS}/wordprocessingml/2006/main`;

type Attributes = Record<string, string | number>;

/** Word's attributes have the namespace of their element. */
export const attribute = (element: Element | undefined, name = "val"): string | undefined =>
  element?.getAttributeNS(element.namespaceURI, name) ?? undefined;

export function setAttributes(element: Element, attributes: Attributes): Element {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttributeNS(element.namespaceURI, `${element.prefix ?? "w"}:${name}`, xmlSafe(String(value)));
  }
  return element;
}

export function make(kin: Element, name: string, attributes: Attributes = {}, ...children: Element[]): Element {
  const element = setAttributes(createLike(kin, name), attributes);
  for (const inner of children) element.appendChild(inner);
  return element;
}

export const is = (element: Element | undefined, ...names: string[]): boolean =>
  names.includes(element?.localName ?? "");

export const parentOf = (element: Element): Element => element.parentNode as Element;

/** Follows a path of names, taking the first child at each step. */
export const inside = (element: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce(childOf, element);

export function insertBefore(anchor: Element, ...elements: Element[]): void {
  for (const element of elements) parentOf(anchor).insertBefore(element, anchor);
}

/** Puts an element's children in its place. */
export function unwrap(element: Element): void {
  insertBefore(element, ...childrenOf(element));
  detach(element);
}

export function renamed(element: Element, name: string): void {
  const other = createLike(element, name);
  other.setAttribute("xml:space", "preserve");
  other.textContent = element.textContent;
  parentOf(element).replaceChild(other, element);
}

/** A deep copy for the part that `kin` is in, without the ids that only one paragraph or row may have. */
export function copyOf(element: Element, kin = element): Element {
  for (const unit of [element, ...findAll(element, "p", "tr")]) unfold(unit);
  const copy = (kin.ownerDocument as Document).importNode(element, true);
  for (const unit of [copy, ...findAll(copy, "p", "tr")]) {
    for (const name of [ID, CHANGED, "w14:paraId", "w14:textId"]) unit.removeAttribute(name);
  }
  return copy;
}

/** What records a tracked change among an element's properties. */
export const MARKS = ["ins", "del", "moveFrom", "moveTo", "cellIns", "cellDel", "cellMerge"];
export const RECORDS =
  "rPrChange pPrChange tcPrChange trPrChange tblPrChange tblPrExChange sectPrChange tblGridChange".split(" ");

/** A copy of properties for something new, which takes over no tracked change and no section break. */
export function freshCopy(properties: Element, kin = properties): Element {
  const copy = copyOf(properties, kin);
  findAll(copy, ...MARKS, ...RECORDS, "numberingChange", "sectPr").forEach(detach);
  return copy;
}

/** The order that the schema demands. */
const ORDER: Record<string, string> = {
  p: "pPr",
  r: "rPr",
  tc: "tcPr",
  tr: "tblPrEx trPr",
  pPr: `pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs
    suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid
    spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl
    divId cnfStyle rPr sectPr pPrChange`,
  rPr: `ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint
    noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign
    rtl cs em lang eastAsianLayout specVanish oMath glow reflection textOutline textFill scene3d props3d ligatures numForm
    numSpacing stylisticSets cntxtAlts rPrChange`,
  tcPr: `cnfStyle tcW gridSpan hMerge vMerge tcBorders shd noWrap tcMar textDirection tcFitText vAlign hideMark headers
    cellIns cellDel cellMerge tcPrChange`,
  trPr: "cnfStyle divId gridBefore gridAfter wBefore wAfter cantSplit trHeight tblHeader tblCellSpacing jc hidden ins del trPrChange",
  checkBox: "size sizeAuto default checked",
  ddList: "result",
};

/** Adds a child where the schema wants it, in the place of any of its name. */
export function put(parent: Element, element: Element): Element {
  const order = (ORDER[parent.localName ?? ""] ?? "").split(/\s+/);
  const earlier = order.slice(0, order.indexOf(element.localName ?? ""));
  detach(childOf(parent, element.localName ?? ""));
  const previous = childrenOf(parent).findLast((other) => is(other, ...earlier));
  parent.insertBefore(element, previous ? previous.nextSibling : parent.firstChild);
  return element;
}

export const setProperty = (properties: Element, name: string, attributes?: Attributes): Element =>
  put(properties, make(properties, name, attributes));

export function removeProperties(properties: Element | undefined, ...names: string[]): void {
  for (const property of childrenOf(properties)) if (is(property, ...names)) detach(property);
}

/** The properties of a paragraph, run, row or cell, which are made if it has none. Those of a `pPr` are its mark's. */
export function propertiesOf(owner: Element): Element {
  const name = is(owner, "pPr") ? "rPr" : `${owner.localName}Pr`;
  return childOf(owner, name) ?? setProperty(owner, name);
}

/** What stands between runs or paragraphs and shows nothing. */
export const MARKERS = `bookmarkStart bookmarkEnd commentRangeStart commentRangeEnd permStart permEnd proofErr
  moveFromRangeStart moveFromRangeEnd moveToRangeStart moveToRangeEnd`.split(/\s+/);

/** The paragraphs and tables of a body or a cell, out of the content controls around them. */
export const blocksOf = (container: Element): Element[] =>
  childrenOf(container).flatMap((inner) => {
    if (is(inner, "sdt", "sdtContent", "customXml")) return blocksOf(inner);
    return is(inner, "p", "tbl") ? inner : [];
  });

/** The body, cell, note or text box that a paragraph or a table flows in. */
export function containerOf(block: Element): Element {
  const parent = parentOf(block);
  return is(parent, "sdt", "sdtContent", "customXml") ? containerOf(parent) : parent;
}

/** The next or the previous element that shows something. */
export function beside(element: Element, direction: "nextSibling" | "previousSibling"): Element | undefined {
  let node = element[direction] as Element | null;
  while (node && (!node.localName || is(node, ...MARKERS, "sectPr", "tcPr"))) node = node[direction] as Element | null;
  return node ?? undefined;
}

/** A paragraph's own runs and equations that are not deleted. Those of a text box in it are not among them. */
export const inlinesOf = (holder: Element): Element[] =>
  childrenOf(holder).flatMap((inner) => {
    if (is(inner, "del", "moveFrom", "pPr", "sdtPr")) return [];
    return is(inner, "r", "oMath", "oMathPara") ? inner : inlinesOf(inner);
  });

export const runsOf = (holder: Element): Element[] => inlinesOf(holder).filter((inline) => is(inline, "r"));

/** Does a run show anything, or mark a part of a field? */
export const hasContent = (run: Element): boolean =>
  childrenOf(run).some((node) => (is(node, "t") ? node.textContent : !is(node, "rPr", "lastRenderedPageBreak")));

/** What may stand in a file only once. In a tracked move it stays with the original, until the move is accepted. */
export const ANCHORS = ["bookmarkStart", "bookmarkEnd", "commentRangeStart", "commentRangeEnd", "commentReference"];
