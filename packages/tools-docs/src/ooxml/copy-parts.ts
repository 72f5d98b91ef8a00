import { linksFrom, reachable, relativeTarget, removeLink } from "./links.js";
import type { OfficePackage } from "./package.js";
import { relationshipsName } from "./relationships.js";

/** What a copy does about the parts behind links of some types. It gets its own copy of all others. */
export interface CopyRules {
  shared: string[];
  dropped: string[];
}

/** Copies a part and those that it owns, and returns the copy's name. */
export async function copyParts(file: OfficePackage, start: string, { shared, dropped }: CopyRules): Promise<string> {
  const copies = new Map<string, string>();
  for (const part of await reachable(file, start, (type) => !shared.includes(type) && !dropped.includes(type))) {
    const copy = file.freeName(part);
    copies.set(part, copy);
    file.write(copy, await file.bytes(part), file.contentType(part));
    if (file.has(relationshipsName(part)))
      file.write(relationshipsName(copy), await file.bytes(relationshipsName(part)));
  }
  for (const copy of copies.values()) {
    for (const link of await linksFrom(file, copy)) {
      const target = copies.get(link.target);
      if (dropped.includes(link.type)) await removeLink(file, copy, link);
      if (!target) continue;
      await file.edit(relationshipsName(copy));
      link.element.setAttribute("Target", relativeTarget(copy, target));
    }
  }
  return copies.get(start) as string;
}
