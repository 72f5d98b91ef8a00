import type { EditOptions } from "../../edit/editor.js";
import { ancestor, type Element } from "../../ooxml/dom.js";
import type { OfficePackage } from "../../ooxml/package.js";

/** A deck that is being edited. */
export interface EditedDeck {
  file: OfficePackage;
  options: EditOptions;
  /** The slides that the result shows, each with the shapes on it that were given more text. */
  touched: Map<string, Set<Element>>;
  isReordered: boolean;
  warnings: string[];
}

/** Where an element is: on a slide, or in its notes. */
export interface Spot {
  slide: string;
  part: string;
}

/** Marks a part as changed, and a shape on it as one whose text may no longer fit. */
export async function touch({ file, touched }: EditedDeck, { slide, part }: Spot, within?: Element): Promise<void> {
  await file.edit(part);
  const shapes = touched.get(slide) ?? new Set();
  touched.set(slide, shapes);
  const shape = within?.localName === "sp" ? within : within && ancestor(within, "sp");
  if (shape && part === slide) shapes.add(shape);
}
