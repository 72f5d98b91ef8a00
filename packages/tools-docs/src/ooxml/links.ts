import { posix } from "node:path";
import { safeHref } from "../render/link.js";
import { childrenOf, createLike, detach, type Element } from "./dom.js";
import { SCHEMAS, xml } from "./markup.js";
import type { OfficePackage } from "./package.js";
import { type Relationship, relationshipsName, resolveTarget } from "./relationships.js";

/** A relationship as it stands now, after any changes. */
export interface Link extends Relationship {
  element: Element;
}

export async function linksFrom(file: OfficePackage, part: string, type?: string): Promise<Link[]> {
  const name = relationshipsName(part);
  const links = childrenOf(file.has(name) ? await file.read(name) : undefined).map((element): Link => {
    const external = element.getAttribute("TargetMode") === "External";
    const written = element.getAttribute("Target") ?? "";
    return {
      element,
      external,
      id: element.getAttribute("Id") ?? "",
      type: posix.basename(element.getAttribute("Type") ?? ""),
      target: external ? written : resolveTarget(file, part, written),
    };
  });
  return type ? links.filter((link) => link.type === type) : links;
}

/** The id of the link that an element uses, under whichever prefix. */
export const linkIdOf = (element: Element): string | undefined =>
  Array.from(element.attributes).find(({ localName, prefix }) => localName === "id" && prefix)?.value;

export function setLinkId(element: Element, id: string): Element {
  element.setAttributeNS(element.lookupNamespaceURI("r") ?? `${SCHEMAS}/officeDocument/2006/relationships`, "r:id", id);
  return element;
}

export const relativeTarget = (part: string, target: string): string =>
  posix.relative(posix.dirname(`/${part}`), `/${target}`);

/** A safe and whole address, spelled as Office insists. Anything else gives undefined. */
export function webAddress(href: string | undefined): string | undefined {
  return href && safeHref(href) && URL.canParse(href) ? new URL(href).href : undefined;
}

/** Links a part to another, or with the type `hyperlink` to an address. It returns the link's id. */
export async function addLink(file: OfficePackage, part: string, type: string, target: string): Promise<string> {
  const name = relationshipsName(part);
  if (!file.has(name)) file.write(name, xml`<Relationships xmlns="${SCHEMAS}/package/2006/relationships"/>`);
  const root = await file.edit(name);
  const taken = new Set(childrenOf(root).map((element) => element.getAttribute("Id")));
  let number = taken.size + 1;
  while (taken.has(`rId${number}`)) number++;
  const Id = `rId${number}`;
  const where = type === "hyperlink" ? { TargetMode: "External" } : undefined;
  const Target = where ? target : relativeTarget(part, target);
  const family =
    type === "core-properties" ? "package/2006/relationships/metadata" : "officeDocument/2006/relationships";
  const Type = `${SCHEMAS}/${family}/${type}`;
  root.appendChild(createLike(root, "Relationship", { Id, Type, Target, ...where }));
  return Id;
}

export async function removeLink(file: OfficePackage, part: string, link: Link): Promise<void> {
  await file.edit(relationshipsName(part));
  detach(link.element);
}

/** The parts that links lead to from `start`, itself first, through links of the types that `follow` accepts. */
export async function reachable(
  file: OfficePackage,
  start: string,
  follow: (type: string) => boolean,
): Promise<string[]> {
  const found = new Set([start]);
  for (const part of found) {
    for (const { type, target, external } of await linksFrom(file, part)) {
      if (!external && follow(type) && file.has(target)) found.add(target);
    }
  }
  return [...found];
}

/** Removes a link, and the parts that nothing else leads to, so that no deleted content stays hidden in the file. */
export async function removeLinked(file: OfficePackage, part: string, link: Link): Promise<void> {
  const behind = link.external ? [] : await reachable(file, link.target, () => true);
  await removeLink(file, part, link);
  if (behind.length === 0) return;
  const kept = new Set((await reachable(file, "", () => true)).map((name) => name.toLowerCase()));
  for (const name of behind.filter((each) => !kept.has(each.toLowerCase()))) {
    file.remove(name);
    file.remove(relationshipsName(name));
  }
}

/** Removes the parts that nothing links to, so that no deleted content stays hidden in the file. */
export async function removeOrphans(file: OfficePackage, spared: string[] = []): Promise<void> {
  const parts: string[] = [];
  for (const start of ["", ...spared]) parts.push(...(await reachable(file, start, () => true)));
  const kept = ["[Content_Types].xml", ...parts, ...parts.map(relationshipsName)];
  const keys = new Set(kept.map((name) => name.toLowerCase()));
  for (const name of file.names()) if (!name.endsWith("/") && !keys.has(name.toLowerCase())) file.remove(name);
}
