import { greatest } from "../model/greatest.js";
import { ancestor, childOf, childrenOf, createLike, detach, type Element, findAll, insertAfter } from "../ooxml/dom.js";
import { runsLike } from "../ooxml/runs.js";

/** Keeps new ids clear of those in the file's other parts. */
const ID_GAP = 1000;

/** Repairs what values and repeats have broken: line ends in text, ids that must be unique, and emptied cells and tables. */
export function repaired(root: Element): Element {
  for (const text of findAll(root, "t").filter((text) => /[\n\t]/.test(text.textContent ?? ""))) {
    const run = text.parentNode as Element;
    if (childrenOf(run).some((node) => node !== text && node.localName !== "rPr")) continue;
    insertAfter(run, ...runsLike(run, text.textContent ?? ""));
    detach(run);
  }
  for (const table of findAll(root, "tbl"))
    if (findAll(table, "tr").length === 0) detach(ancestor(table, "graphicFrame") ?? table);
  for (const holder of [
    ...findAll(root, "tc").filter((cell) => !childOf(cell, "txBody")),
    ...findAll(root, "rich", "txBody"),
    ...(/^(hdr|ftr)$/.test(root.localName ?? "") ? [root] : []),
  ]) {
    if (childrenOf(holder).at(-1)?.localName !== "p")
      holder.appendChild(createLike(childOf(holder, "bodyPr") ?? holder, "p"));
  }
  for (const element of [...findAll(root, "p"), ...findAll(root, "tr")]) element.removeAttribute("w14:paraId");
  for (const id of repeats(root, "rowId", "val")) detach(ancestor(id, "extLst"));
  for (const name of ["bookmarkStart", "bookmarkEnd", "id"])
    repeats(root, name, name === "id" ? "w:val" : "w:id").forEach(detach);
  const lastId = greatest(findAll(root, "docPr").map((drawing) => Number(drawing.getAttribute("id"))));
  repeats(root, "docPr", "id").forEach((drawing, index) => {
    drawing.setAttribute("id", String(lastId + ID_GAP + index));
  });
  return root;
}

/** The elements of a name whose id an earlier one has. */
function repeats(root: Element, name: string, attribute: string): Element[] {
  const seen = new Set<string | null>();
  return findAll(root, name).filter((element) => seen.size === seen.add(element.getAttribute(attribute)).size);
}
