import { MAX_COLS } from "@borgar/fx/xlsx";
import { childOf, childrenOf, createLike, detach } from "../../../ooxml/dom.js";
import { ensureSection, type Sheet } from "./sheet.js";

/** A column's width, style and the like, as the attributes of a `<col>`. */
export type ColumnSettings = Readonly<Record<string, string>>;

/** With an entry for each column that has settings. */
export function columnsOf({ root }: Sheet): (ColumnSettings | undefined)[] {
  const columns: (ColumnSettings | undefined)[] = [];
  for (const col of childrenOf(childOf(root, "cols"))) {
    const { min, max, ...settings } = Object.fromEntries(
      Array.from(col.attributes, ({ name, value }) => [name, value]),
    );
    for (let column = Number(min) - 1; column < Math.min(Number(max), MAX_COLS + 1); column++)
      columns[column] = settings;
  }
  return columns;
}

export function setColumns(sheet: Sheet, columns: (ColumnSettings | undefined)[]): void {
  detach(childOf(sheet.root, "cols"));
  for (let first = 0, last = 0; first < Math.min(columns.length, MAX_COLS + 1); first = ++last) {
    const settings = columns[first];
    if (!settings) continue;
    while (last < MAX_COLS && columns[last + 1] === settings) last++;
    const col = createLike(sheet.root, "col", { min: first + 1, max: last + 1, ...settings });
    ensureSection(sheet, "cols").appendChild(col);
  }
}

/** In digits of the default font. */
export const widthOf = ({ root }: Sheet, settings: ColumnSettings | undefined): number =>
  Number(settings?.width ?? childOf(root, "sheetFormatPr")?.getAttribute("defaultColWidth") ?? 9.14);
