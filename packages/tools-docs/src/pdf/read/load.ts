import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PasswordException, PDFParse } from "pdf-parse";
import { locked } from "../../document-error.js";

/** The part of pdf.js that is used here. pdf-parse loads the file, but its own text has lost all positions. */
export interface PdfFile {
  numPages: number;
  getPage(number: number): Promise<PdfPage>;
  getOutline(): Promise<OutlineItem[] | null>;
  getDestination(name: string): Promise<unknown[] | null>;
  getPageIndex(reference: unknown): Promise<number>;
}

export interface OutlineItem {
  title: string;
  dest: string | unknown[] | null;
  items: OutlineItem[];
}

export interface PdfPage {
  getViewport(options: { scale: number }): Viewport;
  getTextContent(): Promise<{ items: TextItem[] }>;
  getAnnotations(): Promise<Annotation[]>;
  getOperatorList(options: { annotationMode: number }): Promise<{ fnArray: number[]; argsArray: (unknown[] | null)[] }>;
  cleanup(): void;
}

export interface Viewport {
  width: number;
  height: number;
  convertToViewportPoint(x: number, y: number): [number, number];
}

export interface TextItem {
  str: string;
  dir: string;
  transform: [number, number, number, number, number, number];
  width: number;
  height: number;
  fontName: string;
}

export interface Annotation {
  subtype: string;
  url?: string;
  quadPoints?: Float32Array | null;
  pushButton?: boolean;
  contentsObj?: { str: string };
  titleObj?: { str: string };
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: string | string[] | null;
}

/** A folder of pdf.js's data. It wants a forward slash at the end, on Windows too. */
function dataFolder(name: string): string {
  const fromPdfParse = createRequire(createRequire(import.meta.url).resolve("pdf-parse"));
  return `${join(dirname(fromPdfParse.resolve("pdfjs-dist/package.json")), name)}/`;
}

export interface LoadedPdf {
  parser: PDFParse;
  file: PdfFile;
}

const MAX_PIXELS = 200_000_000;

/** The caller must destroy the parser. Without `pictures`, none is unpacked, which is much faster. */
export async function loadPdf(data: Uint8Array, { pictures = false } = {}): Promise<LoadedPdf> {
  const parser = new PDFParse({
    // pdf.js takes over the buffer that it is given, so it gets a copy.
    data: new Uint8Array(data),
    // Without the character maps, CJK text in fonts that are not embedded comes back empty.
    cMapUrl: dataFolder("cmaps"),
    cMapPacked: true,
    standardFontDataUrl: dataFolder("standard_fonts"),
    wasmUrl: dataFolder("wasm"),
    isEvalSupported: false,
    maxImageSize: pictures ? MAX_PIXELS : 1,
  });
  try {
    return { parser, file: await (parser as unknown as { load(): Promise<PdfFile> }).load() };
  } catch (error) {
    throw error instanceof PasswordException ? locked() : error;
  }
}
