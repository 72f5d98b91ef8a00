import { childOf, childrenOf, createLike, detach, type Element, insertAfter, serialise } from "./dom.js";
import { xmlSafe } from "./markup.js";

/** A stretch of a paragraph's text and the element that holds it: a text, a tab or a line break. */
export interface Piece {
  run: Element;
  node: Element;
  text: string;
  /** Where it begins in the paragraph's text. */
  start: number;
}

const CHARACTERS: Record<string, string> = { tab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };

/** Elements that hold runs which a reader sees. Deleted and moved-away text is not among them. */
const WRAPPERS = new Set("hyperlink ins moveTo smartTag sdt sdtContent fldSimple customXml dir bdo".split(" "));

const isWord = (element: Element): boolean => element.namespaceURI?.includes("wordprocessingml") === true;

export const textOf = (paragraph: Element): string =>
  piecesOf(paragraph)
    .map(({ text }) => text)
    .join("");

/** The visible text of a Word or DrawingML paragraph, piece by piece. A text box in it has paragraphs of its own. */
export function piecesOf(paragraph: Element): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;
  const add = (run: Element, node: Element): void => {
    const text = node.localName === "t" ? node.textContent : CHARACTERS[node.localName ?? ""];
    // A break of the page or the column is layout, and outlasts any change to the words.
    if (!text || /^(page|column)$/.test(node.getAttributeNS(node.namespaceURI, "type") ?? "")) return;
    pieces.push({ run, node, text, start });
    start += text.length;
  };
  const visit = (element: Element): void => {
    if (element.localName === "r") for (const node of childrenOf(element)) add(element, node);
    // On a slide, a line break stands between runs.
    else if (element.localName === "br") add(element, element);
    else if (WRAPPERS.has(element.localName ?? "")) childrenOf(element).forEach(visit);
  };
  childrenOf(paragraph).forEach(visit);
  return pieces;
}

export function formatOf(run: Element): string {
  const properties = childOf(run, "rPr");
  return properties ? serialise(properties) : "";
}

/** An empty run, or another element, in the format of `run`. */
function blankLike(run: Element, name = "r"): Element {
  const blank = createLike(run, name);
  const properties = childOf(run, "rPr");
  if (properties) blank.appendChild(properties.cloneNode(true));
  return blank;
}

function setText(node: Element, text: string): Element {
  node.textContent = text;
  if (isWord(node)) node.setAttribute("xml:space", "preserve");
  return node;
}

const textElement = (run: Element, text: string, name = "t"): Element => setText(createLike(run, name), text);

const isBlank = (run: Element): boolean => childrenOf(run).every((node) => node.localName === "rPr");

/**
 * Splits a run so that a part of one piece has a run to itself, and returns that run. What comes before stays in the
 * old run, so earlier pieces stay valid: work from the end of a paragraph to its start.
 */
function isolate({ run, node }: Piece, from: number, to: number): Element {
  if (run === node) return run;
  const text = node.localName === "t" ? (node.textContent ?? "") : "";
  const after = blankLike(run);
  if (to < text.length) after.appendChild(textElement(run, text.slice(to)));
  while (node.nextSibling) after.appendChild(node.nextSibling);

  const middle = blankLike(run);
  middle.appendChild(text ? textElement(run, text.slice(from, to)) : node.cloneNode(true));
  if (from > 0) setText(node, text.slice(0, from));
  else detach(node);

  insertAfter(run, middle, ...(isBlank(after) ? [] : [after]));
  if (isBlank(run)) detach(run);
  return middle;
}

/** The pieces that have some of the characters from `start` up to `end`. */
export const piecesIn = (pieces: Piece[], start: number, end: number): Piece[] =>
  pieces.filter((piece) => piece.start < end && piece.start + piece.text.length > start);

/** Gives the characters from `start` up to `end` runs to themselves, one for each piece. */
export function isolateAll(pieces: Piece[], start: number, end: number): Element[] {
  return piecesIn(pieces, start, end)
    .reverse()
    .map((piece) => isolate(piece, Math.max(start - piece.start, 0), end - piece.start))
    .reverse();
}

/** Runs that show `text` in the format of `model`. */
export function runsLike(model: Element, text: string): Element[] {
  const parts = xmlSafe(text).split(isWord(model) ? /(\r\n?|\n|\t)/ : /(\r\n?|\n)/);
  return parts.filter(Boolean).map((part) => {
    const isBreak = /^[\r\n]/.test(part);
    if (isBreak && !isWord(model)) return blankLike(model, "br");
    const run = blankLike(model);
    if (isBreak) run.appendChild(createLike(run, "br"));
    else run.appendChild(part === "\t" && isWord(model) ? createLike(run, "tab") : textElement(run, part));
    return run;
  });
}
