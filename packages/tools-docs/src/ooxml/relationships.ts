import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { children, type XmlElement } from "./xml.js";
import type { Zip } from "./zip.js";

/** A link from one part to another, or out of the file. */
export interface Relationship {
  id: string;
  /** The last word of its type, such as `chart`. That is the same in Strict and Transitional files. */
  type: string;
  /** A part's full name in the zip, or an address outside it. */
  target: string;
  external: boolean;
}

/** A part's relationships. */
export interface Links {
  byId(id: string | undefined): Relationship | undefined;
  /** The names of the linked parts of one type. */
  ofType(type: string): string[];
}

/** A parsed part, with its relationships. */
export interface Part extends Links {
  zip: Zip;
  root: XmlElement;
}

/** The name of the part that holds a part's relationships. The name `""` stands for the whole file. */
export const relationshipsName = (name: string): string =>
  posix.join(posix.dirname(name), "_rels", `${posix.basename(name)}.rels`);

export async function linksOf(zip: Zip, name: string): Promise<Links> {
  const all = children(await zip.xml(relationshipsName(name)), "Relationship").map(
    ({ attributes: { Id = "", Type = "", Target = "", TargetMode } }): Relationship => {
      const external = TargetMode === "External";
      return {
        id: Id,
        type: posix.basename(Type),
        target: external ? Target : resolveTarget(zip, name, Target),
        external,
      };
    },
  );
  const byId = new Map(all.map((link) => [link.id, link]));
  return {
    byId: (id) => byId.get(id ?? ""),
    ofType: (type) => all.filter((link) => link.type === type && !link.external).map((link) => link.target),
  };
}

/** The full name of the part that a link in `source` points at. */
export function resolveTarget(zip: Pick<Zip, "has">, source: string, target: string): string {
  const path = target.replaceAll("\\", "/");
  const name = posix.join("/", path.startsWith("/") ? "" : posix.dirname(source), path).slice(1);
  return zip.has(name) ? name : percentDecode(name);
}

export async function openPart(zip: Zip, name: string | undefined): Promise<Part | undefined> {
  const root = await zip.xml(name);
  return root && name ? { zip, root, ...(await linksOf(zip, name)) } : undefined;
}

/** The name of the document, workbook or presentation part. */
export async function mainPartName(zip: Zip): Promise<string | undefined> {
  return (await linksOf(zip, "")).ofType("officeDocument")[0];
}
