import { asDocument, openPackage } from "../ooxml/package.js";
import type { Filler } from "../template/fill.js";

const TEMPLATES = {
  docx: () => import("../docx/template.js"),
  xlsx: () => import("../xlsx/template.js"),
  pptx: () => import("../pptx/template.js"),
};

/** Fills an Office file. */
export async function fillOffice(template: Uint8Array, filler: Filler): Promise<Uint8Array> {
  const file = await openPackage(template);
  const { fillTemplate } = await TEMPLATES[file.format]();
  const hasTags = await fillTemplate(file, filler);
  if (!hasTags) throw new Error("template: it has no {{tags}}. To replace other text, use document_edit.");
  filler.check();
  asDocument(file);
  return file.save();
}
