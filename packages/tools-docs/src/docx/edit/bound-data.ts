import { childrenOf, type Element } from "../../ooxml/dom.js";
import { linksFrom } from "../../ooxml/links.js";
import { xmlSafe } from "../../ooxml/markup.js";
import type { OfficePackage } from "../../ooxml/package.js";
import { attribute } from "./wordml.js";

/** Word's fixed ids for the file's own properties, with the types of the links to them. */
const PROPERTY_STORES: Record<string, string> = {
  "{6C3C8BC8-F283-45AE-878A-BAB7291924A1}": "core-properties",
  "{6668398D-A668-4E3E-A5EB-62B293D839F1}": "extended-properties",
};

/** Word 2013 binds rich text in an element of its own namespace, whose attributes are in the usual one. */
const settingOf = (binding: Element, name: string): string =>
  attribute(binding, name) ?? binding.getAttribute(`w:${name}`) ?? "";

const stepsOf = (binding: Element): { name: string; position: number }[] =>
  settingOf(binding, "xpath")
    .split("/")
    .slice(1)
    .map((step) => ({
      name: step.replace(/[\w.-]+:|\[\d+\]$/g, ""),
      position: Number(/\[(\d+)\]$/.exec(step)?.[1] ?? 1),
    }));

/** It is the same for all bindings to one value. */
export const bindingKey = (binding: Element): string =>
  JSON.stringify([settingOf(binding, "storeItemID").toUpperCase(), stepsOf(binding)]);

async function storesOf(file: OfficePackage, id: string): Promise<string[]> {
  const type = PROPERTY_STORES[id];
  const links = type ? await linksFrom(file, "", type) : await linksFrom(file, file.main, "customXml");
  const parts = links.map(({ target }) => target).filter(file.has);
  for (const part of type ? [] : parts) {
    const [about] = await linksFrom(file, part, "customXmlProps");
    if (about && file.has(about.target) && attribute(await file.read(about.target), "itemID")?.toUpperCase() === id)
      return [part];
  }
  // Without a store of that id, Word takes the first in which the path leads somewhere.
  return parts;
}

/** Writes a value where a content control's binding points. It returns false if there is no such place. */
export async function storeBound(file: OfficePackage, binding: Element, value: string): Promise<boolean> {
  const steps = stepsOf(binding);
  const attributeName = steps.at(-1)?.name.startsWith("@") ? steps.pop()?.name.slice(1) : undefined;
  for (const part of await storesOf(file, settingOf(binding, "storeItemID").toUpperCase())) {
    const root = await file.read(part);
    const start = root.localName === steps[0]?.name ? root : undefined;
    const node = steps.slice(1).reduce((parent, { name, position }) => childrenOf(parent, name)[position - 1], start);
    const holder = attributeName
      ? Array.from(node?.attributes ?? []).find(({ localName }) => localName === attributeName)
      : undefined;
    if (!node || (attributeName ? !holder : childrenOf(node).length > 0)) continue;
    await file.edit(part);
    if (holder) node.setAttributeNS(holder.namespaceURI, holder.name, xmlSafe(value));
    else node.textContent = xmlSafe(value);
    return true;
  }
  return false;
}
