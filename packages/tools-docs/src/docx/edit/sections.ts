import { refusal } from "../../edit/editor.js";
import { quoted } from "../../edit/find.js";
import type { Element } from "../../ooxml/dom.js";
import { piecesOf, textOf } from "../../ooxml/runs.js";
import type { Look, WordFile } from "./word-file.js";
import { attribute, blocksOf, containerOf, inside, is } from "./wordml.js";

/** Word's own list styles have one level each, and a number in their name. */
export const depthOf = ({ style, list }: Look): number =>
  (list?.level ?? 0) + Number(/^list \w+ (\d)$/.exec(style)?.[1] ?? 1) - 1;

/** Does a block that follows a heading or a list item belong under it? */
function isUnder(upper: Look, look: Look | undefined): boolean {
  if (upper.heading) return !look?.heading || look.heading > upper.heading;
  if (!upper.list || !look?.list || look.heading) return false;
  return depthOf(look) > depthOf(upper) || (upper.list.isOrdered && !look.list.isOrdered);
}

function around(paragraph: Element): { above: Element[]; below: Element[] } {
  const blocks = blocksOf(containerOf(paragraph));
  const at = blocks.indexOf(paragraph);
  return { above: blocks.slice(0, at).reverse(), below: blocks.slice(at + 1) };
}

/** The blocks under a heading, or the items under a list item. */
export function subordinates({ design }: WordFile, paragraph: Element): Element[] {
  const { below } = around(paragraph);
  const upper = design.lookOf(paragraph);
  const end = below.findIndex((block) => !isUnder(upper, is(block, "p") ? design.lookOf(block) : undefined));
  return end < 0 ? below : below.slice(0, end);
}

/** The form of a number that was typed, such as `제0조` or `Article 0.`, with its digits levelled. */
export const typedNumber = (paragraph: Element): string | undefined =>
  /^\s*(\p{L}{0,12} ?\(?\d+(?:\.\d+)*(?:[.)]|\p{Lo})?)(?![\p{L}\d])/u
    .exec(textOf(paragraph))?.[1]
    ?.replace(/\d+/g, "0")
    .replaceAll(" ", "");

/** A title that was made by hand is bold throughout. This is its format. */
export function titleFormat(paragraph: Element): string | undefined {
  const runs = piecesOf(paragraph).flatMap(({ run, text }) => (text.trim() ? run : []));
  const isBold = (run: Element): boolean =>
    inside(run, "rPr", "b") !== undefined && !/^(0|false)$/.test(attribute(inside(run, "rPr", "b")) ?? "");
  return runs[0] && runs.every(isBold) ? (attribute(inside(runs[0], "rPr", "sz")) ?? "") : undefined;
}

/**
 * All that is under a heading or a clause. A clause, whether Word numbers it or its number was typed, runs up to the
 * next of its rank. Where nothing marks its end, it is refused, since signatures often follow the last.
 */
export function sectionUnder(word: WordFile, first: Element, field: string): Element[] {
  const { lookOf } = word.design;
  const upper = lookOf(first);
  if (upper.heading) return subordinates(word, first);
  const [number, size] = [typedNumber(first), titleFormat(first)];
  const isPeer = (block: Element): boolean => {
    const look = lookOf(block);
    if (upper.list)
      return (
        look.list?.isOrdered === upper.list.isOrdered &&
        depthOf(look) <= depthOf(upper) &&
        (look.list.id === upper.list.id || look.style === upper.style)
      );
    const other = titleFormat(block) === size ? typedNumber(block) : undefined;
    return number
      ? other === number || (other !== undefined && number.startsWith(`${other.replace(/\.$/, "")}.0`))
      : size !== undefined && titleFormat(block) === size;
  };
  const outranks = (block: Element): boolean =>
    Boolean(lookOf(block).heading) ||
    (size !== undefined &&
      Number(titleFormat(block) ?? -1) >= Number(size) &&
      !typedNumber(block)?.startsWith(`${number?.replace(/\.$/, "")}.0`));
  const { above, below } = around(first);
  const isEnd = (block: Element): boolean => is(block, "p") && (isPeer(block) || outranks(block));
  const [end, items] = [below.findIndex(isEnd), subordinates(word, first)];
  const rest = (end < 0 ? below : below.slice(0, end)).slice(items.length);
  if (rest.every((block) => is(block, "p") && !textOf(block).trim())) return items;
  const next = below[end];
  if (next && (isPeer(next) || (!upper.list && (number || size !== undefined)))) return below.slice(0, end);
  // The last of a list in which no item has text under it.
  if (
    upper.list &&
    above.slice(0, Math.max(above.findIndex(isEnd), 0)).every((block) => is(block, "p") && lookOf(block).list)
  )
    return items;
  throw refusal(
    field,
    `nothing shows where the text under ${quoted(textOf(first))} ends. Give its first and last paragraphs, as "FIRST .. LAST".`,
  );
}
