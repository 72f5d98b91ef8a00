import { asDocument, openPackage } from "../ooxml/package.js";
import { fillerFor } from "../template/fill.js";

const TEMPLATES = {
  docx: () => import("../docx/template.js"),
  xlsx: () => import("../xlsx/template.js"),
  pptx: () => import("../pptx/template.js"),
};

/** Fills an Office file. `typed` has the same values as numbers and dates, for the cells that hold one tag alone. */
export async function fillOffice(template: Uint8Array, data: object, typed = data): Promise<Uint8Array> {
  const file = await openPackage(template);
  const filler = fillerFor(data);
  const { fillTemplate } = await TEMPLATES[file.format]();
  const hasTags = await fillTemplate(file, filler, fillerFor(typed));
  if (!hasTags) throw new Error("template: it has no {{tags}}. To replace other text, use document_edit.");
  filler.check();
  asDocument(file);
  return file.save();
}
