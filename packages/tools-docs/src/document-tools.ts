import type { Tool } from "@keelson/core";
import { formatConvert } from "./convert/format-convert.js";
import { documentEdit, excelCreate, pptxCreate } from "./office/tools.js";
import type { DocumentToolOptions } from "./options.js";
import { dataPivot } from "./pivot/data-pivot.js";
import { documentRead } from "./read/tool/document-read.js";
import { chartCreate, csvCreate, docxCreate, htmlCreate, markdownCreate } from "./write/tools/create.js";
import { documentAssemble, documentPlan, documentReview } from "./write/tools/long.js";
import { templateRender } from "./write/tools/template.js";

/** The tools that read, create, edit and convert documents. They work in the agent's `workspace`. */
export function documentTools(options: DocumentToolOptions = {}): Tool[] {
  return [
    documentRead(options),
    formatConvert(options),
    dataPivot(options),
    docxCreate(),
    htmlCreate(),
    markdownCreate(),
    csvCreate(),
    chartCreate(),
    documentPlan(),
    documentAssemble(),
    documentReview(options),
    templateRender(options),
    excelCreate(),
    pptxCreate(),
    documentEdit(),
  ];
}
