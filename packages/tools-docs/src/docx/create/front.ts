import { type IParagraphOptions, Paragraph, type ParagraphChild, TableOfContents } from "docx";
import { type Report, wordsFor } from "../../report/report.js";
import { textWidth } from "../../theme/text-width.js";
import type { Theme } from "../../theme/themes.js";
import { line, shade, TWIPS_PER_PIXEL } from "./frame.js";
import { textParagraph, textRuns } from "./runs.js";

export interface Paper {
  width: number;
  height: number;
}

/** The share of the cover that a `block` fills. */
const BLOCK_SHARE = 0.62;
const EMU_PER_PIXEL = 9525;

/** The title at the top of the first page, for a document without a cover. */
export function titleBlock({ title, subtitle, author, date, theme }: Report): Paragraph[] {
  const lines = [
    { style: "Title", text: title },
    { style: "Subtitle", text: subtitle },
    { style: "Byline", text: [author, date].filter(Boolean).join(" · ") },
  ].filter(({ text }) => text);
  const closing = { border: { bottom: line(theme.colors.accent, 18, 10) }, spacing: { after: 360 } };
  return lines.map(
    ({ style, text = "" }, index) =>
      new Paragraph({ style, children: textRuns(text), ...(index === lines.length - 1 && closing) }),
  );
}

function coverLook({ cover, colors }: Theme): IParagraphOptions {
  const looks: Record<Theme["cover"], IParagraphOptions> = {
    // The shading keeps the text readable in viewers that draw no shapes.
    block: { shading: shade(colors.fill) },
    bar: { border: { left: line(colors.accent, 48, 22) }, indent: { left: 560 } },
    centered: { alignment: "center", indent: { left: 400, right: 400 } },
    plain: {},
  };
  return looks[cover];
}

export async function coverPage(
  { title = "", subtitle, author, date, theme }: Report,
  paper: Paper,
): Promise<Paragraph[]> {
  const { cover, colors } = theme;
  const look = coverLook(theme);
  const color = cover === "block" ? colors.onFill : undefined;
  const size = textWidth(title) > 45 ? 44 : 60;
  const rule = (cover === "plain" || cover === "centered") && { border: { bottom: line(colors.accent, 6, 16) } };
  const backdrop = cover === "block" ? await blocks(theme, paper) : [];
  const byline = [author, date].filter((text) => text !== undefined);
  return [
    new Paragraph({
      style: "Title",
      ...look,
      ...rule,
      spacing: { after: 280 },
      children: [...backdrop, ...textRuns(title, { color, size })],
    }),
    ...(subtitle ? [new Paragraph({ style: "Subtitle", ...look, children: textRuns(subtitle, { color }) })] : []),
    ...byline.map((text, index) => {
      const spacing = index === 0 ? { before: 800 } : undefined;
      return new Paragraph({ style: "Byline", ...look, spacing, children: textRuns(text, { color }) });
    }),
  ];
}

/** A field of colour from edge to edge, with a stripe under it. */
async function blocks({ colors }: Theme, paper: Paper): Promise<ParagraphChild[]> {
  const { ShapeRun } = await import("docx/shapes");
  const width = Math.ceil(paper.width / TWIPS_PER_PIXEL);
  const depth = Math.round((paper.height * BLOCK_SHARE) / TWIPS_PER_PIXEL);
  const band = (fill: string, top: number, height: number): ParagraphChild =>
    new ShapeRun({
      type: "rectangle",
      fill,
      line: "none",
      decorative: true,
      transformation: { width, height },
      floating: {
        behindDocument: true,
        horizontalPosition: { relative: "page", offset: 0 },
        verticalPosition: { relative: "page", offset: top * EMU_PER_PIXEL },
      },
    });
  return [band(colors.fill, 0, depth), band(colors.accent, depth, 14)];
}

export function contents(report: Report): (Paragraph | TableOfContents)[] {
  const title = wordsFor(report).contents;
  return [
    textParagraph(title, "TOCHeading"),
    new TableOfContents(title, { hyperlink: true, headingStyleRange: "1-3" }),
  ];
}
