import type { IParagraphStyleOptions, IRunStylePropertiesOptions, IStylesOptions, IThemeOptions } from "docx";
import type { Report } from "../../report/report.js";
import { eastAsianFont } from "../../theme/language.js";
import { CODE_FONT, type Theme, type Typeface } from "../../theme/themes.js";
import { line, shade } from "./frame.js";
import { HEADING_NUMBERS } from "./lists.js";

type Layout = NonNullable<IParagraphStyleOptions["paragraph"]>;

/** In half points, as are all sizes of text. */
export const TABLE_TEXT_SIZE = 19;
const HEADING_SIZES = [34, 26, 23, 21, 21, 21];
const DISPLAY = { theme: "headings" } as const;

/** Word would part "3분기" with a gap, which is right only for Chinese and Japanese. */
const NO_GAPS = { autoSpaceEastAsianText: false, autoSpaceLatinAndEastAsianText: false };

const isEastAsian = (language: string): boolean => /^(ko|ja|zh)/.test(language);

/** Word's own theme, so that its font and colour menus, and what the user adds later, match the document. */
export function officeTheme({ theme: { fonts, colors, chart }, eastAsian }: Report): IThemeOptions {
  const font = (face: Typeface): { latin: string; eastAsia: string; scripts: Record<string, string> } => ({
    latin: face.name,
    eastAsia: eastAsianFont(eastAsian, face),
    scripts: { Hang: eastAsianFont("ko", face), Jpan: eastAsianFont("ja", face), Hans: eastAsianFont("zh", face) },
  });
  const accents = Object.fromEntries(chart.map((color, index) => [`accent${index + 1}`, color]));
  return {
    fonts: { headings: font(fonts.heading), body: font(fonts.body) },
    colors: { ...accents, hyperlink: colors.primary },
  };
}

/** A box of one colour around a paragraph. Borders lie outside the indents, so these keep it within the margins. */
function padded(fill: string, points: number): Layout {
  const [side, edge] = [line(fill, 4, 8), line(fill, 4, points)];
  return {
    shading: shade(fill),
    border: { top: edge, bottom: edge, left: side, right: side },
    indent: { left: 170, right: 170 },
  };
}

function topHeading({ headings, colors }: Theme): Layout {
  const layouts: Record<Theme["headings"], Layout> = {
    underline: { border: { bottom: line(colors.accent, 10, 4) } },
    overline: { border: { top: line(colors.accent, 24, 6) } },
    bar: { border: { left: line(colors.accent, 36, 8) }, indent: { left: 250 } },
    band: padded(colors.fill, 3),
    plain: {},
  };
  return layouts[headings];
}

function headingLook({ theme }: Report, level: number): { run: IRunStylePropertiesOptions; paragraph: Layout } {
  const { colors } = theme;
  const isBand = level === 1 && theme.headings === "band";
  const color = isBand ? colors.onFill : ([colors.heading, colors.primary, colors.heading][level - 1] ?? colors.muted);
  const spacing: Layout["spacing"] =
    level === 1
      ? { before: 440, after: 180, line: 240, lineRule: "auto" }
      : { before: 280, after: 110, line: 240, lineRule: "auto" };
  return {
    run: { font: DISPLAY, bold: true, color, size: isBand ? 29 : HEADING_SIZES[level - 1] },
    paragraph: { keepNext: true, keepLines: true, spacing, ...(level === 1 && topHeading(theme)) },
  };
}

function heading(report: Report, level: number): Pick<IParagraphStyleOptions, "run" | "paragraph"> {
  const { run, paragraph } = headingLook(report, level);
  const numbering = report.numbered && level <= 3 ? { reference: HEADING_NUMBERS, level: level - 1 } : undefined;
  return { run, paragraph: { ...paragraph, outlineLevel: level - 1, numbering } };
}

function style(name: string, run: IRunStylePropertiesOptions, paragraph: Layout = {}): IParagraphStyleOptions {
  return { id: name.replaceAll(" ", ""), name, basedOn: "Normal", quickFormat: true, run, paragraph };
}

