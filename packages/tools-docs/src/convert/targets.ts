import type { ToolContext } from "@keelson/core";
import type { Document } from "../model/document.js";
import { createXlsx } from "../office/library.js";

/** The file that a document was read from. */
export interface Original {
  path: string;
  data: Uint8Array;
  /** No sheet, pages or section were picked. */
  isWhole: boolean;
}

/** A format that `format_convert` can write. */
export interface Target {
  /** Lower case, without the dot. */
  extension: string;
  /** It imports its renderer when called. Text is saved as UTF-8. */
  render(document: Document, context: ToolContext, original?: Original): Promise<Uint8Array | string>;
}

export const targets: Target[] = [
  { extension: "md", render: async (document) => (await import("../render/markdown.js")).toMarkdown(document) },
  { extension: "html", render: async (document) => (await import("../render/html-page.js")).toHtml(document) },
  { extension: "csv", render: async (document) => (await import("../render/csv.js")).toCsv(document) },
  { extension: "txt", render: async (document) => (await import("../render/text.js")).toText(document) },
  { extension: "xlsx", render: async (document) => (await createXlsx(document)).data },
  { extension: "pptx", render: async (...input) => (await import("../office/targets.js")).pptxTarget(...input) },
  { extension: "docx", render: async (...input) => (await import("../write/targets.js")).docxTarget(...input) },
  { extension: "pdf", render: async (...input) => (await import("../write/targets.js")).pdfTarget(...input) },
];
