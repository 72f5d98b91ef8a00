import { errorMessage } from "@keelson/core";
import { type DocumentError, damaged, documentError, isDocumentError } from "../document-error.js";

const COMPOUND_FILE = "d0cf11e0a1b11ae1";
const IMAGE = /^(89504e47|ffd8ff|47494638|49492a00|4d4d002a|52494646.{8}57454250)/;
/** The document-security products that Korean companies use put their name at the start of each file. */
const DRM = /^(SCDSA|<## NASCA DRM|.{0,4}DRMONE|<DOCUMENT SAFER)/s;
/** It holds only the name of the user who has the document open. */
const OWNER_FILE = /(?:^|[\\/])~\$[^\\/]+$/;
const OWNER_FILE_BYTES = 512;

const unsupported = (kind: string, saveAs: string): DocumentError =>
  documentError("unsupported", `The file is ${kind}, which is not supported. Open it and save it as ${saveAs}.`);

const protectedByDrm = (): DocumentError =>
  documentError("locked", "The file is encrypted by rights management (DRM). Ask the user for an unprotected copy.");

/** Why a file cannot be read, if its name or its first bytes tell. */
export function refusalFor(data: Buffer, name: string | undefined): DocumentError | undefined {
  if (OWNER_FILE.test(name ?? "") && data.length <= OWNER_FILE_BYTES) {
    return documentError(
      "unsupported",
      'The file is the marker that Office keeps beside an open document. Read the one whose name has no "~$".',
    );
  }
  const [hex, start] = [data.toString("hex", 0, 12), data.toString("latin1", 0, 32)];
  if (hex.startsWith(COMPOUND_FILE) && data.includes("DRMEncrypted", 0, "utf16le")) return protectedByDrm();
  if (DRM.test(start)) return protectedByDrm();
  if (IMAGE.test(hex))
    return documentError("unsupported", "The file is an image, not a document. See it with file_read.");
  return undefined;
}

/** Why a zip with these parts cannot be read. */
export function refusalForZip(names: readonly string[]): DocumentError {
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  if (has(/\.iwa$/)) return unsupported("from Pages, Numbers or Keynote", ".docx, .xlsx or .pptx");
  if (has(/^(word|xl|ppt|Contents)\//)) return damaged("its main part is missing");
  return documentError(
    "unsupported",
    "The file is a zip archive, not a document. Unpack it, and read the files inside.",
  );
}

/** What a parser trips over is damage to the file. Readers load on first use, and one that is missing is not. */
export function explained(error: unknown): Error {
  if (isDocumentError(error)) return error;
  if (error instanceof Error && "code" in error && String(error.code).endsWith("MODULE_NOT_FOUND")) {
    const advice = "The file is not at fault. Restart the program if it was just updated, or install it again.";
    return new Error(`A reader could not be loaded (${error.message}). ${advice}`, { cause: error });
  }
  return damaged(errorMessage(error), error);
}
