import type { EditOptions } from "../../edit/editor.js";
import { ancestor, type Element } from "../../ooxml/dom.js";
import type { OfficePackage } from "../../ooxml/package.js";
import type { Spot } from "./address.js";
import { watchTotal } from "./totals.js";

/** A deck that is being edited. */
export interface EditedDeck {
  file: OfficePackage;
  options: EditOptions;
  /** The slides that the result shows, each with the shapes on it that were given more text. */
  touched: Map<string, Set<Element>>;
  /** For each table that is changed, what checks its total at the end. */
  totals: Map<Element, () => string | undefined>;
  isReordered: boolean;
  warnings: string[];
}

/** Marks a part as changed, and a shape on it as one whose text may no longer fit. */
export async function touch(
  { file, touched, totals }: EditedDeck,
  { slide, part, table }: Spot & { table?: Element },
  within?: Element,
): Promise<void> {
  await file.edit(part);
  if (table && !totals.has(table)) totals.set(table, watchTotal(table));
  const shapes = touched.get(slide) ?? new Set();
  touched.set(slide, shapes);
  const shape = within?.localName === "sp" ? within : within && ancestor(within, "sp");
  if (shape && part === slide) shapes.add(shape);
}
