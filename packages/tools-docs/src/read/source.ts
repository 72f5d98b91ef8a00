import type { Block } from "../model/block.js";

/** What to read of a file, and how. */
export interface ReadOptions {
  /** The file's name. Its extension tells the text formats apart; all others are known by their content. */
  name?: string;
  /** Pages of a PDF or slides of a deck, such as `2`, `1-3,7` or `10-`. */
  pages?: string | number;
  /** One sheet of a workbook, by its name or by its position from 1. */
  sheet?: string | number;
  /** A heading. Only it and what stands under it are read. */
  section?: string;
  /** An e-mail's attachment, by its name or its number from 1, to read in place of the mail. */
  attachment?: string | number;
  /** What to do with a scanned page: read it with Tesseract if that is installed, or only list it in `scans`. */
  scans?: "ocr" | "list";
  /** Give each cell's formula beside its result. */
  formulas?: boolean;
  /** Shows the id of each paragraph and table row of a DOCX or HWPX file, by which an edit can name it. */
  ids?: boolean;
  /** The encoding of a text file that is not Unicode, such as `cp949`. By default it is guessed. */
  encoding?: string;
  signal?: AbortSignal;
}

export interface Attachment {
  name: string;
  data: Uint8Array;
}

/** An opened file. */
export interface Source {
  /** They can be read once. A long sheet comes as several blocks of one name, each with a band of its rows. */
  blocks: Iterable<Block> | AsyncIterable<Block>;
  /** It may grow while the blocks are read. */
  warnings: Set<string>;
  /** A line for each part, from readers that can tell without reading everything. */
  outline?(): Promise<string[]>;
  attachments?: Attachment[];
  /** The scanned pages that have come up so far, and were not read. */
  scans?: number[];
  close?(): Promise<void>;
}

/** Small enough that the first rows come at once, and fixed, so that an offset means the same in every call. */
export const BAND_ROWS = 500;
