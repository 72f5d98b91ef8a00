import type { Document } from "../../model/document.js";
import { childOf, childrenOf, type Element, findAll } from "../../ooxml/dom.js";
import { type OfficePackage, openPackage } from "../../ooxml/package.js";
import { child } from "../../ooxml/xml.js";
import { prepareReport, type Report, type ReportOptions } from "../../report/report.js";
import { type Theme, themeOf } from "../../theme/themes.js";
import { partOf, type WordFile } from "./word-file.js";
import { attribute, copyOf, is } from "./wordml.js";

/** New content, as Keelson's own writer lays it out. Its blocks still refer to the styles and parts of `source`. */
export interface Draft {
  report: Report;
  source: OfficePackage;
  blocks: Element[];
}

/** That of A4 between margins of an inch, in twentieths of a point. */
const USUAL_WIDTH = 9026;

/** The room for text between a section's margins. */
export function textWidthOf(section: Element | undefined): number {
  const length = (name: string, side: string): number => Number(attribute(childOf(section, name), side));
  const columns = Number(attribute(childOf(section, "cols"), "num")) || 1;
  return Math.round(
    (length("pgSz", "w") - length("pgMar", "left") - length("pgMar", "right") || USUAL_WIDTH) / columns,
  );
}

/** A plain theme, with the file's own colours for charts. */
async function themeFor({ file }: WordFile): Promise<Theme> {
  const plain = themeOf("minimal");
  const scheme = child(await file.source.xml(await partOf(file, "theme")), "themeElements", "clrScheme");
  return {
    ...plain,
    chart: plain.chart.map((colour, index) => child(scheme, `accent${index + 1}`, "srgbClr")?.attributes.val ?? colour),
  };
}

/** Writes content for the place that `kin` is in. */
export async function draft(
  word: WordFile,
  kin: Element,
  content: string | Document,
  width: number,
  options: ReportOptions = {},
): Promise<Draft> {
  const prepared = await prepareReport(content, { footer: "", workspace: word.options.workspace, ...options });
  const report = { ...prepared, theme: await themeFor(word) };
  for (const warning of report.warnings ?? []) word.warnings.add(warning);
  const source = await openPackage(await (await import("../create/docx.js")).reportDocx(report, width));
  const body = findAll(await source.read(source.main), "body")[0];
  return {
    report,
    source,
    blocks: childrenOf(body).flatMap((block) => (is(block, "sectPr") ? [] : copyOf(block, kin))),
  };
}
