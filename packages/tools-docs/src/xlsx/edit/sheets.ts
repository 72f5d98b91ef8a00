import { refusal } from "../../edit/editor.js";
import { childOf, childrenOf, createLike, detach, type Element, findAll } from "../../ooxml/dom.js";
import { addLink, linksFrom, removeLinked, setLinkId } from "../../ooxml/links.js";
import { xml } from "../../ooxml/markup.js";
import { officeType } from "../../ooxml/package.js";
import { sameName } from "../formula/book.js";
import { sheetPrefix } from "../formula/bounds.js";
import { LOST, rewriteSheets, rewriteTokens } from "../formula/rewrite.js";
import { sheetNameProblem } from "../sheet-name.js";
import { mentions, rewriteFormulas } from "./follow/formulas.js";
import { settleSpans } from "./follow/sheet-spans.js";
import { pivotsOf, renamePivotSources } from "./pivots.js";
import type { Sheet } from "./stored/sheet.js";
import { isVisible, relist, type Tab, tabName, type Workbook, withSheet } from "./stored/workbook.js";
import { rewriteTable } from "./tables.js";

export function checkSheetName(book: Workbook, name: string, field: string, own?: Tab): void {
  const problem = sheetNameProblem(name, book.tabs.filter((tab) => tab !== own).map(tabName));
  if (problem) throw refusal(field, problem);
}

/** Puts the tabs in a new order. Names and views count sheets by position, so they are renumbered. */
export function arrangeTabs(book: Workbook, tabs: Tab[]): void {
  const placeOf = (old: string | null): number => tabs.indexOf(book.tabs[Number(old)] as Tab);
  for (const { element } of book.names.filter((name) => name.element.hasAttribute("localSheetId"))) {
    const place = placeOf(element.getAttribute("localSheetId"));
    if (place < 0) detach(element);
    else element.setAttribute("localSheetId", String(place));
  }
  const names = childOf(book.root, "definedNames");
  if (childrenOf(names).length === 0) detach(names);
  for (const view of findAll(book.root, "workbookView")) {
    const active = placeOf(view.getAttribute("activeTab"));
    const shown = tabs[active] && isVisible(tabs[active]) ? active : tabs.findIndex(isVisible);
    if (shown !== Number(view.getAttribute("activeTab"))) view.setAttribute("activeTab", String(shown));
    view.removeAttribute("firstSheet");
  }
  const list = childOf(book.root, "sheets") as Element;
  for (const { entry } of book.tabs) detach(entry);
  for (const { entry } of tabs) list.appendChild(entry);
  Object.assign(book, { tabs, hasMoved: true });
  relist(book);
}

/** Lists a worksheet part as a sheet, at a position. */
export async function addTab(book: Workbook, part: string, name: string, place: number): Promise<Sheet> {
  const sheetId = Math.max(...book.tabs.map(({ entry }) => Number(entry.getAttribute("sheetId")))) + 1;
  const entry = createLike(book.root, "sheet", { name, sheetId });
  setLinkId(entry, await addLink(book.file, book.file.main, "worksheet", part));
  const tab = await withSheet(book, { entry, part });
  arrangeTabs(book, book.tabs.toSpliced(place, 0, tab));
  return tab.sheet;
}

export function insertSheet(book: Workbook, name: string, place: number): Promise<Sheet> {
  checkSheetName(book, name, "sheet");
  const part = book.file.freeName("xl/worksheets/sheet1.xml");
  const content = xml`<worksheet xmlns="${book.root.namespaceURI ?? ""}"><dimension ref="A1"/><sheetData/></worksheet>`;
  book.file.write(part, content, officeType("spreadsheetml.worksheet"));
  return addTab(book, part, name, place);
}

const rewriteSheet = (book: Workbook, name: string, rename: Parameters<typeof rewriteSheets>[1]): Promise<void> =>
  rewriteFormulas(book, {
    concerns: (formula) => mentions(formula, name),
    rewrite: (formula) =>
      rewriteSheets(formula, (ends) => (ends.some((end) => sameName(end, name)) ? rename(ends) : ends)),
  });

