import { rowsOf } from "../../edit/table.js";
import { childOf, detach, type Element } from "../../ooxml/dom.js";
import { isolateAll, piecesOf, runsLike, textOf } from "../../ooxml/runs.js";
import { numberCaption } from "./captions.js";
import { dressAs, dressTable } from "./dress-as.js";
import { isText, type Neighbours } from "./neighbours.js";
import { isHeader } from "./rows.js";
import { depthOf, titleFormat, typedNumber } from "./sections.js";
import { type Design, type Look, styleNamed, type WordFile } from "./word-file.js";
import {
  insertBefore,
  is,
  make,
  parentOf,
  propertiesOf,
  put,
  removeProperties,
  runsOf,
  setProperty,
} from "./wordml.js";

const TYPED_NUMBER = /^(?:\d+(?:\.\d+)*[.)]|\d+(?:\.\d+)+) +/;

/** A number that Word adds must not be typed as well. */
export function dropTypedNumber(paragraph: Element): void {
  const typed = TYPED_NUMBER.exec(textOf(paragraph))?.[0];
  if (typed) isolateAll(piecesOf(paragraph), 0, typed.length).forEach(detach);
}

/**
 * Gives drafted blocks the styles and the numbering of their neighbours. `drafted` tells what each was drafted as.
 * What has no model nearby stays as it is.
 */
export function dress(word: WordFile, blocks: Element[], drafted: Design, near: Neighbours, markers: string[]): void {
  const { lookOf } = word.design;
  const plain = (): Element | undefined => near.nearest((look) => isText(look) && !look.list);
  const looks = new Map(blocks.filter((block) => is(block, "p")).map((block) => [block, drafted.lookOf(block)]));
  // Many contracts set whole clauses in a numbered heading style. Those are sentences, with no text under them.
  const isClause = ({ heading, list }: Look, paragraph: Element): boolean => {
    const next = heading && list && /[.;。]\s*$/.test(textOf(paragraph)) && (near.following(paragraph) ?? paragraph);
    return Boolean(next && lookOf(next).heading);
  };
  let text = near.touching((look, paragraph) => isText(look) || isClause(look, paragraph)) ?? plain();
  // Text that introduces items is not one of them.
  const own = text && lookOf(text).list;
  if (own && [...looks.values()].some(({ list }) => list?.level === 0 && list.isOrdered === own.isOrdered))
    text = plain();
  let item = near.touching(({ list }) => list !== undefined);

  for (const block of blocks) {
    const look = looks.get(block);
    if (!look) {
      if (is(block, "tbl") && near.table && isHeader(rowsOf(block)[0] as Element)) dressTable(block, near.table);
    } else if (look.heading && look.style !== "title") {
      const model = near.nearest(({ heading, style }) => heading === look.heading && style !== "title");
      if (model) dressAs(block, model);
      const first = model && near.following(model);
      const isBody = first && isText(lookOf(first)) && lookOf(first).list?.id === lookOf(model).list?.id;
      [text, item] = [isBody ? first : plain(), isBody && lookOf(first).list ? first : undefined];
    } else if (look.list) dressItem(word, block, look.list, item, text, near, markers);
    else if (look.style === "") dressAs(block, text && !lookOf(text).list ? ofSameRank(block, text, near) : text);
    else if (look.style === "caption") numberCaption(block, near);
  }
}

/** Where titles are merely bold, a new title looks like one of those, and new text does not. */
function ofSameRank(block: Element, text: Element, near: Neighbours): Element {
  const isTitle = (paragraph: Element): boolean => titleFormat(paragraph) !== undefined;
  const nearest = (test: (paragraph: Element) => boolean): Element | undefined =>
    near.nearest((look, paragraph) => isText(look) && !look.list && test(paragraph));
  const number = typedNumber(block);
  const peer = number && nearest((paragraph) => typedNumber(paragraph) === number);
  if (peer) return peer;
  return isTitle(text) === isTitle(block)
    ? text
    : (nearest((paragraph) => isTitle(paragraph) === isTitle(block)) ?? text);
}

function dressItem(
  word: WordFile,
  block: Element,
  list: NonNullable<Look["list"]>,
  item: Element | undefined,
  text: Element | undefined,
  near: Neighbours,
  markers: string[],
): void {
  const { lookOf } = word.design;
  const host = item && lookOf(item).list;
  const marker = list.isOrdered && list.level === 0 ? markers.shift() : undefined;
  // Beside clauses whose numbers are typed, a new one is typed too.
  if (marker && !host?.isOrdered && text && TYPED_NUMBER.test(textOf(text))) {
    const [first] = runsOf(block);
    if (first) insertBefore(first, ...runsLike(first, `${marker} `));
    dressAs(block, text);
    return;
  }
  const joins = host && (list.level > 0 || host.isOrdered === list.isOrdered);
  const level = (joins && item ? depthOf(lookOf(item)) : 0) + list.level;
  const sibling =
    joins && (list.level === 0 ? item : near.nearest((look) => look.list?.id === host.id && look.list.level === level));
  const bullet = (): Element | undefined =>
    near.nearest((look) => look.list?.isOrdered === false && depthOf(look) === level);
  const model = sibling || (list.isOrdered ? undefined : bullet());
  if (model) {
    dressAs(block, model);
    return;
  }
  const drafted = childOf(block, "pPr");
  dressAs(block, item ?? text);
  if (joins && moveToLevel(word.design, propertiesOf(block), { ...host, isOrdered: list.isOrdered, level })) return;
  // It begins a list of its own, in the type of its neighbours.
  if (drafted) put(block, drafted);
}

/** Puts a paragraph on a level of a list, and tells if the list has that. Word's own list styles have one level each. */
export function moveToLevel(
  design: Design,
  properties: Element,
  { id, level, isOrdered }: NonNullable<Look["list"]>,
): boolean {
  const lookNow = (): Look => design.lookOf(parentOf(properties));
  const val = styleNamed(design, `List ${isOrdered ? "Number" : "Bullet"} ${level > 0 ? level + 1 : ""}`);
  if (!val || !/^list (bullet|number)/.test(lookNow().style)) {
    setLevel(properties, id, level);
    if (lookNow().list?.isOrdered === isOrdered) return true;
  }
  if (!val) return false;
  removeProperties(properties, "numPr", "ind");
  setProperty(properties, "pStyle", { val });
  return lookNow().list !== undefined;
}

export function setLevel(properties: Element, list: string, level: number): void {
  removeProperties(properties, "ind");
  put(
    properties,
    make(properties, "numPr", {}, make(properties, "ilvl", { val: level }), make(properties, "numId", { val: list })),
  );
}
