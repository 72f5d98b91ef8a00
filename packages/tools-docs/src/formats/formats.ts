import { extname } from "node:path";
import { damaged, documentError, tooLarge } from "../document-error.js";
import { LIMITS, megabytes } from "../limits.js";
import type { Zip } from "../ooxml/zip.js";
import type { ReadOptions, Source } from "../read/source.js";
import { refusalFor, refusalForZip } from "./unreadable.js";

/** A file whose format is known. Its reader is loaded when it is opened. */
interface Recognised {
  format: FormatName;
  open(): Promise<Source> | Source;
}

interface Format {
  label: string;
  extensions: string[];
  /** The option that picks a part of it. */
  pickedBy?: "pages" | "sheet";
}

const FORMATS = {
  docx: { label: "a Word document", extensions: ["docx", "docm", "dotx", "dotm"] },
  xlsx: { label: "an Excel workbook", extensions: ["xlsx", "xlsm", "xltx", "xltm"], pickedBy: "sheet" },
  pptx: { label: "a PowerPoint deck", extensions: ["pptx", "pptm", "ppsx", "ppsm", "potx"], pickedBy: "pages" },
  pdf: { label: "a PDF", extensions: ["pdf"], pickedBy: "pages" },
  hwpx: { label: "an HWPX document", extensions: ["hwpx"] },
  html: { label: "HTML", extensions: ["html", "htm", "xhtml"] },
  csv: { label: "CSV", extensions: ["csv", "tsv", "tab"] },
  bibtex: { label: "BibTeX", extensions: ["bib", "bibtex"] },
  ris: { label: "RIS", extensions: ["ris"] },
  text: { label: "plain text", extensions: [] },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

/** Names that promise a binary format. A file that has one and holds text is misnamed. */
const BINARY_EXTENSION = /^(pdf|do[ct][xm]?|xl[st][xmb]?|p(?:pt|ps|ot)[xm]?|hwpx?)$/;

export const extensionOf = (name: string | undefined): string =>
  extname(name ?? "")
    .slice(1)
    .toLowerCase();

/** Does the name promise a document, which cannot be read as plain text? */
export const isDocumentName = (name: string): boolean => BINARY_EXTENSION.test(extensionOf(name));

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw tooLarge(`it is larger than ${megabytes(LIMITS.fileBytes)}`);
}

/** Opens a file by what it holds, whatever its name says. */
export async function openFormat(data: Uint8Array, options: ReadOptions): Promise<Source> {
  checkFileSize(data.length);
  const extension = extensionOf(options.name);
  const { format, open } = await recognise(Buffer.from(data.buffer, data.byteOffset, data.length), extension, options);
  const source = await open();
  const { label, extensions, pickedBy }: Format = FORMATS[format];
  const isText = !BINARY_EXTENSION.test(extensions[0] ?? "");
  if (extension && !extensions.includes(extension) && (!isText || BINARY_EXTENSION.test(extension))) {
    const advice = `Rename it to .${extensions[0] ?? "txt"}, or get another copy if that is not what you expected.`;
    source.warnings.add(
      `The file is misnamed: it is not a .${extension} file but ${label}, and was read as such. ${advice}`,
    );
  }
  for (const option of ["pages", "sheet"] as const) {
    if (options[option] && option !== pickedBy)
      source.warnings.add(`"${option}" was ignored, since ${label} has none.`);
  }
  return source;
}

async function recognise(data: Buffer, extension: string, options: ReadOptions): Promise<Recognised> {
  if (data.length === 0 && BINARY_EXTENSION.test(extension)) throw damaged("it is empty");
  const start = data.toString("latin1", 0, 1024);
  if (start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06")) {
    return recogniseZip(await (await import("../ooxml/zip.js")).openZip(data, options.signal), options);
  }
  // Readers of PDF allow other bytes before the signature, and some programs write them.
  if (start.startsWith("%PDF-") || (extension === "pdf" && start.includes("%PDF-"))) {
    return { format: "pdf", open: async () => (await import("../pdf/read/pdf.js")).openPdf(data, options) };
  }
  const refusal = refusalFor(data, options.name);
  if (refusal) throw refusal;

  const decoded = await (await import("../text/decode.js")).decodeText(data, options.encoding);
  if (decoded) {
    const { textFormat, openText } = await import("../text/text.js");
    const named = Object.entries<Format>(FORMATS).find(([, { extensions }]) => extensions.includes(extension));
    const format = textFormat(decoded.text, named?.[0], extension);
    return { format, open: () => openText(format, decoded, extension) };
  }
  if (BINARY_EXTENSION.test(extension)) throw damaged(`it is not a .${extension} file inside, and may be encrypted`);
  throw documentError("unsupported", "The file is binary, in no known format. Ask for it as PDF, DOCX, XLSX or CSV.");
}

async function recogniseZip(zip: Zip, options: ReadOptions): Promise<Recognised> {
  const shown = options.ids ? (await import("../ooxml/ids.js")).withIds(zip) : zip;
  if (zip.has("Contents/section0.xml")) {
    return { format: "hwpx", open: async () => (await import("../hwpx/read/hwpx.js")).openHwpx(shown) };
  }
  const main = (await (await import("../ooxml/relationships.js")).mainPartName(zip)) ?? "";
  let root: string | undefined;
  if (main && !main.endsWith(".bin")) {
    await zip.peek(main, (name) => {
      root ??= name;
    });
  }
  switch (root) {
    case "document":
      return { format: "docx", open: async () => (await import("../docx/read/docx.js")).openDocx(shown, main) };
    case "workbook":
      return { format: "xlsx", open: async () => (await import("../xlsx/read/xlsx.js")).openXlsx(zip, main, options) };
    case "presentation":
      return { format: "pptx", open: async () => (await import("../pptx/read/pptx.js")).openPptx(zip, main, options) };
    default:
      throw refusalForZip(zip.names);
  }
}
