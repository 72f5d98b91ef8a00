import { copyParts } from "../../ooxml/copy-parts.js";
import { detach, findAll } from "../../ooxml/dom.js";
import type { OfficePackage } from "../../ooxml/package.js";

/** Slides may share these. Anything else, such as a chart or notes, belongs to one slide, and PowerPoint insists on it. */
const SHARED = ["slide", "slideLayout", "slideMaster", "notesMaster", "image", "media", "video", "audio", "hdphoto"];

/** Copies a slide and the parts that it owns, but not the comments on it. It returns the copy's name. */
export async function duplicateSlide(file: OfficePackage, slide: string): Promise<string> {
  const copy = await copyParts(file, slide, { shared: SHARED, dropped: ["comments"] });
  for (const pointer of findAll(await file.edit(copy), "commentRel")) detach(pointer.parentNode ?? undefined);
  return copy;
}
