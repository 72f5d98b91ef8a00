import { documentError } from "../document-error.js";
import type { Block } from "../model/block.js";
import { headingOf } from "../read/section.js";
import type { Source } from "../read/source.js";
import { slideLabel } from "../render/labels.js";
import { markdownRenderer } from "../render/markdown.js";

/** Kept free for the line that says how to go on. */
const FOOTER_CHARS = 160;
/** The share of a piece that its outline, or a repeated table head, may take. */
const PREFACE_SHARE = 0.25;

export interface Piece {
  text: string;
  /** Where the next piece starts, if there is one. */
  next?: number;
}

/** A stretch of a document's Markdown, and what was learnt on the way to it. */
interface Stretch {
  text: string;
  /** The lines that name the columns of the table in which the stretch starts. */
  tableHead: string;
  outline: string[];
  /** The length of the Markdown so far, which is all of it if `isComplete`. */
  length: number;
  isComplete: boolean;
}

/** At most about `maxChars` of a document as Markdown, from a character offset. */
export async function readPiece(source: Source, offset: number, maxChars: number): Promise<Piece> {
  const stretch = await render(source, offset, maxChars);
  if (offset > 0 && offset >= stretch.length) {
    throw documentError("not_found", `The document ends at offset ${stretch.length}. Use a smaller offset.`);
  }
  const notes = [...source.warnings].map((warning) => `[${warning}]`).join("\n");
  const join = (...parts: string[]): string => parts.filter(Boolean).join("\n\n");
  const prefaceChars = maxChars * PREFACE_SHARE;
  const head = stretch.text.startsWith("|") && stretch.tableHead.length <= prefaceChars ? stretch.tableHead : "";
  if (head.length + stretch.text.length <= maxChars) {
    return {
      text: join(
        (head + stretch.text).trim() || "[The document has no text.]",
        notes,
        offset > 0 ? "[End of the document.]" : "",
      ),
    };
  }

  const outline = offset === 0 ? outlineText((await source.outline?.()) ?? stretch.outline, prefaceChars) : "";
  const room = maxChars - outline.length - head.length - notes.length - FOOTER_CHARS;
  const body = cut(stretch.text, Math.max(room, Math.ceil(maxChars / 4)));
  const next = offset + body.length;
  const total = stretch.isComplete ? ` of ${stretch.length}` : "";
  const footer = `[Characters ${offset}-${next}${total}. For more, call document_read again with offset ${next} and the other arguments unchanged.]`;
  return { text: join(outline, (head + body).trim(), notes, footer), next };
}

async function render(source: Source, offset: number, maxChars: number): Promise<Stretch> {
  const stretch: Stretch = { text: "", tableHead: "", outline: [], length: 0, isComplete: false };
  const markdownOf = markdownRenderer();
  const tables = tableTracker();
  const end = offset + maxChars + 1;
  for await (const block of source.blocks) {
    const start = stretch.length;
    // A reader with an outline of its own is one that streams, so stopping early saves the rest of the work.
    if (start >= end && source.outline) return stretch;
    const markdown = start === 0 ? markdownOf(block).trimStart() : markdownOf(block);
    stretch.length += markdown.length;
    stretch.text += markdown.slice(Math.max(offset - start, 0), Math.max(end - start, 0));
    if (start < offset) stretch.tableHead = tables(markdown.slice(0, offset - start), block);
    const entry = outlineEntry(block, start === 0 ? 0 : start + markdown.length - markdown.trimStart().length);
    if (entry) stretch.outline.push(entry);
  }
  return { ...stretch, isComplete: true };
}

function outlineEntry(block: Block, offset: number): string | undefined {
  if (block.type === "slide") return slideLabel(block).replace(/\s+/g, " ");
  const heading = headingOf(block);
  return heading && `${"  ".repeat(heading.level - 1)}${heading.title} (offset ${offset})`;
}

/** Follows Markdown as it goes by, and tells the first lines of the table that is open at its end. */
function tableTracker(): (markdown: string, block: Block) => string {
  let head: string[] = [];
  return (markdown, block) => {
    // Over a sheet stand only letters, and its first row is what names the columns.
    const size = block.type === "sheet" && !block.bare ? 3 : 2;
    for (const [line] of markdown.matchAll(/^.+|\n(?=\n)/gm)) {
      if (!line.startsWith("|")) head = [];
      else if (head.length < size) head.push(line);
    }
    return head.length > 1 && markdown.endsWith("|\n") ? `${head.join("\n")}\n` : "";
  };
}

/** Drops the deepest entries first, so that the outline still reaches the end of the document. */
function outlineText(entries: readonly string[], maxChars: number): string {
  const depthOf = (entry: string): number => entry.length - entry.trimStart().length;
  const lines = (kept: readonly string[]): string => kept.map((entry) => entry.replace(/^ */, "$&- ")).join("\n");
  let kept = entries;
  while (lines(kept).length > maxChars) {
    const deepest = kept.reduce((most, entry) => Math.max(most, depthOf(entry)), 0);
    const shallower = kept.filter((entry) => depthOf(entry) < deepest);
    kept = shallower.length > 1 ? shallower : kept.slice(0, Math.floor(kept.length * 0.9));
  }
  if (kept.length === 0) return "";
  return `Outline${kept.length < entries.length ? ` (${kept.length} of ${entries.length} entries)` : ""}:\n${lines(kept)}\n\n---`;
}

/** Ends after a line, or failing that after a word, and never inside a character. */
function cut(text: string, maxChars: number): string {
  const ends = ["\n", " "].map((gap) => text.lastIndexOf(gap, maxChars - 1) + 1);
  const end = ends.find((at) => at > maxChars / 4) ?? maxChars;
  return text.slice(0, /[\ud800-\udbff]/.test(text.charAt(end - 1)) ? end + 1 : end);
}
