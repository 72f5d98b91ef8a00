import type { ToolContext } from "@keelson/core";
import { createDocx, createPdf, createPptx, createXlsx } from "../library.js";
import type { Document } from "../model/document.js";
import type { Made } from "../tools/save.js";

/** Makes one format from the document at `path`. It imports its renderer when called. Text is saved as UTF-8. */
export type Render = (document: Document, context: ToolContext, path: string) => Promise<Made>;

const withImages =
  (create: (document: Document) => Promise<Made>): Render =>
  async (document, { workspace }, path) =>
    create(await (await import("./own-images.js")).withOwnImages(document, path, workspace));

const docx = withImages(createDocx);

/** What is not an Office file is laid out as one first. */
const pdf: Render = async (document, context, path) => {
  const { data, warnings } = await docx(document, context, path);
  return { data: await createPdf(Buffer.from(data), { signal: context.signal }), warnings };
};

/** What `format_convert` can write, by extension. */
export const TARGETS = new Map<string, Render>([
  ["md", async (document) => ({ data: (await import("../render/markdown.js")).toMarkdown(document) })],
  ["html", async (document) => ({ data: (await import("../render/html-page.js")).toHtml(document) })],
  ["csv", async (document) => ({ data: (await import("../render/csv.js")).toCsv(document) })],
  ["txt", async (document) => ({ data: (await import("../render/text.js")).toText(document) })],
  ["xlsx", (document) => createXlsx(document)],
  ["pptx", withImages(createPptx)],
  ["docx", docx],
  ["pdf", pdf],
]);
