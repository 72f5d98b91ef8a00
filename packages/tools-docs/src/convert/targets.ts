import type { ToolContext } from "@keelson/core";
import { extensionOf } from "../formats/formats.js";
import { createDocx, createPdf, createPptx, createXlsx } from "../library.js";
import type { Document } from "../model/document.js";
import type { Made } from "../tools/save.js";

/** The file that a document was read from. */
interface Original {
  path: string;
  data: Uint8Array;
  /** No sheet, pages or section were picked. */
  isWhole: boolean;
}

/** Makes one format. It imports its renderer when called. Text is saved as UTF-8. */
type Render = (document: Document, context: ToolContext, original: Original) => Promise<Made>;

const withImages =
  (create: (document: Document) => Promise<Made>): Render =>
  async (document, { workspace }, { path }) =>
    create(await (await import("./own-images.js")).withOwnImages(document, path, workspace));

const docx = withImages(createDocx);

/** Many systems export CSV or HTML under an Office name, so the name alone does not tell. */
const isOffice = ({ path, data }: Original): boolean =>
  /^(doc|dot|xls|xlt|ppt|pot|pps)[xm]$/.test(extensionOf(path)) && Buffer.from(data.subarray(0, 2)).toString() === "PK";

/** An Office file is printed as it is, with its own layout. Anything else goes through Word's format. */
const pdf: Render = async (document, context, original) => {
  const file: Made = original.isWhole && isOffice(original) ? original : await docx(document, context, original);
  return { data: await createPdf(Buffer.from(file.data), { signal: context.signal }), warnings: file.warnings };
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
