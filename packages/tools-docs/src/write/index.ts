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
