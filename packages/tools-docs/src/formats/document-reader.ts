import type { Grid } from "@keelson/tables";
import type { DocumentToolOptions } from "../options.js";
import type { ReadOptions } from "../read/source.js";
import { isDocumentName } from "./formats.js";
import { readDocument } from "./read-document.js";

/** Opens documents for the tools of other packages. Pass it as `documents` to `fileTools` and `utilityTools`. */
export interface DocumentReader {
  /** Is a file of this name a document, which cannot be read as plain text? */
  reads(name: string): boolean;
  /** Its visible sheets and tables, or the one sheet that is asked for. */
  grids(data: Uint8Array, options: Pick<ReadOptions, "name" | "sheet" | "signal">): Promise<Grid[]>;
}

export function documentReader({ encoding }: DocumentToolOptions = {}): DocumentReader {
  return {
    reads: isDocumentName,
    async grids(data, options) {
      const { blocks } = await readDocument(data, { ...options, encoding, formulas: true });
      return (await import("../render/grids.js")).gridsOf(blocks);
    },
  };
}
