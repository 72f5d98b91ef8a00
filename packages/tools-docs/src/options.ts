/** The options of `documentTools`. */
export interface DocumentToolOptions {
  /** The encoding of text files that are not Unicode, such as `cp949`. By default it is guessed for each file. */
  encoding?: string;
}
