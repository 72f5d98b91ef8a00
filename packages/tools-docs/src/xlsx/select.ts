import type { Choice } from "../convert/choice.js";
import { isGiven } from "../convert/choice.js";
import { columnIndex } from "../model/address.js";
import { childOf, childrenOf, detach, type Element, findAll } from "../ooxml/dom.js";
import { type Link, linksFrom, removeLink, removeOrphans } from "../ooxml/links.js";
import type { OfficePackage } from "../ooxml/package.js";
import { isOn } from "../ooxml/xml.js";
import { findTab } from "./read/xlsx.js";

interface Tab {
  name: string;
  entry: Element;
  link: Link | undefined;
}

/** What holds cells of other sheets or workbooks, or would be wrong without them. */
const STALE_LINKS = [
  "calcChain",
  "pivotCacheDefinition",
  "pivotTable",
  "externalLink",
  "slicerCache",
  "slicer",
  "vbaProject",
];
const COMMENT_LINKS = ["comments", "threadedComment", "vmlDrawing"];

const isHidden = (element: Element): boolean => isOn(element.getAttribute("hidden") ?? "0");

async function tabsIn(file: OfficePackage): Promise<Tab[]> {
  const links = await linksFrom(file, file.main);
  return childrenOf(childOf(await file.edit(file.main), "sheets")).map((entry) => {
    const id = Array.from(entry.attributes).find(({ localName }) => localName === "id")?.value;
    return { name: entry.getAttribute("name") ?? "", entry, link: links.find((link) => link.id === id) };
  });
}

/** Hides all but the picked sheet, for printing. Its formulas and charts still find their cells. */
export async function showOnlySheets(file: OfficePackage, { sheet = "", includeHidden }: Choice): Promise<void> {
  const tabs = await tabsIn(file);
  const showing = tabs.filter(({ entry }) => includeHidden || (entry.getAttribute("state") || "visible") === "visible");
  const picked = isGiven(sheet) ? [findTab(tabs, sheet)] : showing;
  const root = await file.edit(file.main);
  for (const tab of tabs) tab.entry.setAttribute("state", picked.includes(tab) ? "visible" : "hidden");
  for (const view of findAll(root, "workbookView")) view.setAttribute("activeTab", `${tabs.indexOf(picked[0] as Tab)}`);
  // LibreOffice prints a hidden sheet that has a print area.
  for (const name of findAll(root, "definedName").filter((one) => one.getAttribute("name") === "_xlnm.Print_Area")) {
    if (!picked.includes(tabs[Number(name.getAttribute("localSheetId"))] as Tab)) detach(name);
  }
  for (const { link } of includeHidden ? picked : []) {
    const cells = link && (await file.edit(link.target));
    for (const line of cells ? [...findAll(cells, "row"), ...findAll(cells, "col")] : [])
      line.removeAttribute("hidden");
  }
}

