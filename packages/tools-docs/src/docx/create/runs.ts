import { unescape as percentDecode } from "node:querystring";
import {
  ExternalHyperlink,
  FootnoteReferenceRun,
  ImageRun,
  InternalHyperlink,
  type IRunOptions,
  Paragraph,
  type ParagraphChild,
  Tab,
  TextRun,
} from "docx";
import type { Image, Inline, TextRun as Text } from "../../model/inline.js";
import { safeHref } from "../../render/link.js";
import { pictureOf } from "../../report/images.js";
import { type Frame, shade, TWIPS_PER_PIXEL } from "./frame.js";

/** In pixels. It leaves room for a caption on either paper. */
const MAX_IMAGE_HEIGHT = 780;
const BADGE_SIZE = 17;
const EMOJI_FONT = "Segoe UI Emoji";

/** Word takes line breaks and tabs only as elements. */
export function textRuns(text: string, format: IRunOptions = {}): TextRun[] {
  return text.split(/\r\n?|\n/).map((line, index) => {
    const children = line.split(/(\t)/).map((part) => (part === "\t" ? new Tab() : part));
    return new TextRun({
      ...format,
      ...(index > 0 && { break: 1 }),
      ...(children.length > 1 ? { children } : { text: line }),
    });
  });
}

export const textParagraph = (text: string, style: string, format?: IRunOptions): Paragraph =>
  new Paragraph({ style, children: textRuns(text, format) });

export const runsOf = (content: readonly Inline[], frame: Frame): ParagraphChild[] =>
  content.flatMap((inline) => oneInline(inline, frame));

function oneInline(inline: Inline, frame: Frame): ParagraphChild[] {
  const { colors, tones } = frame.report.theme;
  switch (inline.type) {
    case "text":
      return inline.change === "deleted" ? [] : formatted(inline, frame);
    case "image":
      return imageRuns(inline, frame);
    case "icon":
      return textRuns(inline.emoji, { font: EMOJI_FONT });
    case "math":
      return textRuns(inline.latex, { style: "InlineCode" });
    case "note_ref":
      return footnote(inline.label, frame);
    case "badge": {
      const { color, fill } = inline.tone ? tones[inline.tone] : { color: colors.primary, fill: colors.surface };
      const text = ` ${inline.text} `.replaceAll(" ", "\u00a0");
      return textRuns(text, {
        bold: true,
        size: Math.min(frame.textSize ?? BADGE_SIZE, BADGE_SIZE),
        color,
        shading: shade(fill),
      });
    }
  }
}

function formatted(run: Text, { report: { theme }, anchors, style, textSize }: Frame): ParagraphChild[] {
  const href = safeHref(run.href);
  const anchor = href?.startsWith("#") ? anchors.get(percentDecode(href.slice(1))) : undefined;
  const link = href?.startsWith("#") ? undefined : href;
  // A link's colour could not be read on a table's header.
  const looksLinked = (anchor || link) && style !== "TableHeading";
  const children = textRuns(run.text, {
    style: looksLinked ? "Hyperlink" : run.code ? "InlineCode" : undefined,
    size: textSize,
    bold: run.bold,
    italics: run.italic,
    strike: run.strike,
    underline: run.underline ? {} : undefined,
    subScript: run.script === "sub",
    superScript: run.script === "super",
    ...(run.highlight && { shading: shade(theme.tones.warning.fill), color: theme.colors.text }),
  });
  if (anchor) return [new InternalHyperlink({ anchor, children })];
  // Office wants to repair a file whose link is not a well-formed address.
  return link ? [new ExternalHyperlink({ link: wellFormed(link), children })] : children;
}

const wellFormed = (link: string): string =>
  (URL.canParse(link) ? new URL(link).href : link).replace(
    /[^\w!#$%&'()*+,./:;=?@~[\]-]|%(?![\da-f]{2})/giu,
    encodeURIComponent,
  );

/** A picture keeps its shape, and shrinks to fit. Without one, its description stands in. */
export function imageRuns(image: Image, frame: Frame): ParagraphChild[] {
  const picture = pictureOf(image);
  if (!picture || picture.type === "svg" || picture.type === "webp") {
    return textRuns(`[${image.alt || "Image"}]`, { color: frame.report.theme.colors.muted });
  }
  const { type, data, width, height } = picture;
  const room = (frame.width - frame.indent) / TWIPS_PER_PIXEL;
  const scale = Math.min((image.width ?? width) / width, room / width, MAX_IMAGE_HEIGHT / height);
  const transformation = { width: width * scale, height: height * scale };
  return [new ImageRun({ type, data, transformation, altText: { name: "Picture", description: image.alt } })];
}

function footnote(label: string, frame: Frame): ParagraphChild[] {
  const note = frame.notes.get(label);
  if (!note) return textRuns(label, { superScript: true });
  const id = ++frame.shared.footnoteCount;
  // A footnote cannot cite another.
  const inner = {
    ...frame,
    notes: new Map(),
    indent: 0,
    depth: 0,
    style: "FootnoteText",
    align: undefined,
    keepNext: undefined,
  };
  const children = frame.flow(note.blocks, inner).filter((part) => part instanceof Paragraph);
  frame.shared.footnotes[id] = { children: children.length > 0 ? children : [new Paragraph({})] };
  return [new FootnoteReferenceRun(id)];
}
