// Conversions that work on the file itself, and so keep its pictures and layout.
import { settleHiddenText } from "../docx/select.js";
import { convertWithLibreOffice } from "../formats/libreoffice.js";
import { detach, findAll } from "../ooxml/dom.js";
import { linksFrom, removeLink, removeOrphans } from "../ooxml/links.js";
import { type OfficePackage, openPackage } from "../ooxml/package.js";
import { keepOnlySlides, settleHiddenShapes, showOnlySlides } from "../pptx/select.js";
import type { Made } from "../tools/save.js";
import { keepOnlySheet, showOnlySheets } from "../xlsx/select.js";
import { type Choice, isGiven } from "./choice.js";

/** Opens an Office file, without the hidden content that the document model cannot tell from the rest. */
export async function openVisible(data: Uint8Array, choice: Choice): Promise<OfficePackage> {
  const file = await openPackage(data);
  if (file.format === "docx") await settleHiddenText(file, choice);
  if (file.format === "pptx") await settleHiddenShapes(file, choice);
  return file;
}

/** Prints the picked slides, sheet or pages. A Word file has pages only once it is laid out. */
export async function printed(file: OfficePackage, choice: Choice, signal: AbortSignal): Promise<Made> {
  if (file.format === "pptx") await showOnlySlides(file, choice);
  if (file.format === "xlsx") await showOnlySheets(file, choice);
  const data = await convertWithLibreOffice(await file.save(), file.format, "pdf", signal);
  if (file.format === "pptx" || !isGiven(choice.pages)) return { data };
  return { data: await (await import("../pdf/pages.js")).pagesOfPdf(data, choice.pages) };
}

/** A deck of the picked slides, or a workbook of the picked sheet. */
export async function excerpted(file: OfficePackage, choice: Choice): Promise<Made> {
  const warnings = file.format === "xlsx" ? await keepOnlySheet(file, choice) : [];
  if (file.format === "pptx") await keepOnlySlides(file, choice);
  // The file's properties picture its first page, and list the titles of all.
  for (const link of await linksFrom(file, "")) {
    if (link.type === "thumbnail") await removeLink(file, "", link);
    if (link.type !== "extended-properties" || !file.has(link.target)) continue;
    const properties = await file.edit(link.target);
    for (const name of ["TitlesOfParts", "HeadingPairs"]) findAll(properties, name).forEach(detach);
  }
  await removeOrphans(file);
  return { data: await file.save(), warnings };
}
