import type { Block } from "../../model/block.js";
import { paragraph } from "../../model/build.js";
import { drawingOf } from "./drawing.js";
import { drawPage } from "./images.js";
import { type LoadedPdf, loadPdf } from "./load.js";
import { findRecogniser, type Recogniser } from "./ocr.js";

/** A scanner's stamp, a page number or a fax header is no longer. */
const MAX_STAMP_CHARS = 200;
/** The share of a page that its scan covers, margins aside. */
const SCAN_SHARE = 0.5;
/** About 260 dots to the inch. */
const OCR_PIXELS = 3000;

export interface Scans {
  /** Is a page with this much text only a picture? */
  isScan(number: number, characters: number): Promise<boolean>;
  /** Undefined if Tesseract is not installed. */
  read(number: number): Promise<Block[] | undefined>;
  close(): Promise<void>;
}

/** Text is read without unpacking any picture, so the file is opened once more for the pages that have little text. */
export function scansOf(data: Uint8Array, signal?: AbortSignal): Scans {
  let loaded: Promise<LoadedPdf> | undefined;
  let recogniser: Promise<Recogniser | undefined> | undefined;
  const withPictures = (): Promise<LoadedPdf> => {
    loaded ??= loadPdf(data, { pictures: true });
    return loaded;
  };
  return {
    async isScan(number, characters) {
      if (characters === 0 || characters > MAX_STAMP_CHARS) return characters === 0;
      const page = await (await withPictures()).file.getPage(number);
      const [{ pictureArea }, { width, height }] = [await drawingOf(page), page.getViewport({ scale: 1 })];
      page.cleanup();
      return pictureArea > SCAN_SHARE * width * height;
    },
    async read(number) {
      recogniser ??= findRecogniser(signal);
      const text = await (await recogniser)?.(await drawPage(await withPictures(), number, OCR_PIXELS));
      return text
        ?.split(/\n\s*\n/)
        .flatMap((part) => (part.trim() ? paragraph(part.trim().replace(/ {3,}/g, "\t")) : []));
    },
    close: async () => (await loaded)?.parser.destroy(),
  };
}
