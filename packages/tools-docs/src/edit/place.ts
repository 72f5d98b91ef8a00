import type { Element } from "../ooxml/dom.js";
import type { Story } from "./story.js";
import type { Dialect } from "./table.js";

/** What an address names in a text document. */
export interface Place {
  kind: "paragraph" | "row" | "cell" | "table" | "column";
  /** For a column it is the table. */
  element: Element;
  column?: number;
  /** The words by which it was named, and the paragraph that holds them. */
  found?: { paragraph: Element; start: number; end: number };
}

/** The text in which addresses are looked up. Each group of stories is searched only if those before have no match. */
export interface Text extends Dialect {
  groups: Story[][];
  /** Is this a copy that the program makes, such as a line of the contents? */
  isCopy?(paragraph: Element): boolean;
}
