import { detach, findAll, serialise } from "../../ooxml/dom.js";
import { linksFrom, reachable, relativeTarget, removeLink } from "../../ooxml/links.js";
import type { OfficePackage } from "../../ooxml/package.js";
import { relationshipsName } from "../../ooxml/relationships.js";

/** Slides may share these. Anything else, such as a chart or notes, belongs to one slide, and PowerPoint insists on it. */
const SHARED = ["slide", "slideLayout", "slideMaster", "notesMaster", "image", "media", "video", "audio", "hdphoto"];

/** Copies a slide and the parts that it owns, but not the comments on it. It returns the copy's name. */
export async function duplicateSlide(file: OfficePackage, slide: string): Promise<string> {
  const copies = new Map<string, string>();
  const copyPart = async (from: string, to: string): Promise<void> => {
    // A part may have been edited already, so XML is taken from its tree.
    const content = /\.(xml|rels)$/.test(from) ? { markup: serialise(await file.read(from)) } : await file.bytes(from);
    file.write(to, content, file.contentType(from));
  };
  for (const part of await reachable(file, slide, (type) => !SHARED.includes(type) && type !== "comments")) {
    const copy = file.freeName(part);
    copies.set(part, copy);
    await copyPart(part, copy);
    if (file.has(relationshipsName(part))) await copyPart(relationshipsName(part), relationshipsName(copy));
  }

  for (const copy of copies.values()) {
    for (const link of await linksFrom(file, copy)) {
      const target = copies.get(link.target);
      if (link.type === "comments") await removeLink(file, copy, link);
      if (!target) continue;
      await file.edit(relationshipsName(copy));
      link.element.setAttribute("Target", relativeTarget(copy, target));
    }
  }
  const name = copies.get(slide) as string;
  for (const pointer of findAll(await file.edit(name), "commentRel")) detach(pointer.parentNode ?? undefined);
  return name;
}
