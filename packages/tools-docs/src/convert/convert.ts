import type { ToolContext } from "@keelson/core";
import { convertWithLibreOffice } from "../formats/libreoffice.js";
import { extensionOf, PRINTABLE } from "../formats/names.js";
import { readDocument } from "../formats/read-document.js";
import { withMarkdownRead } from "../markdown/parse.js";
import { counted } from "../model/counted.js";
import type { Document } from "../model/document.js";
import { cellText } from "../model/inspect.js";
import { imagesOf } from "../report/images.js";
import type { Made } from "../tools/save.js";
import { type Choice, isGiven } from "./choice.js";
import { excerpted, openVisible, printed } from "./real-file.js";
import type { Render } from "./targets.js";
import { visibleDocument } from "./visible.js";

/** The file to convert. */
export interface Original {
  path: string;
  data: Uint8Array;
  encoding: string | undefined;
}

const startsWith = (data: Uint8Array, signature: string): boolean =>
  Buffer.from(data.subarray(0, signature.length)).toString() === signature;

/** Many systems export CSV or HTML under an Office name, so the name alone does not tell. */
const isOffice = ({ path, data }: Original): boolean =>
  /^(doc|dot|xls|xlt|ppt|pot|pps)[xm]$/.test(extensionOf(path)) && startsWith(data, "PK");

/** Takes what is picked from the file itself where the target allows, and otherwise makes it anew from its content. */
export async function convert(
  original: Original,
  [extension, render]: [string, Render],
  choice: Choice,
  context: ToolContext,
): Promise<Made> {
  const { path, data, encoding } = original;
  const { signal } = context;
  const { pages, sheet, section } = choice;
  const file = isOffice(original) ? await openVisible(data, choice) : undefined;
  if (!isGiven(section)) {
    if (file && extension === "pdf") return printed(file, choice, signal);
    const isLaidOut =
      !file &&
      PRINTABLE.includes(extensionOf(path)) &&
      !/x$/.test(extensionOf(path)) &&
      !isGiven(sheet) &&
      !isGiven(pages) &&
      !choice.includeHidden;
    if (extension === "pdf" && isLaidOut)
      return { data: await convertWithLibreOffice(data, extensionOf(path), "pdf", signal) };
    if (extension === "pdf" && startsWith(data, "%PDF-")) {
      return { data: isGiven(pages) ? await (await import("../pdf/pages.js")).pagesOfPdf(data, pages) : data };
    }
    const isPicked = (extension === "pptx" && isGiven(pages)) || (extension === "xlsx" && isGiven(sheet));
    if (file && isPicked && extensionOf(path) === extension) return excerpted(file, choice);
  }

  const source = file && file.format !== "xlsx" ? await file.save() : data;
  const read = await readDocument(source, { name: path, pages, sheet, section, encoding, scans: "ocr", signal });
  if (file?.format === "pptx" && isGiven(section) && ["pdf", "pptx"].includes(extension)) {
    const numbers = read.blocks.flatMap((block) => (block.type === "slide" ? (block.number ?? []) : []));
    return convert(original, [extension, render], { ...choice, section: undefined, pages: numbers.join() }, context);
  }
  const document = withMarkdownRead(visibleDocument(read, choice));
  const made = await render(document, context, path);
  const warnings = [
    document.warnings,
    made.warnings,
    lostPictures(document),
    extension === "md" ? [] : struckCells(document),
    extension === "csv" ? sharedCsvWarning(document) : [],
  ];
  return { ...made, warnings: warnings.flatMap((some) => some ?? []) };
}

function struckCells({ blocks }: Document): string[] {
  const cells = blocks.flatMap((block) => (block.type === "sheet" ? block.rows.flatMap((row) => row.cells) : []));
  const struck = cells.filter((cell) => typeof cell === "object" && cell?.runs?.every(({ strike }) => strike));
  const examples = struck.slice(0, 5).map(cellText).join(", ");
  return struck.length > 0
    ? [`The source strikes out ${counted(struck.length, "cell")} (${examples}), which this file does not show.`]
    : [];
}

/** A reader gives a picture's description, and not the picture. */
function lostPictures(document: Document): string[] {
  const count = imagesOf(document).filter(({ src }) => !src).length;
  return count > 0 ? [`Left out: ${counted(count, "picture")}. A whole file keeps its pictures as a PDF.`] : [];
}

function sharedCsvWarning({ blocks }: Document): string[] {
  const names = blocks.flatMap((block) => (block.type === "sheet" && block.rows.length > 0 ? [block.name] : []));
  if (names.length < 2) return [];
  return [`The sheets ${names.join(", ")} follow one another in the file. Set sheet to convert only one.`];
}
