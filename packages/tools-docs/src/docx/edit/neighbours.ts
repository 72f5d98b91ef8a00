import { ancestor, childOf, type Element } from "../../ooxml/dom.js";
import { formatOf, piecesOf, textOf } from "../../ooxml/runs.js";
import type { Side } from "./tracking.js";
import type { Look, WordFile } from "./word-file.js";
import { blocksOf, containerOf, inside, is } from "./wordml.js";

/** A run in the format that most of a paragraph's plain text has. */
export function bodyRun(paragraph: Element): Element | undefined {
  const pieces = piecesOf(paragraph).filter(
    ({ run }) =>
      !ancestor(run, "hyperlink") &&
      !inside(ancestor(run, "sdt"), "sdtPr", "showingPlcHdr") &&
      !inside(run, "rPr", "vanish"),
  );
  const lengths = new Map<string, number>();
  for (const { run, text } of pieces) lengths.set(formatOf(run), (lengths.get(formatOf(run)) ?? 0) + text.length);
  const most = Math.max(...lengths.values());
  return pieces.findLast(({ run }) => lengths.get(formatOf(run)) === most)?.run;
}

/** Built-in styles for one special line, which is no model for ordinary text. */
const SPECIAL = /^(title|subtitle|caption|date|byline|figure|after table|source code|toc .*|table of figures|.*quote)$/;

export const isText = ({ heading, style }: Look): boolean => !heading && !SPECIAL.test(style);

/** What surrounds the gap beside a block. */
export interface Neighbours {
  /** The nearest paragraph with words that passes a test. */
  nearest(test: (look: Look, paragraph: Element) => boolean): Element | undefined;
  /** The same, but only out of the two that touch the gap. */
  touching(test: (look: Look, paragraph: Element) => boolean): Element | undefined;
  /** The paragraph with words that comes next after one. */
  following(paragraph: Element): Element | undefined;
  table: Element | undefined;
}

/** Further than this, nothing is a neighbour. It bounds the work in a long document. */
const REACH = 400;

export function neighboursOf({ design }: WordFile, anchor: Element, side: Side): Neighbours {
  const blocks = blocksOf(containerOf(anchor));
  const own = is(anchor, "sdt") ? (blocksOf(anchor).at(side === "after" ? -1 : 0) as Element) : anchor;
  const gap = blocks.indexOf(own) + (side === "after" ? 1 : 0);
  const [above, below] = [blocks.slice(Math.max(gap - REACH, 0), gap).reverse(), blocks.slice(gap, gap + REACH)];
  const [first, second] = side === "after" ? [above, below] : [below, above];
  const near = Array.from({ length: REACH }, (_, step) => [first[step], second[step]])
    .flat()
    .filter((block) => block !== undefined);
  const looks = new Map<Element, Look>();
  const lookOf = (paragraph: Element): Look =>
    looks.get(paragraph) ?? (looks.set(paragraph, design.lookOf(paragraph)).get(paragraph) as Look);
  const hasWords = (block: Element): boolean => is(block, "p") && textOf(block).trim() !== "";
  const pick = (
    some: (Element | undefined)[],
    test: (look: Look, paragraph: Element) => boolean,
  ): Element | undefined =>
    some.find((block) => block && is(block, "p") && test(lookOf(block), block) && hasWords(block));
  return {
    nearest: (test) => pick(near, test),
    touching: (test) => pick([first[0], second[0]], test),
    following: (paragraph) => blocks.slice(blocks.indexOf(paragraph) + 1).find(hasWords),
    table: near.find((block) => is(block, "tbl") && childOf(block, "tblPr")),
  };
}
