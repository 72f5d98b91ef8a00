import { childOf, childrenOf, detach, type Element, findAll } from "../../../ooxml/dom.js";
import { type Bounds, parseBounds, rangeText } from "../../formula/bounds.js";
import { COLUMNS } from "./axis.js";
import type { Shift } from "./shift.js";

/** The elements that apply to some cells, which they name in `sqref` or `ref`. */
const REGIONS = `conditionalFormatting dataValidation protectedRange ignoredError sparkline autoFilter sortState
  sortCondition`.split(/\s+/);
/** The schema allows none of these to be empty. */
const LISTS = `mergeCells dataValidations hyperlinks protectedRanges ignoredErrors conditionalFormattings sparklines
  sparklineGroups tableParts rowBreaks colBreaks ext extLst`.split(/\s+/);

/** Excel 2010's extensions give the cells in a child, and not in an attribute. */
const regionText = (element: Element): string | null | undefined =>
  element.getAttribute("sqref") ?? element.getAttribute("ref") ?? childOf(element, "sqref")?.textContent;

const regionOf = (element: Element): Bounds[] =>
  (regionText(element) ?? "").split(/\s+/).flatMap((range) => parseBounds(range) ?? []);

/** The cells of the conditional format or validation that a formula belongs to. */
export function regionOfRule(formula: Element): Bounds[] {
  for (let node = formula.parentNode; node; node = node.parentNode) {
    if (node.localName === "conditionalFormatting" || node.localName === "dataValidation")
      return regionOf(node as Element);
  }
  return [];
}

/** Takes an element out, along with the lists that this leaves empty. */
export function removeEntry(element: Element): void {
  const list = element.parentNode as Element | null;
  detach(element);
  if (!list || !LISTS.includes(list.localName ?? "")) return;
  const count = childrenOf(list).length;
  for (const name of ["count", "manualBreakCount"]) if (list.hasAttribute(name)) list.setAttribute(name, String(count));
  if (count === 0) removeEntry(list.localName === "sparklines" ? (list.parentNode as Element) : list);
}

/** Moves the cells that an element names, and removes it if none are left. */
export function moveRegion(element: Element, move: (bounds: Bounds) => Bounds | undefined): void {
  const before = regionOf(element);
  const after = before.map(move);
  if (after.every((bounds, at) => bounds === before[at])) return;
  const text = after.flatMap((bounds) => (bounds ? rangeText(bounds) : [])).join(" ");
  const holder = ["sqref", "ref"].find((name) => element.hasAttribute(name));
  if (!text) removeEntry(element);
  else if (holder) element.setAttribute(holder, text);
  else (childOf(element, "sqref") as Element).textContent = text;
}

/** Moves the filters, rules and the like of a worksheet or a table. */
export function followRegions(root: Element, shift: Shift): void {
  // A filter counts its columns from its own left edge.
  for (const filter of shift.axis === COLUMNS ? findAll(root, "autoFilter") : []) {
    const [before] = regionOf(filter);
    const after = before && shift.region(before);
    for (const column of before && after ? childrenOf(filter, "filterColumn") : []) {
      const line = shift.line((before?.left ?? 0) + Number(column.getAttribute("colId"))) ?? -1;
      if (!after || line < after.left || line > after.right) detach(column);
      else column.setAttribute("colId", String(line - after.left));
    }
  }
  for (const element of REGIONS.flatMap((name) => findAll(root, name))) moveRegion(element, shift.region);
}
