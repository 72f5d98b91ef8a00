import type { Block, BlockOf, Sheet, Slide } from "../../model/block.js";
import { textTable } from "../../model/build.js";
import type { Document } from "../../model/document.js";
import { cellText, inlineText } from "../../model/inspect.js";
import { blocksText } from "../../render/text.js";

/** A heading with what follows it, up to the next slide. */
interface Group {
  heading?: BlockOf<"heading">;
  blocks: Block[];
  notes: string[];
  /** A `---` began it. */
  isRuled?: boolean;
}

const BREAK: Block = { type: "page_break" };
const NOTES_LEAD = /^(?:(?:speaker )?notes|speaker note|(?:발표자 )?노트)\s*[:：]\s*/i;
/** More than this under a heading is content, not a subtitle. */
const [MAX_SUBTITLE_LINES, MAX_SUBTITLE_CHARS] = [3, 160];

const titleOf = ({ heading }: Group): string | undefined =>
  heading && [heading.number, inlineText(heading.content)].filter(Boolean).join(" ");

/** A document as slides. Those that it has already are kept, and other content is divided at its headings. */
export function slidesOf(document: Document, opensDeck = true): Slide[] {
  const blocks = document.blocks.flatMap((block) => (block.type === "page" ? [...block.blocks, BREAK] : block));
  const slides: Slide[] = [];
  let loose: Block[] = [];
  const flush = (): void => {
    slides.push(...fromGroups(groupsOf(loose), opensDeck && slides.length === 0 ? document : undefined));
    loose = [];
  };
  for (const block of blocks) {
    if (block.type !== "slide" && block.type !== "sheet") loose.push(block);
    else {
      if (loose.length > 0) flush();
      slides.push(block.type === "slide" ? block : fromSheet(block));
    }
  }
  if (loose.length > 0 || slides.length === 0) flush();
  return slides;
}

function fromSheet({ name, rows, blocks, hidden }: Sheet): Slide {
  const texts = rows.filter((row) => !row.hidden).map(({ cells }) => Array.from(cells, cellText));
  return { type: "slide", title: name, hidden, blocks: [textTable(texts), ...blocks] };
}

/** `#` and `##` begin a slide. A deeper heading does so only where it is not a subheading of content. */
function groupsOf(blocks: Block[]): Group[] {
  const groups: Group[] = [{ blocks: [], notes: [] }];
  const hasRules = blocks.some(({ type }) => type === "divider");
  for (const block of blocks) {
    const current = groups.at(-1) as Group;
    if (block.type === "divider" || block.type === "page_break") groups.push({ blocks: [], notes: [], isRuled: true });
    else if (block.type === "heading" && beginsSlide(block.level, current, hasRules)) {
      if (isEmpty(current)) current.heading = block;
      else groups.push({ heading: block, blocks: [], notes: [] });
    } else if (block.type === "note") {
      const label = block.kind.endsWith("note") ? `[${block.label}] ` : "";
      if (block.kind !== "header" && block.kind !== "footer") current.notes.push(label + blocksText(block.blocks));
    } else if (block.type === "paragraph" && NOTES_LEAD.test(inlineText(block.content))) {
      current.notes.push(inlineText(block.content).replace(NOTES_LEAD, ""));
    } else current.blocks.push(block);
  }
  return groups.filter((group) => !isEmpty(group));
}

const isEmpty = ({ heading, blocks, notes }: Group): boolean => !heading && blocks.length + notes.length === 0;

function beginsSlide(level: number, current: Group, hasRules: boolean): boolean {
  if (level <= Math.max(current.heading?.level ?? 6, 2)) return true;
  // Where rules part the slides, a heading between two of them belongs to one slide.
  return !hasRules && current.blocks.length === 0;
}

function subtitleOf({ blocks }: Group): string | undefined {
  const text = blocksText(blocks);
  const isProse = blocks.every(({ type }) => type === "paragraph" || type === "heading");
  return isProse && blocks.length <= MAX_SUBTITLE_LINES && text.length <= MAX_SUBTITLE_CHARS ? text : undefined;
}

/** `front` is given for the groups that open the deck. */
function fromGroups(groups: Group[], front: Document | undefined): Slide[] {
  const slides: Slide[] = front ? opening(groups, front) : [];
  let title: string | undefined;
  for (const [index, group] of groups.entries()) {
    title = titleOf(group) ?? title;
    const notes = group.notes.join("\n") || undefined;
    const subtitle = subtitleOf(group);
    const leadsOthers = group.heading?.level === 1 && (groups[index + 1]?.heading?.level ?? 0) > 1;
    const isSection = group.heading && (subtitle === "" || (subtitle !== undefined && leadsOthers));
    slides.push({
      type: "slide",
      title,
      notes,
      ...(isSection ? { layout: "section", subtitle, blocks: [] } : { blocks: group.blocks }),
    });
  }
  return slides;
}

/** The title slide, if there is one. It takes the groups that it uses. */
function opening(groups: Group[], { title, subtitle, author, date }: Document): Slide[] {
  const [first, second, third] = groups;
  const heading = first?.heading?.level === 1 ? titleOf(first) : undefined;
  const isTitle = first && heading !== undefined && (title === undefined || title === heading);
  const isLone = !groups.slice(1).some((group) => group.heading?.level === 1) && second?.heading;
  const below = isTitle ? subtitleOf(first) : undefined;
  if (!title && below === undefined && !(isTitle && isLone)) return [];

  const used = isTitle && below !== undefined ? groups.splice(0, 1) : [];
  const subheading = below === "" && second && isSubheading(second, third) ? groups.splice(0, 1) : [];
  const byline = [author, date].filter(Boolean).join("  ·  ");
  const lines = [subtitle, below, ...subheading.flatMap((group) => [titleOf(group), subtitleOf(group)]), byline];
  const notes = [...used, ...subheading].flatMap((group) => group.notes).join("\n") || undefined;
  return [
    {
      type: "slide",
      layout: "title",
      title: title ?? heading,
      subtitle: lines.filter(Boolean).join("\n"),
      notes,
      blocks: [],
    },
  ];
}

/** Does a group right under the deck's title only add to it? It does if it has no content, and leads no slides. */
function isSubheading(group: Group, next: Group | undefined): boolean {
  const level = group.heading?.level ?? 1;
  if (level === 1 || group.isRuled) return false;
  return next?.isRuled
    ? subtitleOf(group) === "" || level > 2
    : subtitleOf(group) === "" && (next?.heading?.level ?? 0) <= level;
}
