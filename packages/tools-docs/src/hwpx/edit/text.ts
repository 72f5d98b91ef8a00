import type { Document, Node } from "@xmldom/xmldom";
import type { Replacement } from "../../edit/find.js";
import { markChanged } from "../../edit/story.js";
import { differences } from "../../edit/word-diff.js";
import { ancestor, childOf, childrenOf, createLike, detach, type Element, insertAfter } from "../../ooxml/dom.js";
import { xmlSafe } from "../../ooxml/markup.js";

/** A text node of a paragraph, or an element that stands for one character. */
interface Piece {
  node: Node;
  run: Element;
  text: string;
  start: number;
  /** The `fieldBegin` of the field that it is in. */
  field?: Element;
}

const CHARACTERS: Record<string, string> = { tab: "\t", lineBreak: "\n", fwSpace: " ", nbSpace: " ", hyphen: "-" };

export function piecesOf(paragraph: Element): Piece[] {
  const pieces: Piece[] = [];
  let [start, isDeleted] = [0, false];
  let field: Element | undefined;
  for (const run of childrenOf(paragraph, "run")) {
    for (const part of childrenOf(run)) {
      if (childOf(part, "fieldBegin") || childOf(part, "fieldEnd")) field = childOf(part, "fieldBegin");
      for (const node of part.localName === "t" ? Array.from(part.childNodes) : []) {
        if (node.localName?.startsWith("delete")) isDeleted = node.localName === "deleteBegin";
        const text = isDeleted ? "" : (node.nodeValue ?? CHARACTERS[node.localName ?? ""] ?? "");
        if (text) pieces.push({ node, run, text, start, field });
        start += text.length;
      }
    }
  }
  return pieces;
}

export const textOf = (paragraph: Element): string =>
  piecesOf(paragraph)
    .map(({ text }) => text)
    .join("");

function nodesFor(kin: Element, text: string): Node[] {
  const parts = xmlSafe(text).split(/(\r\n?|\n|\t)/);
  return parts.filter(Boolean).map((part) => {
    if (part === "\t") return createLike(kin, "tab", { width: 0, leader: 0, type: 1 });
    return /^[\r\n]/.test(part) ? createLike(kin, "lineBreak") : (kin.ownerDocument as Document).createTextNode(part);
  });
}

/** A field that was filled in is no longer a prompt, and takes the format of the text around it. */
function markFilled({ field, run }: Piece): void {
  if (field?.getAttribute("type") !== "CLICK_HERE" || field.getAttribute("dirty") === "1") return;
  field.setAttribute("dirty", "1");
  run.setAttribute("charPrIDRef", ancestor(field, "run")?.getAttribute("charPrIDRef") ?? "0");
}

function splice(paragraph: Element, { start, end, text }: Replacement): void {
  const all = piecesOf(paragraph);
  const within = all.filter((piece) => piece.start < end && piece.start + piece.text.length > start);
  const pieces = start < end ? within : [all.findLast((piece) => piece.start < start) ?? all[0] ?? []].flat();
  for (const [index, piece] of pieces.entries()) {
    const { node, run } = piece;
    const [head, tail] = [piece.text.slice(0, Math.max(start - piece.start, 0)), piece.text.slice(end - piece.start)];
    const kept = (part: string): Node[] =>
      node.nodeValue === null && part ? [node.cloneNode(true)] : nodesFor(run, part);
    insertAfter(node, ...kept(head), ...nodesFor(run, index === 0 ? text : ""), ...kept(tail));
    detach(node);
    if (index === 0) markFilled(piece);
  }
  if (pieces.length > 0) return;
  const run =
    childrenOf(paragraph, "run").at(-1) ??
    (paragraph.insertBefore(createLike(paragraph, "run", { charPrIDRef: 0 }), paragraph.firstChild) as Element);
  const holder = childrenOf(run, "t").at(-1) ?? (run.appendChild(createLike(run, "t")) as Element);
  for (const node of nodesFor(run, text)) holder.appendChild(node);
}

/** Replaces stretches of a paragraph. Within each, the words that stay the same keep their formats. */
export function replaceText(paragraph: Element, found: Replacement[]): void {
  const old = textOf(paragraph);
  for (const { start, end, text } of found.toReversed()) {
    for (const step of differences(old.slice(start, end), text, () => false).reverse()) {
      splice(paragraph, { ...step, start: start + step.start, end: start + step.end });
    }
  }
  // Hangul keeps where each line was broken. It lays a paragraph out again only if that is missing.
  detach(childOf(paragraph, "linesegarray"));
  markChanged(paragraph);
}

export const setText = (paragraph: Element, text: string): void =>
  replaceText(paragraph, [{ start: 0, end: textOf(paragraph).length, text }]);

/** Fills a click-here field. */
export function setField(paragraph: Element, field: Element, text: string): void {
  if (!piecesOf(paragraph).some((piece) => piece.field === field)) {
    const holder = createLike(field, "t");
    holder.textContent = " ";
    insertAfter(field.parentNode as Element, holder);
  }
  const own = piecesOf(paragraph).filter((piece) => piece.field === field);
  const [first, last] = [own[0], own.at(-1)] as [Piece, Piece];
  splice(paragraph, { start: first.start, end: last.start + last.text.length, text });
  replaceText(paragraph, []);
}
