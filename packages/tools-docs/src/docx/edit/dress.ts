import { paragraphsOf, rowsOf } from "../../edit/table.js";
import { ancestor, childOf, childrenOf, detach, type Element } from "../../ooxml/dom.js";
import { isolateAll, piecesOf, runsLike, textOf } from "../../ooxml/runs.js";
import { setWidths, slotsOf, widthsOf } from "./grid.js";
import { bodyRun, isText, type Neighbours } from "./neighbours.js";
import { isHeader } from "./rows.js";
import { type Design, type Look, styleNamed, type WordFile } from "./word-file.js";
import {
  attribute,
  freshCopy,
  insertBefore,
  inside,
  is,
  make,
  propertiesOf,
  put,
  removeProperties,
  runsOf,
  setProperty,
} from "./wordml.js";

/** What one paragraph has for reasons of its own. */
const PERSONAL = ["pageBreakBefore", "framePr", "cnfStyle"];
const EMPHASIS = ["b", "bCs", "i", "iCs", "u", "strike", "highlight", "vertAlign"];
const TYPED_NUMBER = /^(?:\d+(?:\.\d+)*[.)]|\d+(?:\.\d+)+) +/;

/** Gives a paragraph the format of another, and keeps its own emphasis. */
function dressAs(paragraph: Element, model: Element | undefined): void {
  const breaksPage = inside(paragraph, "pPr", "pageBreakBefore");
  detach(childOf(paragraph, "pPr"));
  const properties = childOf(model, "pPr");
  if (properties) removeProperties(put(paragraph, freshCopy(properties, paragraph)), ...PERSONAL);
  if (breaksPage) put(propertiesOf(paragraph), breaksPage);
  const format = childOf(model && bodyRun(model), "rPr");
  const runs = runsOf(paragraph);
  const hasEmphasis = runs.some((run) => childrenOf(childOf(run, "rPr")).some((one) => is(one, "b", "i")));
  for (const run of format ? runs : []) {
    const own = propertiesOf(run);
    const isStyled = childOf(own, "rStyle") || ancestor(run, "hyperlink");
    for (const property of childrenOf(freshCopy(format as Element, paragraph))) {
      const yields = (hasEmphasis && is(property, ...EMPHASIS)) || (isStyled && is(property, "color", "u"));
      if (!yields && !childOf(own, property.localName ?? "")) put(own, property);
    }
  }
}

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
    else if (look.style === "") dressAs(block, text);
  }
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
  const level = (joins ? host.level : 0) + list.level;
  const sibling =
    joins && (list.level === 0 ? item : near.nearest((look) => look.list?.id === host.id && look.list.level === level));
  const bullet = (): Element | undefined =>
    near.nearest((look) => look.list?.isOrdered === false && look.list.level === level);
  const model = sibling || (list.isOrdered ? undefined : bullet());
  if (model) {
    dressAs(block, model);
    return;
  }
  const drafted = childOf(block, "pPr");
  dressAs(block, item ?? text);
  if (joins) {
    setLevel(propertiesOf(block), host.id, level);
    if (lookOf(block).list?.isOrdered === list.isOrdered) return;
    // Word's own list styles have one level each.
    const val = styleNamed(word.design, `List ${list.isOrdered ? "Number" : "Bullet"} ${level + 1}`);
    removeProperties(propertiesOf(block), "numPr");
    if (val) setProperty(propertiesOf(block), "pStyle", { val });
    if (val && lookOf(block).list) return;
  }
  // It begins a list of its own, in the type of its neighbours.
  if (drafted) put(block, drafted);
}

export function setLevel(properties: Element, list: string, level: number): void {
  removeProperties(properties, "ind");
  put(
    properties,
    make(properties, "numPr", {}, make(properties, "ilvl", { val: level }), make(properties, "numId", { val: list })),
  );
}

/** A table takes the style of another, and the look of its header and of its body. */
export function dressTable(table: Element, model: Element): void {
  const [head, ...body] = rowsOf(model);
  if (!head || body.length === 0 || slotsOf(head).length < 2) return;
  const properties = freshCopy(childOf(model, "tblPr") as Element, table);
  removeProperties(properties, "tblpPr", "tblOverlap", "tblCaption", "tblDescription");
  table.replaceChild(properties, childOf(table, "tblPr") as Element);
  for (const [index, row] of rowsOf(table).entries()) {
    const cells = slotsOf(index === 0 ? head : (body[(index - 1) % Math.min(body.length - 1 || 1, 2)] as Element));
    for (const [column, { cell }] of slotsOf(row).entries()) {
      const like = cells[Math.min(column, cells.length - 1)]?.cell as Element;
      const own = propertiesOf(cell);
      removeProperties(own, "tcBorders", "shd", "tcMar", "vAlign");
      for (const property of childrenOf(childOf(like, "tcPr"))) {
        if (is(property, "tcBorders", "shd", "tcMar", "vAlign")) put(own, freshCopy(property, table));
      }
      for (const paragraph of paragraphsOf(cell)) {
        const align = attribute(inside(paragraph, "pPr", "jc"));
        dressAs(paragraph, paragraphsOf(like)[0]);
        if (align || index > 0) removeProperties(childOf(paragraph, "pPr"), "jc");
        if (align) setProperty(propertiesOf(paragraph), "jc", { val: align });
      }
    }
  }
  const total = widthsOf(model).reduce((sum, width) => sum + width, 0);
  if (total > 0) setWidths(table, widthsOf(table), total);
}