/** INDIRECT and HYPERLINK take an address as text, as in `"Feb!B5"` and `"#Feb!A1"`. */
function renameInText(book: Workbook, old: string, name: string): Promise<void> {
  const renamed = (text: string): string | undefined => {
    const [prefix, mark = "", quoted, plain] = /^"(#?)(?:'((?:[^']|'')+)'|([^'!]+))!/.exec(text) ?? [];
    if (!prefix || !sameName(quoted?.replaceAll("''", "'") ?? plain ?? "", old)) return undefined;
    return `"${mark}${sheetPrefix(name).replaceAll('"', '""')}${text.slice(prefix.length)}`;
  };
  return rewriteFormulas(book, {
    concerns: (formula) => /INDIRECT|HYPERLINK/i.test(formula) && mentions(formula, old),
    rewrite: (formula) => rewriteTokens(formula, ({ type, value }) => (type === "string" ? renamed(value) : undefined)),
  });
}

export async function renameSheet(book: Workbook, tab: Tab, name: string): Promise<string> {
  const old = tabName(tab);
  checkSheetName(book, name, "name", tab);
  await settleSpans(book, true);
  await renameInText(book, old, name);
  await rewriteSheet(book, old, (ends) => ends.map((end) => (sameName(end, old) ? name : end)));
  await renamePivotSources(book, old, name);
  tab.entry.setAttribute("name", name);
  if (tab.sheet) tab.sheet.name = name;
  book.hasMoved = true;
  return `sheet "${old}" renamed to "${name}"`;
}

export function checkOtherVisible({ tabs }: Workbook, tab: Tab): void {
  if (!tabs.some((other) => other !== tab && other.sheet && isVisible(other))) {
    throw refusal("at", "a workbook must keep one visible sheet.");
  }
}

export async function deleteSheet(book: Workbook, tab: Tab): Promise<string> {
  const { file, tabs } = book;
  const name = tabName(tab);
  checkOtherVisible(book, tab);
  await settleSpans(book, true);
  const pivot = (await pivotsOf(book)).find(
    ({ source, area }) => source?.sheet === tab.sheet && area.sheet !== tab.sheet,
  );
  if (pivot && tab.sheet) throw refusal("at", `${pivot.label} takes its data from that sheet.`);
  const links = [...(await linksFrom(file, file.main)), ...(await linksFrom(file, tab.part))].map(({ type }) => type);
  if (
    links.some((type) => /^(slicer|timeline)Cache$/.test(type)) &&
    links.some((type) => /^(slicer|timeline|table|pivotTable)$/.test(type))
  ) {
    throw refusal("at", "slicers may depend on that sheet, so it can be deleted only in Excel.");
  }
  const tables = book.tables.filter(({ sheet }) => sheet === tab.sheet);
  book.tables = book.tables.filter((table) => !tables.includes(table));
  arrangeTabs(
    book,
    tabs.filter((other) => other !== tab),
  );

  const sound = book.names.filter(({ formula }) => !formula.includes(LOST)).map(({ element }) => element);
  for (const table of tables) await rewriteTable(book, table, () => undefined);
  // `Jan:Mar!B2` without Mar is `Jan:Feb!B2`.
  await rewriteSheet(book, name, (ends) => {
    const places = ends.map((end) => tabs.findIndex((each) => sameName(tabName(each), end)));
    const [first, ...rest] = tabs.slice(Math.min(...places), Math.max(...places) + 1).filter((each) => each !== tab);
    return first && [first, ...rest.slice(-1)].map(tabName);
  });
  for (const element of sound) if (element.textContent === LOST) detach(element);
  relist(book);
  arrangeTabs(book, book.tabs);
  for (const link of await linksFrom(file, file.main))
    if (link.target === tab.part) await removeLinked(file, file.main, link);
  return `sheet "${name}" deleted`;
}
