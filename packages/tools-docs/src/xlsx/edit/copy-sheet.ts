import { refusal } from "../../edit/editor.js";
import { copyParts } from "../../ooxml/copy-parts.js";
import { childOf, type Element, findAll } from "../../ooxml/dom.js";
import { linksFrom } from "../../ooxml/links.js";
import { sameName } from "../formula/book.js";
import { rewriteSheets, rewriteTableParts } from "../formula/rewrite.js";
import { rewriteFormulas } from "./follow/formulas.js";
import { addTab, checkSheetName } from "./sheets.js";
import { chartsOf } from "./stored/charts.js";
import { relist, type Tab, tabName, type Workbook } from "./stored/workbook.js";

/** Threads have ids that must be unique in the workbook. The copy keeps their text, as notes. */
const RULES = { shared: ["image", "pivotCacheDefinition"], dropped: ["threadedComment"] };
/** These are tied to entries elsewhere in the workbook, which a copy would lack. */
const UNCOPYABLE = ["slicer", "timeline", "control"];

function freeName(taken: string[], like: (number: number) => string): string {
  let number = 2;
  while (taken.some((name) => sameName(name, like(number)))) number++;
  return like(number);
}

/** Puts a copy after a sheet. Its formulas, names, tables and charts refer to its own cells, as in Excel. */
export async function copySheet(book: Workbook, tab: Tab, wanted: string | undefined): Promise<string> {
  const { file } = book;
  const old = tabName(tab);
  const name = wanted ?? freeName(book.tabs.map(tabName), (number) => `${old.slice(0, 26)} (${number})`);
  checkSheetName(book, name, "name");
  const own = book.tables.filter(({ sheet }) => sheet === tab.sheet);
  const hasQuery = own.some(({ root }) => root.getAttribute("tableType") === "queryTable");
  if (!tab.sheet || hasQuery || (await linksFrom(file, tab.part)).some(({ type }) => UNCOPYABLE.includes(type))) {
    throw refusal(
      "at",
      "a chart sheet, or one with slicers, queries or ActiveX controls, can be copied only in Excel.",
    );
  }
  await tab.sheet.save();
  await book.trees.save();
  const place = book.tabs.indexOf(tab) + 1;
  const copy = await addTab(book, await copyParts(file, tab.part, RULES), name, place);
  for (const view of findAll(copy.root, "sheetView")) view.removeAttribute("tabSelected");
  childOf(copy.root, "sheetPr")?.removeAttribute("codeName");
  // What was changed in the original has not been computed yet.
  copy.marks.changed.push(...tab.sheet.marks.changed);
  copy.marks.broken.push(...tab.sheet.marks.broken);

  const tableNames = new Map<string, string>();
  for (const table of book.tables.filter(({ sheet }) => sheet === copy)) {
    const fresh = freeName(
      [...book.tables, ...book.names].map((each) => each.name),
      (number) => `${table.name}_${number}`,
    );
    const id = Math.max(...book.tables.map(({ root }) => Number(root.getAttribute("id")))) + 1;
    for (const [key, value] of Object.entries({ id, name: fresh, displayName: fresh }))
      table.root.setAttribute(key, String(value));
    tableNames.set(table.name.toLowerCase(), fresh);
    table.name = fresh;
  }
  const forCopy = (formula: string): string =>
    rewriteTableParts(
      rewriteSheets(formula, (ends) => (ends.length === 1 && sameName(ends[0] ?? "", old) ? [name] : ends)),
      (part) => {
        const table = tableNames.get(part.table.toLowerCase());
        return table ? { ...part, table } : part;
      },
    );

  for (const { element, formula, sheet, name: defined } of book.names) {
    const isShadowed = book.names.some((other) => other.sheet === tab.sheet && sameName(other.name, defined));
    if (sheet ? sheet !== tab.sheet : isShadowed || forCopy(formula) === formula) continue;
    const local = element.parentNode?.appendChild(element.cloneNode(true)) as Element;
    local.setAttribute("localSheetId", String(place));
  }
  relist(book);
  await rewriteFormulas(book, { concerns: (_, sheet) => sheet === copy, rewrite: forCopy });
  for (const { root } of (await chartsOf(book)).filter((chart) => chart.tab.sheet === copy)) {
    for (const reference of findAll(root, "f")) reference.textContent = forCopy(reference.textContent ?? "");
  }
  return `sheet "${old}" copied as "${name}"`;
}
