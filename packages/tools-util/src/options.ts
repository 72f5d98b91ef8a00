import type { Grid } from "@keelson/tables";

/** Finds the tables in office files. `documentReader` of `@keelson/tools-docs` makes one. */
export interface TableReader {
  /** Is a file of this name a document? */
  reads(name: string): boolean;
  /** Its visible sheets and tables, or the one sheet that is asked for. */
  grids(data: Uint8Array, options: { name: string; sheet?: string | number; signal?: AbortSignal }): Promise<Grid[]>;
}

/** The argument of `utilityTools`. */
export interface UtilityOptions {
  /** The encoding of files that are not Unicode, such as `cp949`. The default is a guess. */
  encoding?: string;
  /** The time limit of a query, a calculation or a request. The default is 30 seconds, and 2 for `regex`. */
  timeoutSeconds?: number;
  /** Lets `sql` read workbooks, and the tables of other documents. */
  documents?: TableReader;
}

export const DEFAULT_TIMEOUT_SECONDS = 30;
