/** A finished Office file. */
export interface OfficeFile {
  data: Uint8Array;
  /** A few words on what it holds or what changed, such as "8 slides". */
  summary: string;
  /** What came out differently from what was asked. */
  warnings: string[];
}

/** A file after `editDocument`. */
export interface EditedFile extends OfficeFile {
  /** The changed places as they now read, one line each. */
  changes: string[];
}
