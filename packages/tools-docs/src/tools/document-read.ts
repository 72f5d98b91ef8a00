import { type ContentPart, defineTool, type Tool, type ToolContext, type ToolOutput } from "@keelson/core";
import { hashOf } from "@keelson/node";
import { z } from "zod";
import { openSource } from "../formats/read-document.js";
import type { DocumentToolOptions } from "../options.js";
import { loadFile } from "./load-file.js";
import { readPiece } from "./piece.js";

const PIECE_CHARS = { least: 4000, most: 40_000 };

const nameOrNumber = z.union([z.string(), z.int()]).optional();

const input = z.object({
  path: z.string(),
  offset: z.int().min(0).optional().describe("Where the last piece said to go on"),
  max_chars: z.int().min(1).optional(),
  pages: nameOrNumber.describe('PDF pages or slides, such as "1-3,7"'),
  sheet: nameOrNumber,
  section: z.string().optional().describe("A heading"),
  formulas: z.boolean().optional().describe("Show cell formulas"),
  ids: z.boolean().optional(),
  image: z.boolean().optional().describe("See PDF pages as images"),
  encoding: z.string().optional(),
});

/** A piece takes about a fifth of a small window, at three characters a token, so that it need not be cut later. */
const pieceChars = ({ model }: ToolContext): number =>
  Math.floor(Math.min(PIECE_CHARS.most, Math.max(PIECE_CHARS.least, (model.info.contextWindow ?? Infinity) * 0.6)));

export function documentRead(options: DocumentToolOptions): Tool {
  return defineTool({
    name: "document_read",
    description:
      "Read a DOCX, XLSX, PPTX, PDF, HWPX, CSV, HTML, BibTeX or RIS file as Markdown. A long one comes in pieces.",
    input,
    readOnly: true,
    access: ({ path }) => ({ reads: [path] }),
    async execute({ path, offset = 0, max_chars, image, encoding = options.encoding, ...choice }, context) {
      const data = await loadFile(context.workspace, path);
      const { display } = await context.workspace.locate(path);
      const seen = { [display]: hashOf(data) };
      if (image) return pageImages(data, choice.pages, context);
      const source = await openSource(data, { ...choice, name: path, encoding, signal: context.signal });
      try {
        const { text, next } = await readPiece(source, offset, max_chars ?? pieceChars(context));
        const summary = next === undefined ? `${text.length} characters` : `characters ${offset}-${next}`;
        // Offsets count within what was chosen, so only those of the whole document add up to all of it.
        const isChosen = Boolean(choice.pages || choice.sheet || choice.section);
        const end = next ?? Math.max(offset, text.length);
        const ranges: [number, number][] = isChosen ? [] : [[offset, end]];
        const seenPart = { [display]: { ranges, ...(!isChosen && next === undefined && { length: end }) } };
        return { content: text, details: { summary, seen, seenPart, ...(next !== undefined && { nextOffset: next }) } };
      } finally {
        await source.close?.();
      }
    },
  });
}

async function pageImages(
  data: Uint8Array,
  pages: string | number | undefined,
  { model }: ToolContext,
): Promise<ToolOutput> {
  if (model.info.vision === false) {
    throw new Error("This model cannot see images. Read the text without image. A scan needs OCR first.");
  }
  const { images, total, left } = await (await import("../pdf/read/images.js")).drawPages(data, pages);
  const content = images.flatMap(({ page, png }): ContentPart[] => [
    { type: "text", text: `Page ${page} of ${total}:` },
    { type: "image", mediaType: "image/png", data: Buffer.from(png).toString("base64") },
  ]);
  if (left.length > 0) content.push({ type: "text", text: `[For more, call again with pages from ${left[0]}.]` });
  return { content, details: { summary: `${images.length} of ${total} pages as images` } };
}
