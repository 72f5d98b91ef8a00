export type { Block, BlockOf, ListItem, TableCell } from "./block.js";
export { type Document, documentSchema } from "./document.js";
export type { Inline } from "./inline.js";
export type { SheetCell, SheetRow } from "./sheet.js";
