import { errorMessage } from "@keelson/core";
import { damaged, documentError } from "../../document-error.js";
import type { Block, Page } from "../../model/block.js";
import { pageNumbers } from "../../read/page-range.js";
import { headingOf } from "../../read/section.js";
import type { ReadOptions, Source } from "../../read/source.js";
import { readAnnotations } from "./annotations.js";
import { readBookmarks } from "./bookmarks.js";
import { commonest, type Norm } from "./headings.js";
import { layOut } from "./layout.js";
import { loadPdf, type PdfFile, type PdfPage } from "./load.js";
import { type Span, spansByDirection } from "./spans.js";

/** Without bookmarks, an outline means reading pages. */
const OUTLINED_PAGES = 100;
const SAMPLED_PAGES = 5;
const SCAN_ADVICE = "Run OCR on it, or call document_read with image: true to see the pages.";

export async function openPdf(data: Uint8Array, { pages }: ReadOptions): Promise<Source> {
  const { parser, file } = await loadPdf(data);
  try {
    const numbers = pageNumbers(pages, file.numPages, "page");
    const norm = await normOf(file);
    const warnings = new Set<string>();
    return {
      blocks: readPages(file, numbers, norm, warnings),
      warnings,
      outline: () => outlineOf(file, norm),
      close: () => parser.destroy(),
    };
  } catch (error) {
    await parser.destroy();
    throw error;
  }
}

type FileNorm = Omit<Norm, "font">;

/** The size of the body text comes from pages spread over the file, so it is the same whichever are asked for. */
async function normOf(file: PdfFile): Promise<FileNorm> {
  const bookmarks = await readBookmarks(file);
  const numbers = Array.from({ length: SAMPLED_PAGES }, (_, at) =>
    Math.ceil(((at + 0.5) * file.numPages) / SAMPLED_PAGES),
  );
  const sample = await Promise.allSettled(
    [...new Set(numbers)].map(async (number) => spansOf(await file.getPage(number))),
  );
  const spans = sample.flatMap((page) => (page.status === "fulfilled" ? page.value.flat() : []));
  const deepest = bookmarks.reduce((most, { level }) => Math.max(most, level), 0);
  return { size: commonest(spans, ({ size }) => size) ?? 1, bookmarks, topGuess: deepest + 1 };
}

async function spansOf(page: PdfPage): Promise<Span[][]> {
  return spansByDirection((await page.getTextContent()).items, page.getViewport({ scale: 1 }));
}

/** Pages without text are held back until one with text follows, so that a scan is refused as a whole. */
async function* readPages(
  file: PdfFile,
  numbers: number[],
  norm: FileNorm,
  warnings: Set<string>,
): AsyncGenerator<Page> {
  const held: Page[] = [];
  const failures: string[] = [];
  let hasText = false;
  for (const number of numbers) {
    const blocks = await readPage(file, number, norm).catch((error: unknown) => {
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

async function readPage(file: PdfFile, number: number, norm: FileNorm): Promise<Block[]> {
  const page = await file.getPage(number);
  const { height } = page.getViewport({ scale: 1 });
  const bookmarks = norm.bookmarks.filter((bookmark) => bookmark.page === number);
  const blocks = (await spansOf(page)).flatMap((spans) => layOut(spans, height, { ...norm, bookmarks }));
  const annotations = await page.getAnnotations();
  page.cleanup();
  return [...blocks, ...readAnnotations(annotations, blocks)];
}

async function outlineOf(file: PdfFile, norm: FileNorm): Promise<string[]> {
  const entries = [...norm.bookmarks];
  const searched = entries.length > 0 ? 0 : Math.min(file.numPages, OUTLINED_PAGES);
  for (let page = 1; page <= searched; page++) {
    // A damaged page is reported when its turn comes to be read.
    const blocks = await readPage(file, page, norm).catch(() => []);
    entries.push(...blocks.flatMap((block) => headingOf(block) ?? []).map((heading) => ({ ...heading, page })));
  }
  const top = entries.reduce((least, { level }) => Math.min(least, level), Number.POSITIVE_INFINITY);
  const lines = entries.map(
    ({ title, level, page }) => `${"  ".repeat(level - top)}${title}${page ? ` (page ${page})` : ""}`,
  );
  const reach = searched > 0 && searched < file.numPages ? `, with the headings of the first ${searched}` : "";
  return [`${file.numPages} pages${reach}`, ...lines];
}
