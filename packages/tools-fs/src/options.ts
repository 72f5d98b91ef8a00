/** A document's text, with a line for each paragraph or row. */
export interface DocumentText {
  text: string;
  /** Where each place begins, such as `[40, "page 2"]`. Lines count from 0. */
  places: [line: number, place: string][];
  /** What part of it has no text to search. */
  gap?: string;
}

/** Opens office files. `documentReader` of `@keelson/tools-docs` makes one. */
export interface DocumentSource {
  /** Is a file of this name a document? */
  reads(name: string): boolean;
  text(data: Uint8Array, options: { name: string; signal?: AbortSignal }): Promise<DocumentText>;
  /** Its start as Markdown, and the offset at which `document_read` goes on if there is more. */
  start(
    data: Uint8Array,
    options: { name: string; maxChars: number; signal?: AbortSignal },
  ): Promise<{ text: string; next?: number }>;
}

/** The options of `fileTools`. */
export interface FileToolOptions {
  /** Refuse to change a file that the conversation has not read, or that has changed since. The default is true. */
  requireRead?: boolean;
  /** The encoding of files that are not Unicode, such as `cp949`. By default it is guessed for each file. */
  encoding?: string;
  /** Lets `grep`, `code_search` and `multi_read` look inside documents. */
  documents?: DocumentSource;
  /** A folder outside the workspace, in which the text of documents is kept from one process to the next. */
  searchCache?: string;
}
