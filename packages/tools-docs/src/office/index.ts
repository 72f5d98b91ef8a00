export type { EditOptions } from "./edit/edit-document.js";
export type { CellEdit, DocumentEdit, SlideEdit, TextEdit } from "./edit/schema.js";
export { createPptx, createXlsx, editDocument } from "./library.js";
export type { OfficeFile } from "./office-file.js";
export type { DeckOptions, SlideCopy } from "./pptx/deck.js";
export type { SheetInput } from "./xlsx/schema.js";
export type { WorkbookOptions } from "./xlsx/workbook.js";