function paragraphStyles(report: Report): IParagraphStyleOptions[] {
  const { colors, tables } = report.theme;
  const tight: Layout = { spacing: { before: 0, after: 0, line: 250, lineRule: "auto" } };
  const contents = (level: number): IParagraphStyleOptions => ({
    ...style(
      `toc ${level}`,
      { bold: level === 1 },
      { indent: { left: (level - 1) * 280 }, spacing: { before: level === 1 ? 140 : 0, after: 50 } },
    ),
    id: `TOC${level}`,
  });
  return [
    { id: "Normal", name: "Normal", quickFormat: true, paragraph: report.language.startsWith("ko") ? NO_GAPS : {} },
    style("Subtitle", { size: 27, color: colors.muted }, { spacing: { after: 120 } }),
    style("Byline", { color: colors.muted }, { spacing: { after: 40 } }),
    style("TOC Heading", headingLook(report, 1).run, headingLook(report, 1).paragraph),
    ...[1, 2, 3].map(contents),
    style(
      "Quote",
      { color: colors.muted, size: 23 },
      { border: { left: line(colors.accent, 18, 12) }, indent: { left: 290 }, spacing: { before: 160, after: 200 } },
    ),
    style(
      "Source Code",
      { font: { ascii: CODE_FONT, hAnsi: CODE_FONT }, size: 18, noProof: true },
      { ...padded(colors.surface, 6), spacing: { before: 160, after: 240, line: 250, lineRule: "auto" } },
    ),
    style("Figure", {}, { alignment: "center", spacing: { before: 100, after: 180, line: 240, lineRule: "auto" } }),
    style("Table Text", { size: TABLE_TEXT_SIZE }, tight),
    style(
      "Table Heading",
      { size: TABLE_TEXT_SIZE, bold: true, color: tables === "filled" ? colors.onFill : colors.heading },
      { ...tight, keepNext: true },
    ),
    style("Box Title", { bold: true, color: colors.primary }, { spacing: { after: 50 } }),
    style("Box Text", {}, { spacing: { after: 70 } }),
    style("Card Label", { size: 18, color: colors.muted }, tight),
    style("Card Value", { font: DISPLAY, bold: true, color: colors.primary }, tight),
    style("Remark", { size: 18, color: colors.muted }),
    // Word has no space after a table, and joins two that touch.
    style("After Table", { size: 2 }, { spacing: { before: 0, after: 0, line: 220, lineRule: "exact" } }),
    style("Header", { size: 17, color: colors.muted }, { ...tight, alignment: "right" }),
    style("Footer", { size: 17, color: colors.muted }, { ...tight, alignment: "center" }),
  ];
}

export function stylesOf(report: Report): IStylesOptions {
  const { language, theme } = report;
  const { colors } = theme;
  const languages = { value: isEastAsian(language) ? "en-US" : language, eastAsia: report.eastAsian };
  // Calibri and Cambria run small.
  const size = /^Ca/.test(theme.fonts.body.name) && !isEastAsian(language) ? 22 : 20;
  return {
    default: {
      document: {
        run: { font: { theme: "body" }, size, color: colors.text, language: languages },
        paragraph: { spacing: { after: 140, line: isEastAsian(language) ? 290 : 276, lineRule: "auto" } },
      },
      title: {
        run: { font: DISPLAY, size: 52, bold: true, color: colors.heading },
        paragraph: { spacing: { after: 140, line: 240, lineRule: "auto" } },
      },
      ...Object.fromEntries(HEADING_SIZES.map((_, index) => [`heading${index + 1}`, heading(report, index + 1)])),
      listParagraph: { paragraph: { spacing: { after: 60 } } },
      caption: { run: { size: 18, color: colors.muted, italics: false }, paragraph: { alignment: "center" } },
      hyperlink: { run: { color: colors.primary, underline: {} } },
      footnoteText: { run: { size: 17, color: colors.muted } },
    },
    paragraphStyles: paragraphStyles(report),
    characterStyles: [
      {
        id: "InlineCode",
        name: "Inline Code",
        run: {
          font: { ascii: CODE_FONT, hAnsi: CODE_FONT },
          size: size - 2,
          color: colors.text,
          shading: shade(colors.surface),
          noProof: true,
        },
      },
    ],
  };
}
