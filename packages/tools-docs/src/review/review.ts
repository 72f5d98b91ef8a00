import { readDocument } from "../formats/read-document.js";
import { withMarkdownRead } from "../markdown/parse.js";
import type { Block, BlockOf } from "../model/block.js";
import type { Document } from "../model/document.js";
import { cellText, inlineText, walkBlocks } from "../model/inspect.js";
import { mainPartName } from "../ooxml/relationships.js";
import { openZip } from "../ooxml/zip.js";
import { findOverflows } from "../pptx/create/overflow.js";
import type { ReadOptions } from "../read/source.js";
import type { Finding } from "./finding.js";
import { formulaErrors } from "./formula-errors.js";

const PLACEHOLDER = new RegExp(
  [
    String.raw`\{\{[^{}\n]{1,60}\}\}|\{(?:icon|badge):[^{}\n]{1,60}\}`,
    String.raw`\b(?:TODO|TBD|TBC|FIXME|X{3,})\b|[Ll]orem ipsum|Click to (?:add|edit) \w+`,
    String.raw`[[<](?:[Ii]nsert|[Ee]nter|[Aa]dd|[Yy]our|[Pp]laceholder|INSERT|YOUR)\b[^\]>\n]{0,60}[\]>]`,
    String.raw`\[(?:\w+ )?(?:[Nn]ame|[Dd]ate|[Tt]itle|[Cc]ompany|[Aa]mount|NAME|DATE)\]`,
    String.raw`[[(<][^\])>\n]{0,20}(?:입력|기입|삽입|작성 ?예정|추후 ?작성)\]|\((?:내용 ?입력|작성 ?예정|추후 ?작성)\)|\[(?:회사명|이름|성명|날짜|금액)\]`,
    String.raw`[○◯]{2,}|(?<![A-Za-z])O{2,}(?=[가-힣])|여기에 [^\n.]{0,20}입력`,
  ].join("|"),
  "g",
);

/** The words that a block holds itself. Code may say anything. */
function textsOf(block: Block): (string | undefined)[] {
  switch (block.type) {
    case "heading":
    case "paragraph":
      return [inlineText(block.content.filter((inline) => inline.type !== "text" || !inline.code))];
    case "kpis":
      return block.items.flatMap(({ label, value, change }) => [label, value, change]);
    case "timeline":
      return block.items.flatMap(({ when, title, text }) => [when, title, text]);
    case "slide":
      return [block.title, block.subtitle, block.notes];
    case "sheet":
      return block.rows.flatMap(({ cells }) => cells.map(cellText));
    case "chart":
      return [block.title, ...block.categories, ...block.series.map(({ name }) => name)];
    case "table":
    case "image":
      return [block.caption];
    default:
      return "title" in block ? [block.title] : [];
  }
}

function placeOf(block: Block): string | undefined {
  if (block.type === "heading") return `"${inlineText(block.content)}"`;
  if (block.type === "slide") return `Slide ${block.number ?? `"${block.title}"`}`;
  if (block.type === "note" && (block.kind === "header" || block.kind === "footer")) return `The ${block.kind}`;
  return block.type === "sheet" ? `Sheet "${block.name}"` : undefined;
}

function placeholders({ title, subtitle, author, date, blocks }: Document): Finding[] {
  const search = (where: string, texts: (string | undefined)[]): Finding[] =>
    [...new Set(texts.flatMap((text) => text?.match(PLACEHOLDER) ?? []))].map((found) => ({
      kind: "placeholder",
      where,
      message: `${found} is a leftover placeholder.`,
    }));
  let where = "The start";
  const inBlocks = [...walkBlocks(blocks)].flatMap((block) => {
    where = placeOf(block) ?? where;
    return search(where, textsOf(block));
  });
  return [...search("The title", [title, subtitle, author, date]), ...inBlocks];
}

const isContent = (block: Block): boolean =>
  block.type === "paragraph"
    ? block.content.some((inline) => inline.type !== "text" || inline.text.trim())
    : !["page_break", "divider", "note"].includes(block.type);

function structure({ title, blocks: all }: Document): Finding[] {
  const blocks = all.flatMap((block) => (block.type === "page" ? block.blocks : block)).filter(isContent);
  const findings: Finding[] = [];
  let previous: BlockOf<"heading"> | undefined;
  blocks.forEach((block, index) => {
    const add = (kind: Finding["kind"], message: string): void =>
      void findings.push({ kind, where: placeOf(block) ?? "", message });
    if (block.type === "slide" && !block.title && !block.blocks.some(isContent))
      add("empty_section", "The slide is empty.");
    if (block.type !== "heading") return;
    if (previous && block.level > previous.level + 1) {
      add("heading_order", `A heading of level ${block.level} follows one of level ${previous.level}.`);
    }
    previous = block;
    const next = blocks[index + 1];
    // A title is followed by its first section, and a Word file gives both the same level.
    const isTitle = index === 0 && next !== undefined && !title;
    if (!isTitle && (!next || (next.type === "heading" && next.level <= block.level)))
      add("empty_section", "The section is empty.");
  });
  return findings;
}

function emptyItems({ blocks }: Document): Finding[] {
  let where = "The start";
  return [...walkBlocks(blocks)].flatMap((block) => {
    where = placeOf(block) ?? where;
    const empty =
      block.type === "list" ? [...block.items.entries()].filter(([, item]) => !item.blocks.some(isContent)) : [];
    return empty.map(
      ([index]): Finding => ({ kind: "empty_item", where, message: `Item ${index + 1} of a list has no text.` }),
    );
  });
}

/** What the document model does not show, by the root of a file's main part. */
const REVIEWS = { document: () => import("../docx/review.js"), presentation: () => import("../pptx/review.js") };

async function ownFindings(data: Uint8Array): Promise<Finding[]> {
  const zip = Buffer.from(data.subarray(0, 4)).toString("latin1") === "PK\x03\x04" ? await openZip(data) : undefined;
  const main = zip && (await mainPartName(zip));
  const load = Object.entries(REVIEWS).find(([name]) => main?.includes(name))?.[1];
  return zip && main && load ? (await load()).reviewFile(zip, main) : [];
}

/** Finds leftover placeholders, empty sections and items, headings that skip a level, and formula errors. */
export function reviewText(document: Document): Finding[] {
  if (document.blocks.length === 0)
    return [{ kind: "empty_section", where: "The start", message: "The document is empty." }];
  return [...placeholders(document), ...structure(document), ...emptyItems(document), ...formulaErrors(document)];
}

export async function reviewFile(data: Uint8Array, options: ReadOptions): Promise<Finding[]> {
  const document = withMarkdownRead(await readDocument(data, { ...options, formulas: true }));
  const slides = new Set(document.blocks.flatMap((block) => (block.type === "slide" ? block.number : [])));
  const overflows = (slides.size > 0 ? await findOverflows(data) : []).filter(({ slide }) => slides.has(slide));
  const own = await ownFindings(data);
  const tooLong = overflows.map(
    ({ slide, text, ratio }): Finding => ({
      kind: "overflow",
      where: `Slide ${slide}`,
      message: `"${text}" overflows: it needs about ${ratio.toFixed(1)} times its room. Shorten it, or split the slide.`,
    }),
  );
  return [
    ...reviewText(document),
    ...own.filter(({ where }) => slides.size === 0 || slides.has(Number(where.slice("Slide ".length)))),
    ...tooLong,
  ];
}
