import { isDateFormat } from "numfmt";
import type { OfficePackage } from "../../ooxml/package.js";
import { linksOf, openPart } from "../../ooxml/relationships.js";
import { child, children, isOn } from "../../ooxml/xml.js";
import { drain, type Zip } from "../../ooxml/zip.js";
import { type Book, type BookTable, parseBounds } from "../formula/book.js";
import { type StoredSheet, scanSheet } from "./sheet-cells.js";

export interface StoredBook extends Book {
  sheets: StoredSheet[];
  /** Does the style with this number show a date? */
  showsDate(style: string | undefined): boolean;
}

/** Excel's built-in date formats, with those of East Asian editions. */
const isBuiltInDate = (id: number): boolean =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);

export async function openBook(file: OfficePackage): Promise<StoredBook> {
  const { source } = file;
  const workbook = await openPart(source, file.main);
  const strings = await sharedStrings(source, workbook?.ofType("sharedStrings")[0]);
  // With gaps for chart sheets, since a defined name gives its sheet by position.
  const tabs: (StoredSheet | undefined)[] = [];
  const tables: BookTable[] = [];
  for (const { attributes } of children(child(workbook?.root, "sheets"), "sheet")) {
    const link = workbook?.byId(attributes["r:id"]);
    const part = link?.type === "worksheet" ? link.target : undefined;
    const sheet = part ? scanSheet(attributes.name ?? "", part, await file.text(part), strings) : undefined;
    tabs.push(sheet);
    if (sheet) tables.push(...(await tablesOn(sheet, source)));
  }

  const styles = await source.xml(workbook?.ofType("styles")[0]);
  return {
    sheets: tabs.filter((sheet) => sheet !== undefined),
    tables,
    date1904: isOn(child(workbook?.root, "workbookPr")?.attributes.date1904),
    names: children(child(workbook?.root, "definedNames"), "definedName").map(({ attributes, text }) => ({
      name: attributes.name ?? "",
      formula: text,
      sheet: tabs[Number(attributes.localSheetId)],
    })),
    showsDate(style) {
      const id = child(styles, "cellXfs")?.children[Number(style ?? 0)]?.attributes.numFmtId;
      const custom = child(styles, "numFmts")?.children.find(({ attributes }) => attributes.numFmtId === id);
      return custom ? isDateFormat(custom.attributes.formatCode ?? "") : isBuiltInDate(Number(id));
    },
  };
}

async function sharedStrings(source: Zip, part: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  const path: string[] = [];
  if (!part || !source.has(part)) return strings;
  await drain(
    source.scan(part, {
      open(name) {
        path.push(name);
        if (name === "si") strings.push("");
      },
      text(text) {
        if (path.at(-1) === "t" && path.at(-2) !== "rPh") strings[strings.length - 1] += text;
      },
      close: () => void path.pop(),
    }),
  );
  return strings;
}

async function tablesOn(sheet: StoredSheet, source: Zip): Promise<BookTable[]> {
  const parts = (await linksOf(source, sheet.part)).ofType("table");
  return (await Promise.all(parts.map(source.xml))).flatMap((table) => {
    const { displayName = "", ref = "", headerRowCount = 1, totalsRowCount = 0 } = table?.attributes ?? {};
    const bounds = parseBounds(ref);
    const columns = children(child(table, "tableColumns"), "tableColumn").map(
      ({ attributes }) => attributes.name ?? "",
    );
    const [headerRows, totalRows] = [Number(headerRowCount), Number(totalsRowCount)];
    return bounds ? { ...bounds, sheet, name: displayName, columns, headerRows, totalRows } : [];
  });
}
