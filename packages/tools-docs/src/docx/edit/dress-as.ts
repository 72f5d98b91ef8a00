import { paragraphsOf, rowsOf } from "../../edit/table.js";
import { ancestor, childOf, childrenOf, detach, type Element } from "../../ooxml/dom.js";
import { setWidths, slotsOf, widthsOf } from "./grid.js";
import { bodyRun } from "./neighbours.js";
import {
  attribute,
  freshCopy,
  inside,
  is,
  propertiesOf,
  put,
  removeProperties,
  runsOf,
  setProperty,
} from "./wordml.js";

/** What one paragraph has for reasons of its own. */
const PERSONAL = ["pageBreakBefore", "framePr", "cnfStyle"];
const EMPHASIS = ["b", "bCs", "i", "iCs", "u", "strike", "highlight", "vertAlign"];

/** Gives a paragraph the format of another, and keeps its own emphasis. */
export function dressAs(paragraph: Element, model: Element | undefined): void {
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
