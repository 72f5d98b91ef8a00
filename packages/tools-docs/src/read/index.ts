export { type DocumentError, type DocumentErrorKind, isDocumentError } from "../document-error.js";
export { pivot } from "../pivot/pivot.js";
export type { PivotQuery, PivotResult } from "../pivot/query.js";
export { toCsv } from "../render/csv.js";
export { toHtml } from "../render/html-page.js";
export { toMarkdown } from "../render/markdown.js";
export { toText } from "../render/text.js";
export { readDocument, streamDocument } from "./read-document.js";
export type { ReadOptions } from "./source.js";
