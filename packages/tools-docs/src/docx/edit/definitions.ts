import { posix } from "node:path";
import { childOf, childrenOf, detach, type Element, findAll, insertAfter, serialise } from "../../ooxml/dom.js";
import { addLink } from "../../ooxml/links.js";
import { xml } from "../../ooxml/markup.js";
import { type OfficePackage, officeType } from "../../ooxml/package.js";
import { partOf, styleNamed, type WordFile } from "./word-file.js";
import { attribute, copyOf, is, setAttributes, WORD } from "./wordml.js";

/** The root of the styles, the lists or the comments, ready to change. The part is made if the file has none. */
export async function editPart(file: OfficePackage, type: "styles" | "numbering" | "comments"): Promise<Element> {
  const known = await partOf(file, type);
  if (known) return file.edit(known);
  const part = posix.join(posix.dirname(file.main), `${type}.xml`);
  file.write(part, xml`<w:${type} xmlns:w="${WORD}"/>`, officeType(`wordprocessingml.${type}`));
  await addLink(file, file.main, type, part);
  return file.edit(part);
}

async function definitions(file: OfficePackage, type: "styles" | "numbering", name: string): Promise<Element[]> {
  const part = await partOf(file, type);
  return part ? childrenOf(await file.read(part), name) : [];
}

async function listOf(file: OfficePackage, id: string): Promise<{ list?: Element; abstract?: Element }> {
  const list = (await definitions(file, "numbering", "num")).find((one) => attribute(one, "numId") === id);
  const abstractId = attribute(childOf(list, "abstractNumId"));
  return {
    list,
    abstract: (await definitions(file, "numbering", "abstractNum")).find(
      (one) => attribute(one, "abstractNumId") === abstractId,
    ),
  };
}

/** Adds a definition after the last of its kind, under a new id. */
function enlist(root: Element, definition: Element, key: string): string {
  const peers = childrenOf(root, definition.localName ?? "");
  const id = peers.reduce((most, peer) => Math.max(most, Number(attribute(peer, key)) || 0), 0) + 1;
  const previous = childrenOf(root).findLast((one) =>
    is(one, "numPicBullet", "abstractNum", definition.localName ?? ""),
  );
  if (previous) insertAfter(previous, definition);
  else root.insertBefore(definition, root.firstChild);
  setAttributes(definition, { [key]: id });
  return String(id);
}

/** Points elements from another file at this file's styles of the same names, and copies what it lacks. */
export function definitionCopier(
  word: WordFile,
  source: OfficePackage,
  isVersion: boolean,
): (elements: Element[]) => Promise<void> {
  const { file } = word;
  const styles = new Map<string, string | undefined>();
  const lists = new Map<string, string>([["0", "0"]]);

  async function styleFor(id: string): Promise<string | undefined> {
    if (styles.has(id)) return styles.get(id);
    const style = (await definitions(source, "styles", "style")).find((one) => attribute(one, "styleId") === id);
    const known = styleNamed(word.design, attribute(childOf(style, "name")) ?? id);
    styles.set(id, known ?? (style && id));
    if (known || !style) return known;
    const root = await editPart(file, "styles");
    const copy = root.appendChild(copyOf(style, root)) as Element;
    copy.removeAttributeNS(copy.namespaceURI, "default");
    await follow(findAll(copy, "*"));
    return id;
  }

  async function listFor(id: string): Promise<string | undefined> {
    if (lists.has(id)) return lists.get(id);
    const { list, abstract } = await listOf(source, id);
    if (!list || !abstract) return undefined;
    const levels = (one?: Element): string => (one ? findAll(one, "numFmt", "lvlText").map(serialise).join("") : "");
    if (isVersion && levels((await listOf(file, id)).abstract) === levels(abstract)) return id;
    const root = await editPart(file, "numbering");
    const [shape, copy] = [copyOf(abstract, root), copyOf(list, root)];
    // Word merges lists whose definitions have one such id, and a level's style belongs to the other file.
    findAll(shape, "nsid", "pStyle", "styleLink", "lvlPicBulletId").forEach(detach);
    for (const made of [shape, copy]) {
      for (const extra of Array.from(made.attributes)) if (extra.namespaceURI !== WORD) made.removeAttributeNode(extra);
    }
    setAttributes(childOf(copy, "abstractNumId") as Element, { val: enlist(root, shape, "abstractNumId") });
    lists.set(id, enlist(root, copy, "numId"));
    return lists.get(id);
  }

  async function follow(elements: Element[]): Promise<void> {
    for (const element of elements) {
      const isStyle = is(element, "pStyle", "rStyle", "tblStyle", "basedOn", "next", "link");
      if (!isStyle && !is(element, "numId")) continue;
      const val = await (isStyle ? styleFor : listFor)(attribute(element) ?? "");
      if (val === undefined) detach(element);
      else setAttributes(element, { val });
    }
  }
  return follow;
}
