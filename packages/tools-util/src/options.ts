/** The argument of `utilityTools`. */
export interface UtilityOptions {
  /** The encoding of files that are not Unicode, such as `cp949`. The default is a guess. */
  encoding?: string;
  /** The time limit of a query, a calculation or a request. The default is 30 seconds, and 2 for `regex`. */
  timeoutSeconds?: number;
}

export const DEFAULT_TIMEOUT_SECONDS = 30;