/** Removes all but the picked sheet. It returns warnings. */
export async function keepOnlySheet(file: OfficePackage, choice: Choice): Promise<string[]> {
  const tabs = await tabsIn(file);
  const kept = findTab(tabs, choice.sheet ?? "");
  const part = kept.link?.target ?? "";
  const [book, sheet] = [await file.edit(file.main), await file.edit(part)];
  for (const { entry, link } of tabs.filter((tab) => tab !== kept)) {
    detach(entry);
    if (link) await removeLink(file, file.main, link);
  }
  kept.entry.removeAttribute("state");
  for (const view of findAll(book, "workbookView"))
    for (const key of ["activeTab", "firstSheet"]) view.removeAttribute(key);
  for (const name of ["pivotCaches", "externalReferences", "customWorkbookViews", "extLst"])
    detach(childOf(book, name));

  const own = new RegExp(`'?${kept.name.replace(/[$^*+?.()|[\]{}]/g, "\\$&").replaceAll("'", "''")}'?!`, "g");
  const reachesOut = ({ textContent }: Element): boolean => textContent?.replace(own, "").includes("!") ?? false;
  const lostNames = keepOwnNames(book, tabs.indexOf(kept), reachesOut);
  const hasLostCells = !choice.includeHidden && clearHiddenCells(sheet, choice.leftOut);
  const isBroken = (formula: Element): boolean =>
    reachesOut(formula) ||
    /\w\[/.test(formula.textContent ?? "") ||
    lostNames.some((name) => formula.textContent?.includes(name));
  // Cells share formulas and build on each other, so either all stay or none.
  const freezes = findAll(sheet, "f").some((formula) => hasLostCells || isBroken(formula));
  for (const rule of ["dataValidations", "conditionalFormatting", "extLst"].flatMap((name) =>
    childrenOf(sheet, name),
  )) {
    if (isBroken(rule)) detach(rule);
  }
  if (freezes) findAll(sheet, "f").forEach(detach);

  const dropped = [
    ...STALE_LINKS,
    ...(choice.includeHidden ? [] : COMMENT_LINKS),
    ...(hasLostCells || freezes ? ["table"] : []),
  ];
  for (const owner of [file.main, part]) await dropLinks(file, owner, dropped, choice.leftOut);
  await clearUnusedTexts(file, sheet);
  await removeOrphans(file);
  return freezes ? ["Formulas were replaced by their results, since they need cells that were left out."] : [];
}

/** It returns the names that it removes. */
function keepOwnNames(book: Element, place: number, reachesOut: (name: Element) => boolean): string[] {
  const names = findAll(book, "definedName");
  const lost = names.filter(
    (name) => reachesOut(name) || (name.getAttribute("localSheetId") || `${place}`) !== `${place}`,
  );
  lost.forEach(detach);
  for (const name of names) if (name.hasAttribute("localSheetId")) name.setAttribute("localSheetId", "0");
  if (lost.length === names.length) detach(childOf(book, "definedNames"));
  return lost.map((name) => name.getAttribute("name") ?? "");
}

/** Says whether any cell was lost. */
function clearHiddenCells(sheet: Element, leftOut: Set<string>): boolean {
  const spans = findAll(sheet, "col")
    .filter(isHidden)
    .map((col) => ["min", "max"].map((end) => Number(col.getAttribute(end)) - 1));
  let hasCleared = false;
  for (const row of findAll(sheet, "row")) {
    let column = -1;
    for (const cell of childrenOf(row, "c")) {
      column = cell.hasAttribute("r") ? columnIndex(cell.getAttribute("r") ?? "") : column + 1;
      if (!cell.firstChild || !(isHidden(row) || spans.some(([min = 0, max = 0]) => min <= column && column <= max)))
        continue;
      leftOut.add(isHidden(row) ? "hidden rows" : "hidden columns");
      childrenOf(cell).forEach(detach);
      cell.removeAttribute("t");
      hasCleared = true;
    }
  }
  return hasCleared;
}

/** With the elements that use them. */
async function dropLinks(file: OfficePackage, part: string, types: string[], leftOut: Set<string>): Promise<void> {
  const root = await file.edit(part);
  for (const link of (await linksFrom(file, part)).filter(({ type }) => types.includes(type))) {
    if (link.type === "comments") leftOut.add("comments");
    await removeLink(file, part, link);
    const usesLink = (element: Element): boolean =>
      Array.from(element.attributes).some(({ localName, value }) => localName === "id" && value === link.id);
    for (const user of childrenOf(root).filter(({ localName }) => localName !== "sheetData")) {
      if ([user, ...findAll(user, "*")].some(usesLink)) detach(user);
    }
  }
}

/** All sheets share one list of texts. The others keep their places in it, so that no cell need change. */
async function clearUnusedTexts(file: OfficePackage, sheet: Element): Promise<void> {
  const cells = findAll(sheet, "c").filter((cell) => cell.getAttribute("t") === "s");
  const used = new Set(cells.map((cell) => Number(childOf(cell, "v")?.textContent)));
  for (const { target } of await linksFrom(file, file.main, "sharedStrings")) {
    childrenOf(await file.edit(target), "si").forEach((item, at) => {
      if (!used.has(at)) childrenOf(item).forEach(detach);
    });
  }
}
