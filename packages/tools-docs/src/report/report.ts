import type { Workspace } from "@keelson/core";
import { z } from "zod";
import { withIcons } from "../markdown/icons.js";
import { parseMarkdown } from "../markdown/parse.js";
import type { Block, BlockOf } from "../model/block.js";
import { counted } from "../model/counted.js";
import { type Document, documentSchema } from "../model/document.js";
import { inlineText, walkBlocks } from "../model/inspect.js";
import { xmlSafe } from "../ooxml/markup.js";
import { toText } from "../render/text.js";
import { eastAsianLanguage } from "../theme/language.js";
import { type Theme, type ThemeName, themeOf } from "../theme/themes.js";
import { loadImages, pictureOf } from "./images.js";

/** How a Word or HTML document is laid out. */
export interface ReportOptions {
  /** It takes the place of the title in the source. */
  title?: string;
  /** The default is `modern`. */
  theme?: ThemeName;
  /** Gives the title a page of its own. */
  cover?: boolean;
  /** Adds a table of contents. */
  toc?: boolean;
  /** Numbers the headings 1, 1.1 and 1.1.1, unless they have numbers already. */
  numbered?: boolean;
  /** Text for the top of each page, in which `{page}` and `{pages}` become numbers. */
  header?: string;
  /** The same for the foot. The default is `{page}`. */
  footer?: string;
  /** The default is `A4`. */
  paper?: "A4" | "Letter";
  /** Where image files are read. Without it, only images in `data:` URLs are shown. */
  workspace?: Pick<Workspace, "stat" | "read">;
}

/** The options of `createDocx`. */
export interface DocxOptions extends ReportOptions {
  /** A Word file whose styles, page, headers and footers the document takes. Its body is left out. */
  template?: Uint8Array;
}

/** A document with every choice made, ready for a writer. */
export interface Report extends Document, Pick<ReportOptions, "cover" | "toc" | "numbered" | "paper"> {
  theme: Theme;
  language: string;
  /** The language of its Korean, Chinese or Japanese text, if it has any. */
  eastAsian?: string;
  header: string;
  footer: string;
  /** For the file's properties, where it is wanted even if no title is shown. */
  name: string;
}

/** Markdown or a model from outside, as a document that XML can hold. */
export function documentOf(source: string | Document): Document {
  if (typeof source === "string") return parseMarkdown(source);
  const { data, error } = documentSchema.safeParse(source);
  if (error) throw new Error(z.prettifyError(error));
  return JSON.parse(JSON.stringify(data, (_, value) => (typeof value === "string" ? xmlSafe(value) : value)));
}

const isHeading = (block: Block | undefined): block is BlockOf<"heading"> => block?.type === "heading";
const TYPED_NUMBER = /^(\d{1,2}(\.\d+)*[.)]|\d+(\.\d+)+|[IVXⅠ-Ⅻ]+\.|[가나다]\.|제 ?\d+ ?[장절조])\s/;
/** It is generous, since Korean reports are full of English terms. */
const LETTERS_PER_SYLLABLE = 5;
const typed = (text: string): string => withIcons(xmlSafe(text));

export async function prepareReport(source: string | Document, options: ReportOptions): Promise<Report> {
  const given = documentOf(source);
  const loaded = options.workspace ? await loadImages(given, options.workspace) : given;
  const titled = options.title ? { ...loaded, title: typed(options.title) } : loaded;
  const { cover, toc, numbered, paper, header = "", footer = "{page}" } = options;
  const document = liftTitle(titled, Boolean(cover || toc || numbered));
  const headings = document.blocks.filter(isHeading);
  const warnings = [...(document.warnings ?? [])];
  if (cover && !document.title) warnings.push("There is no cover, because there is no title. Give `title`.");
  return {
    ...document,
    theme: themeOf(options.theme),
    ...languagesOf(document),
    name: document.title ?? inlineText(headings[0]?.content ?? []),
    cover: cover && Boolean(document.title),
    toc: toc && headings.length > 0,
    numbered: numbered && !headings.some(({ number, content }) => number || TYPED_NUMBER.test(inlineText(content))),
    header: typed(header),
    footer: typed(footer),
    paper,
    warnings,
  };
}

/** A few Korean names do not make an English report Korean. */
export function languagesOf(document: Document): Pick<Report, "language" | "eastAsian"> {
  const { language = "" } = document;
  const text = toText(document);
  const found = eastAsianLanguage(text);
  if (/^[a-z]{2,3}(-\w{2,8})*$/i.test(language))
    return { language, eastAsian: /^(ko|ja|zh)\b/.test(language) ? language : found };
  const isMain =
    text.replace(/[^\u3040-\ud7af]+/g, "").length * LETTERS_PER_SYLLABLE >= text.replace(/[^a-z]+/gi, "").length;
  return { language: found && isMain ? found : "en-US", eastAsian: found };
}

/**
 * An opening `#` heading that has no peer is the title. It leaves the text if it repeats the title, or if the layout
 * needs one. Under a title, the highest headings become level 1.
 */
export function liftTitle(document: Document, isNeeded: boolean): Document {
  const [first, ...rest] = document.blocks;
  const opening = isHeading(first) && first.level === 1 ? inlineText(first.content) : undefined;
  const isAlone = !rest.some((block) => isHeading(block) && block.level === 1);
  const lifts = opening !== undefined && (document.title ? opening === document.title : isNeeded && isAlone);
  const title = lifts ? opening : document.title;
  if (!title) return document;
  const blocks = lifts ? rest : document.blocks;
  const top = [...walkBlocks(blocks)].filter(isHeading).reduce((least, { level }) => Math.min(least, level), 6);
  const raised = structuredClone(blocks);
  for (const block of walkBlocks(raised)) if (isHeading(block)) block.level -= top - 1;
  return { ...document, title, blocks: raised };
}

const WORDS = {
  en: { contents: "Contents", info: "Note", tip: "Tip", warning: "Warning", danger: "Danger" },
  ko: { contents: "목차", info: "참고", tip: "도움말", warning: "주의", danger: "위험" },
  ja: { contents: "目次", info: "参考", tip: "ヒント", warning: "注意", danger: "危険" },
  zh: { contents: "目录", info: "说明", tip: "提示", warning: "注意", danger: "危险" },
};

/** The few words that a writer adds by itself. */
export const wordsFor = ({ language }: Report): typeof WORDS.en =>
  WORDS[language.slice(0, 2) as keyof typeof WORDS] ?? WORDS.en;

/** What a link such as `#next-steps` calls a heading, as on GitHub. */
export const slugOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .trim()
    .replaceAll(" ", "-");

/** Such as "5 headings, 1 table, 2 charts", so that the model can tell that its blocks were understood. */
export function summaryOf({ blocks }: Document): string {
  const all = [...walkBlocks(blocks)].filter((block) => block.type !== "image" || pictureOf(block));
  const counts = ["heading", "table", "chart", "image"].flatMap((type) => {
    const count = all.filter((block) => block.type === type).length;
    return count > 0 ? counted(count, type) : [];
  });
  return counts.join(", ");
}
