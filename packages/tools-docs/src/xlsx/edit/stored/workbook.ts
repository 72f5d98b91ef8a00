import { childOf, childrenOf, type Element, findAll } from "../../../ooxml/dom.js";
import { linkIdOf, linksFrom } from "../../../ooxml/links.js";
import type { OfficePackage } from "../../../ooxml/package.js";
import { isOn } from "../../../ooxml/xml.js";
import { unmarked } from "../../../read/runs.js";
import type { Area, Book, BookTable, DefinedName } from "../../formula/book.js";
import { type Bounds, parseBounds } from "../../formula/bounds.js";
import { SheetError, toText } from "../../formula/value.js";
import { shownNumber } from "../../read/number-format.js";
import { sharedStrings, unescapeText } from "../../read/strings.js";
import { styleOf } from "./cell.js";
import { openSheet, type Sheet, type SheetContext } from "./sheet.js";
import { openStyles, type Styles } from "./styles.js";
import { openTrees, type PartTree, type Trees } from "./trees.js";

/** A sheet as the workbook lists it. One that holds only a chart has no `sheet`. */
export interface Tab {
  entry: Element;
  part: string;
  sheet?: Sheet;
}

export interface Table extends BookTable, PartTree {
  sheet: Sheet;
}

export interface Name extends DefinedName {
  element: Element;
  sheet?: Sheet;
}

/** A reference to the same cells of several sheets, while the edits have moved them on only some. */
export interface SheetSpan {
  /** The address of a formula that has it. */
  user: string;
  cells: Map<Sheet, Bounds | undefined>;
  /** The last change that it followed. */
  shift?: object;
}

/** A workbook that is being edited. */
export interface Workbook extends Book, SheetContext {
  root: Element;
  trees: Trees;
  styles: Styles;
  tabs: Tab[];
  sheets: Sheet[];
  tables: Table[];
  names: Name[];
  outdated: Area[];
  /** By their text. */
  spans: Map<string, SheetSpan>;
  /** Rows, columns or sheets are no longer where they were. */
  hasMoved: boolean;
  /** What the edits did besides what they were told, for the result. */
  notes: Set<string>;
  warnings: string[];
}

export const tabName = ({ entry }: Tab): string => entry.getAttribute("name") ?? "";
export const isVisible = ({ entry }: Tab): boolean => (entry.getAttribute("state") ?? "visible") === "visible";

/** A cell as the sheet shows it. It is empty for a formula without a result. */
export function shownAt(book: Workbook, sheet: Sheet, row: number, column: number): string {
  const value = sheet.cellAt(row, column)?.value ?? null;
  if (typeof value !== "number") return value instanceof SheetError ? value.code : toText(value);
  return shownNumber(value, book.styles.formatOf(styleOf(sheet.rows.cell(row, column))), book.date1904 ?? false);
}

export async function openWorkbook(file: OfficePackage): Promise<Workbook> {
  const trees = openTrees(file);
  const root = await trees.at(file.main);
  const links = await linksFrom(file, file.main);
  const stringsPart = links.find(({ type, target }) => type === "sharedStrings" && file.has(target))?.target;
  const strings = sharedStrings(file.source, stringsPart);
  await strings.loadThrough(Number.POSITIVE_INFINITY);
  const book: Workbook = {
    ...{ file, root, trees, tabs: [], sheets: [], tables: [], names: [], outdated: [] },
    ...{ hasMoved: false, spans: new Map(), notes: new Set(), warnings: [] },
    styles: await openStyles(file, trees),
    stringAt: (index) => unmarked(strings.at(index)),
    distrustsZero: isOn(childOf(root, "calcPr")?.getAttribute("fullCalcOnLoad") ?? undefined),
    date1904: isOn(childOf(root, "workbookPr")?.getAttribute("date1904") ?? undefined),
  };
  for (const entry of childrenOf(childOf(root, "sheets"))) {
    const link = links.find(({ id }) => id === linkIdOf(entry));
    const tab = { entry, part: link?.target ?? "" };
    book.tabs.push(link?.type === "worksheet" ? await withSheet(book, tab) : tab);
  }
  relist(book);
  return book;
}

/** Opens the worksheet of a tab, and lists its tables. */
export async function withSheet(book: Workbook, tab: Tab): Promise<Tab & { sheet: Sheet }> {
  const sheet = await openSheet(tabName(tab), tab.part, book);
  const tables = await book.trees.linked(sheet.part, "table");
  book.tables.push(...tables.flatMap((tree) => tableOf(tree, sheet) ?? []));
  const filters = [sheet, ...tables].flatMap(({ root }) => childrenOf(root, "autoFilter"));
  sheet.isFiltered = filters.some((filter) => findAll(filter, "filterColumn").some((column) => column.firstChild));
  return { ...tab, sheet };
}

function tableOf({ part, root }: PartTree, sheet: Sheet): Table | undefined {
  const bounds = parseBounds(root.getAttribute("ref"));
  const columns = childrenOf(childOf(root, "tableColumns")).map((each) =>
    unescapeText(each.getAttribute("name") ?? ""),
  );
  const headerRows = Number(root.getAttribute("headerRowCount") ?? 1);
  const totalRows = Number(root.getAttribute("totalsRowCount") ?? 0);
  const name = root.getAttribute("displayName") ?? "";
  return bounds && { ...bounds, part, root, sheet, name, columns, headerRows, totalRows };
}

/** Brings `sheets` and `names` up to date with the tabs and the workbook's XML. */
export function relist(book: Workbook): void {
  book.sheets = book.tabs.flatMap(({ sheet }) => sheet ?? []);
  book.names = childrenOf(childOf(book.root, "definedNames")).map((element) => ({
    element,
    name: element.getAttribute("name") ?? "",
    formula: element.textContent ?? "",
    sheet: book.tabs[Number(element.getAttribute("localSheetId") ?? -1)]?.sheet,
  }));
}
