const MB = 1024 * 1024;

/** Past any of these, a file is refused. */
export const LIMITS = {
  fileBytes: 256 * MB,
  /** An e-mail, or a file in one of the older binary formats. Each is held in memory whole. */
  binaryBytes: 100 * MB,
  /** All parts of a zip together, as it declares them. Unpacking checks each against its declaration. */
  unpackedBytes: 2048 * MB,
  /** A part over `ratioFromBytes` may be this many times its packed size. Real ones stay far below. */
  packingRatio: 200,
  ratioFromBytes: 64 * MB,
  zipEntries: 20_000,
  /** One XML part that is held in memory. Worksheets and their strings are streamed, and exempt. */
  treeBytes: 128 * MB,
  treeElements: 4_000_000,
  /** Elements within elements. HTML is flattened below `nesting`, and refused below `htmlNesting`. */
  nesting: 256,
  htmlNesting: 5000,
  /** One table in a text, a slide or a web page, with the places that its merged cells cover. */
  tableCells: 2_000_000,
  /** The cells of a workbook or a CSV file, with the empty ones between them. */
  cells: 30_000_000,
} as const;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / MB)} MB`;
