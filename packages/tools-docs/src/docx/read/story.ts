import type { Block } from "../../model/block.js";
import type { Graphics } from "../../ooxml/drawing/graphics.js";
import type { Links } from "../../ooxml/relationships.js";
import type { XmlElement } from "../../ooxml/xml.js";
import type { Field } from "./fields.js";
import type { Numbering } from "./numbering.js";
import type { Styles } from "./styles.js";

export type NoteKind = "footnote" | "endnote" | "comment";

/** Word's name for one flow of text, such as the body, a header or the footnotes. This is what reading one needs. */
export interface Story {
  links: Links;
  graphics: Graphics;
  /** The files that were put into it whole, by their links' ids. */
  chunks: Map<string | undefined, Block[]>;
  styles: Styles;
  numbering: Numbering;
  warnings: Set<string>;
  /** The fields that are open, the innermost last. One may span paragraphs. */
  fields: Field[];
  /** Records a reference to a note, and returns its label. */
  cite(kind: NoteKind, id: string | undefined): string | undefined;
  /** Reads what a text box holds. */
  blocksIn(container: XmlElement): Block[];
}
