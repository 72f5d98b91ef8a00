import { errorMessage } from "@keelson/core";
import { damaged, documentError } from "../../document-error.js";
import type { Block, Page } from "../../model/block.js";
import { pageNumbers } from "../../read/page-range.js";
import { headingOf } from "../../read/section.js";
import type { ReadOptions, Source } from "../../read/source.js";
import { blocksText } from "../../render/text.js";
import { readAnnotations } from "./annotations.js";
import { readBookmarks } from "./bookmarks.js";
import { withLigatures } from "./direction.js";
import { drawingOf } from "./drawing.js";
import { commonest, type Norm } from "./headings.js";
import { layOut } from "./layout.js";
import { loadPdf, type PdfFile, type PdfPage } from "./load.js";
import { applyMarks, withStrikes } from "./marks.js";
import { type Scans, scansOf } from "./scans.js";
import { type Span, spansByDirection } from "./spans.js";

/** Without bookmarks, an outline means reading pages. */
const OUTLINED_PAGES = 100;
const SAMPLED_PAGES = 5;
const SCAN_ADVICE = "Call document_read with image: true to see the pages, or install Tesseract for OCR.";

export async function openPdf(data: Uint8Array, options: ReadOptions): Promise<Source> {
  const { parser, file } = await loadPdf(data);
  try {
    const numbers = pageNumbers(options.pages, file.numPages, "page");
    const norm = await normOf(file);
    const scans = scansOf(data, options.signal);
    const findings: Findings = { warnings: new Set(), scans: [] };
    return {
      ...findings,
      blocks: readPages({ file, norm, scans, options }, numbers, findings),
      outline: () => outlineOf(file, norm),
      close: async () => void (await Promise.all([parser.destroy(), scans.close()])),
    };
  } catch (error) {
    await parser.destroy();
    throw error;
  }
}

type FileNorm = Omit<Norm, "font">;
type Findings = Required<Pick<Source, "warnings" | "scans">>;

interface Opened {
  file: PdfFile;
  norm: FileNorm;
  scans: Scans;
  options: ReadOptions;
}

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

/** Scanned pages are held back until one with text follows, so that a scan is refused as a whole. */
async function* readPages(
  { file, norm, scans, options }: Opened,
  numbers: number[],
  source: Findings,
): AsyncGenerator<Page> {
  const held: Page[] = [];
  const failures: string[] = [];
  let hasText = options.scans === "list";
  for (const number of numbers) {
    const blocks = await readPage(file, number, norm).catch((error: unknown) => {
      failures.push(errorMessage(error));
      source.warnings.add(`Page ${number} is damaged, and was not read.`);
      return undefined;
    });
    if (!blocks) continue;
    const isScan = await scans.isScan(number, blocksText(blocks).length);
    const recognised = isScan && options.scans === "ocr" ? await scans.read(number) : undefined;
    if (recognised?.length) {
      source.warnings.add("Scanned pages were read by OCR, which can mistake letters and figures.");
      const stamp = blocksText(recognised).includes(blocksText(blocks)) ? [] : blocks;
      held.push({ type: "page", number, blocks: [...recognised, ...stamp] });
    } else if (isScan) {
      source.scans.push(number);
      if (options.scans !== "list") source.warnings.add(`A page that is only a picture was not read. ${SCAN_ADVICE}`);
      const alt = blocks.length > 0 ? "Scanned page or picture" : "Page without text";
      held.push({ type: "page", number, blocks: [{ type: "image", alt }, ...blocks] });
    } else held.push({ type: "page", number, blocks });
    hasText ||= blocks.length > 0 || Boolean(recognised?.length);
    if (hasText) yield* held.splice(0);
  }
  if (failures.length === numbers.length) throw damaged(failures[0] ?? "it has no pages");
  if (hasText) return;
  const subject = numbers.length < file.numPages ? "This part of the PDF" : "The PDF";
  throw documentError("scanned", `${subject} has no text: it is scanned, or blank. ${SCAN_ADVICE}`);
}

async function readPage(file: PdfFile, number: number, norm: FileNorm): Promise<Block[]> {
  const page = await file.getPage(number);
  const viewport = page.getViewport({ scale: 1 });
  const bookmarks = norm.bookmarks.filter((bookmark) => bookmark.page === number);
  const [{ items }, annotations, drawing] = [
    await page.getTextContent(),
    await page.getAnnotations(),
    await drawingOf(page),
  ];
  page.cleanup();
  const directions = spansByDirection(withStrikes(withLigatures(items, drawing.words), drawing, annotations), viewport);
  const blocks = directions.flatMap((spans) => layOut(spans, viewport.height, { ...norm, bookmarks }));
  applyMarks(blocks);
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
