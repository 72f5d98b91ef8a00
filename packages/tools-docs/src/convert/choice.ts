import type { ReadOptions } from "../read/source.js";

/** What of a file is to be converted. */
export interface Choice extends Pick<ReadOptions, "pages" | "sheet" | "section"> {
  includeHidden: boolean;
  /** Hears the kinds of hidden content that were left out, such as "speaker notes". */
  leftOut: Set<string>;
}

export const isGiven = (value: string | number | undefined): boolean => value !== undefined && value !== "";
