import type { Tool } from "@keelson/core";
import type { DocumentToolOptions } from "../options.js";
import { chartCreate, csvCreate, docxCreate, htmlCreate, markdownCreate } from "./tools/create.js";
import { documentAssemble, documentPlan, documentReview } from "./tools/long.js";
import { templateRender } from "./tools/template.js";

export type { ChartSpec } from "./chart/spec.js";
export {
  createChart,
  createDocx,
  createHtml,
  createPdf,
  fromMarkdown,
  renderTemplate,
  reviewDocument,
} from "./library.js";
export { type DocumentKind, type PlannedSection, planDocument } from "./long/plan.js";
export type { Finding } from "./long/review.js";
export type { ReportOptions } from "./report.js";
export type { ThemeName } from "./themes.js";

export function writeTools(options: DocumentToolOptions = {}): Tool[] {
  return [
    docxCreate(),
    htmlCreate(),
    markdownCreate(),
    csvCreate(),
    chartCreate(),
    documentPlan(),
    documentAssemble(),
    documentReview(options),
    templateRender(options),
  ];
}
