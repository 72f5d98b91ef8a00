import { errorMessage } from "@keelson/core";
import { damaged, documentError } from "../../document-error.js";
import type { Block, Page } from "../../model/block.js";
import { pageNumbers } from "../page-range.js";
import { headingOf } from "../section.js";
import type { ReadOptions, Source } from "../source.js";
import { readAnnotations } from "./annotations.js";
import { type Bookmark, readBookmarks } from "./bookmarks.js";
import { layOut } from "./layout.js";
import { loadPdf, type PdfFile } from "./load.js";
import { spansByDirection } from "./spans.js";

/** Without bookmarks, an outline means reading pages. */
const OUTLINED_PAGES = 100;
const SCAN_ADVICE = "Run OCR on it, or call document_read with image: true to see the pages.";

export async function openPdf(data: Uint8Array, { pages }: ReadOptions): Promise<Source> {
  const { parser, file } = await loadPdf(data);
  try {
    const numbers = pageNumbers(pages, file.numPages, "page");
    const bookmarks = await readBookmarks(file);
    const warnings = new Set<string>();
    return {
      blocks: readPages(file, numbers, bookmarks, warnings),
      warnings,
      outline: () => outlineOf(file, bookmarks),
      close: () => parser.destroy(),
    };
  } catch (error) {
    await parser.destroy();
    throw error;
  }
}

/** Pages without text are held back until one with text follows, so that a scan is refused as a whole. */
async function* readPages(
  file: PdfFile,
  numbers: number[],
  bookmarks: Bookmark[],
  warnings: Set<string>,
): AsyncGenerator<Page> {
  const held: Page[] = [];
  const failures: string[] = [];
  let hasText = false;
  for (const number of numbers) {
    const blocks = await readPage(file, number, bookmarks).catch((error: unknown) => {
      failures.push(errorMessage(error));
      warnings.add(`Page ${number} is damaged, and was not read.`);
      return undefined;
    });
    if (!blocks) continue;
    if (blocks.length > 0) hasText = true;
    else warnings.add(`A page without text is blank or scanned. ${SCAN_ADVICE}`);
    held.push({
      type: "page",
      number,
      blocks: blocks.length > 0 ? blocks : [{ type: "image", alt: "Page without text" }],
    });
    if (hasText) yield* held.splice(0);
  }
  if (hasText) return;
  if (held.length === 0) throw damaged(failures[0] ?? "it has no pages");
  const subject = numbers.length < file.numPages ? "This part of the PDF" : "The PDF";
  throw documentError("scanned", `${subject} has no text: it is scanned, or blank. ${SCAN_ADVICE}`);
}

async function readPage(file: PdfFile, number: number, bookmarks: readonly Bookmark[]): Promise<Block[]> {
  const page = await file.getPage(number);
  const viewport = page.getViewport({ scale: 1 });
  const own = bookmarks.filter((bookmark) => bookmark.page === number);
  const groups = spansByDirection((await page.getTextContent()).items, viewport);
  const blocks = groups.flatMap((spans) => layOut(spans, viewport.height, own));
  const annotations = await page.getAnnotations();
  page.cleanup();
  return [...blocks, ...readAnnotations(annotations, blocks)];
}

async function outlineOf(file: PdfFile, bookmarks: readonly Bookmark[]): Promise<string[]> {
  const entries = [...bookmarks];
  const searched = bookmarks.length > 0 ? 0 : Math.min(file.numPages, OUTLINED_PAGES);
  for (let page = 1; page <= searched; page++) {
    // A damaged page is reported when its turn comes to be read.
    const blocks = await readPage(file, page, []).catch(() => []);
    entries.push(...blocks.flatMap((block) => headingOf(block) ?? []).map((heading) => ({ ...heading, page })));
  }
  const top = entries.reduce((least, { level }) => Math.min(least, level), Number.POSITIVE_INFINITY);
  const lines = entries.map(
    ({ title, level, page }) => `${"  ".repeat(level - top)}${title}${page ? ` (page ${page})` : ""}`,
  );
  const reach = searched > 0 && searched < file.numPages ? `, with the headings of the first ${searched}` : "";
  return [`${file.numPages} pages${reach}`, ...lines];
}
