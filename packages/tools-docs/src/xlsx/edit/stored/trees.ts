import { type Element, serialise } from "../../../ooxml/dom.js";
import { linksFrom } from "../../../ooxml/links.js";
import type { OfficePackage } from "../../../ooxml/package.js";

export interface PartTree {
  part: string;
  root: Element;
}

/** Parts that may be changed freely. Only those that really differ in the end are written again. */
export interface Trees {
  at(part: string): Promise<Element>;
  /** The parts of one type that another links to. */
  linked(part: string, type: string): Promise<PartTree[]>;
  save(): Promise<void>;
}

export function openTrees(file: OfficePackage): Trees {
  const opened = new Map<Element, { part: string; before: string }>();
  async function at(part: string): Promise<Element> {
    const root = await file.read(part);
    if (!opened.has(root)) opened.set(root, { part, before: serialise(root) });
    return root;
  }
  return {
    at,
    async linked(part, type) {
      const found: PartTree[] = [];
      for (const { target, external } of await linksFrom(file, part, type)) {
        if (!external && file.has(target)) found.push({ part: target, root: await at(target) });
      }
      return found;
    },
    async save() {
      for (const [root, { part, before }] of opened) {
        if (file.has(part) && serialise(root) !== before) await file.edit(part);
      }
    },
  };
}
