/** The options of `fileTools`. */
export interface FileToolOptions {
  /** Refuse to change a file that the conversation has not read, or that has changed since. The default is true. */
  requireRead?: boolean;
  /** The encoding of files that are not Unicode, such as `cp949`. By default it is guessed for each file. */
  encoding?: string;
}
