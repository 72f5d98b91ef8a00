import type { Workbook } from "exceljs";
import { childOf, findAll } from "../../ooxml/dom.js";
import { type OfficePackage, openPackage } from "../../ooxml/package.js";

const FONT_ORDER = "b i strike u sz color name family charset scheme".split(" ");

/** A workbook as exceljs saves it, except that it writes a font's settings in an order that the schema forbids. */
export async function repairedWorkbook(workbook: Workbook): Promise<OfficePackage> {
  const file = await openPackage(new Uint8Array(await workbook.xlsx.writeBuffer()));
  for (const font of findAll(await file.edit("xl/styles.xml"), "font")) {
    for (const setting of FONT_ORDER.flatMap((name) => childOf(font, name) ?? [])) font.appendChild(setting);
  }
  return file;
}
