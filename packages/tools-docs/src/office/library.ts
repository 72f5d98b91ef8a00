import type { Document } from "../model/document.js";
import type { EditOptions } from "./edit/edit-document.js";
import type { DocumentEdit } from "./edit/schema.js";
import type { OfficeFile } from "./office-file.js";
import type { DeckOptions } from "./pptx/deck.js";
import type { SheetInput } from "./xlsx/schema.js";
import type { WorkbookOptions } from "./xlsx/workbook.js";

// Each function imports its writer when it is called, so that importing the package stays quick.

/** Makes an Excel workbook from sheets, or from the sheets, tables and charts of a document. Formulas get their results. */
export async function createXlsx(source: SheetInput[] | Document, options: WorkbookOptions = {}): Promise<OfficeFile> {
  const { writeWorkbook } = await import("./xlsx/workbook.js");
  if (Array.isArray(source)) return writeWorkbook(source, options);
  const { sheetsOf } = await import("./xlsx/from-document.js");
  return writeWorkbook(sheetsOf(source), { title: source.title, author: source.author, ...options });
}

/** Makes a PowerPoint deck from Markdown or from the document model. Content that does not fit continues on another slide. */
export async function createPptx(source: string | Document, options: DeckOptions = {}): Promise<OfficeFile> {
  return (await import("./pptx/deck.js")).writeDeck(source, options);
}

/**
 * Changes a DOCX, PPTX or XLSX file. The edits apply in order, and it rejects if any one cannot. Each part of the file
 * that they do not touch keeps its bytes.
 */
export async function editDocument(
  file: Uint8Array,
  edits: DocumentEdit[],
  options: EditOptions = {},
): Promise<OfficeFile> {
  return (await import("./edit/edit-document.js")).applyEdits(file, edits, options);
}
