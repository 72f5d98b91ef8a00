import { locate, nth } from "../../edit/address.js";
import { refusal } from "../../edit/editor.js";
import type { Place, Text } from "../../edit/place.js";
import { ancestor, childrenOf, type Element, findAll } from "../../ooxml/dom.js";
import { cellsOfColumn, WORD_TABLES } from "./grid.js";
import { sectionUnder } from "./sections.js";
import type { WordFile } from "./word-file.js";
import { attribute, is, parentOf } from "./wordml.js";

/** What an address names in a Word file. */
export type Target =
  | Place
  | { kind: "range"; element: Element; blocks: Element[] }
  | { kind: "picture"; element: Element }
  /** `element` is its reference in the text. */
  | { kind: "comment"; element: Element; id: string }
  /** The first or the last block of the body, as a place to put things beside. */
  | { kind: "edge"; element: Element };

export function textOfFile({ stories, main, design }: WordFile): Text {
  return {
    ...WORD_TABLES,
    groups: [[main], stories.filter((story) => story !== main)],
    isCopy: (paragraph) => /^(toc \d|table of figures)$/.test(design.lookOf(paragraph).style),
  };
}

const shown = (word: WordFile, ...names: string[]): Element[] =>
  word.stories
    .flatMap(({ root }) => findAll(root, ...names))
    .filter((one) => !ancestor(one, "Fallback") && !ancestor(one, "del"));

export function find(word: WordFile, written: string, field: string, text = textOfFile(word)): Target {
  const address = written.trim();
  const [, picture, comment] = /^picture (\d+)$|^(?:comment c?|c)(\d+)$/.exec(address) ?? [];
  if (picture) {
    const drawings = shown(word, "pic", "imagedata").flatMap(
      (one) => ancestor(one, "drawing") ?? ancestor(one, "pict") ?? [],
    );
    return { kind: "picture", element: nth([...new Set(drawings)], Number(picture), "picture", field) };
  }
  if (comment) {
    const references = word.stories
      .flatMap(({ root }) => findAll(root, "commentReference"))
      .filter((one) => !ancestor(one, "Fallback"));
    const element = nth(references, Number(comment), "comment", field);
    return { kind: "comment", element, id: attribute(element, "id") ?? "" };
  }
  if (address === "start" || address === "end") {
    const blocks = childrenOf(word.body).filter((block) => is(block, "p", "tbl", "sdt"));
    return { kind: "edge", element: nth(blocks, address === "start" ? 1 : blocks.length, "paragraph", field) };
  }
  if (address === "header" || address === "footer") {
    const paragraphs = word.stories.filter(({ kind }) => kind === address).flatMap(({ root }) => findAll(root, "p"));
    const written = paragraphs.filter((paragraph) => text.textOf(paragraph).trim());
    const [element, other] = written.length > 0 ? written : paragraphs;
    if (element && !other) return { kind: "paragraph", element };
    throw refusal(
      field,
      element ? `the ${address} has several paragraphs. Give the words or the id of one.` : `there is no ${address}.`,
    );
  }
  const section = /^section: *(.+)$/is.exec(address)?.[1];
  if (section) {
    // A section is named by how it begins, and other paragraphs only mention it.
    const isCopy = (paragraph: Element): boolean =>
      text.isCopy?.(paragraph) ||
      !(word.design.lookOf(paragraph).heading || opensWith(text.textOf(paragraph).trim(), section));
    const { element, found } = locate({ ...text, isCopy }, section, field);
    const first = found?.paragraph ?? element;
    if (!is(first, "p")) throw refusal(field, "a section begins at a heading or a numbered paragraph.");
    return { kind: "range", element: first, blocks: [first, ...sectionUnder(word, first, field)] };
  }
  const [, from, to] = /^(.+?) \.\. (.+)$/s.exec(address) ?? [];
  return from && to
    ? between(find(word, from, field, text).element, find(word, to, field, text).element, field)
    : locate(text, address, field);
}

const opensWith = (line: string, words: string): boolean =>
  line.startsWith(words) && !/^\p{L}/u.test(line.slice(words.length));

function between(from: Element, to: Element, field: string): Target {
  const lineage = (element: Element): Element[] => (element.parentNode ? [element, ...lineage(parentOf(element))] : []);
  const first = lineage(from).find((one) => lineage(to).some((other) => other.parentNode === one.parentNode)) ?? from;
  const siblings = childrenOf(parentOf(first));
  const last = siblings.findIndex((one) => lineage(to).includes(one));
  const blocks = siblings.slice(siblings.indexOf(first), last + 1).filter((one) => is(one, "p", "tbl", "tr", "sdt"));
  if (blocks.length === 0) throw refusal(field, "a range runs from an earlier place to a later one in the same text.");
  return { kind: "range", element: first, blocks };
}

/** The paragraphs of a target. */
export function paragraphsIn(target: Target): Element[] {
  const holders =
    target.kind === "range"
      ? target.blocks
      : target.kind === "column"
        ? cellsOfColumn(target.element, target.column ?? 0)
        : [
            target.kind === "picture" || target.kind === "comment"
              ? (ancestor(target.element, "p") as Element)
              : target.element,
          ];
  return holders.flatMap((holder) => (is(holder, "p") ? holder : findAll(holder, "p")));
}
