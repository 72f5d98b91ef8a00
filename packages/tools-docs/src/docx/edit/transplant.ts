import { posix } from "node:path";
import { refusal } from "../../edit/editor.js";
import { markStory, openStory, type Story } from "../../edit/story.js";
import { childrenOf, detach, type Element, findAll, serialised } from "../../ooxml/dom.js";
import { addLink, type Link, linksFrom, reachable, relativeTarget } from "../../ooxml/links.js";
import { xml } from "../../ooxml/markup.js";
import { type OfficePackage, officeType } from "../../ooxml/package.js";
import { relationshipsName } from "../../ooxml/relationships.js";
import { definitionCopier } from "./definitions.js";
import { RELATIONSHIPS } from "./hyperlinks.js";
import { partOf, readDesign, type WordFile } from "./word-file.js";
import { attribute, copyOf, is, setAttributes, WORD } from "./wordml.js";

/** Makes copies of another Word file's elements fit for a story of this one. It takes each element, however deep. */
export type Transplant = (all: Element[], from: string, to: Story) => Promise<void>;

/**
 * What copies refer to comes along: pictures, charts, links, notes, lists, and the styles that this file lacks. With
 * `isVersion`, the other file is a version of this one, and the lists that both have stay one list.
 */
export function transplanter(word: WordFile, source: OfficePackage, isVersion = false): Transplant {
  const { file, tracker } = word;
  if (word.body.namespaceURI !== WORD) {
    throw refusal(
      "op",
      "the file is saved as Strict Open XML, to which only words and rows can be added. Ask for an ordinary .docx.",
    );
  }
  const copyDefinitions = definitionCopier(word, source, isVersion);

  const transplant: Transplant = async (all, from, to) => {
    const links = await linksFrom(source, from);
    for (const element of all) {
      for (const { namespaceURI, name, value } of Array.from(element.attributes)) {
        const link = namespaceURI === RELATIONSHIPS && links.find(({ id }) => id === value);
        if (link) element.setAttributeNS(RELATIONSHIPS, name, await copyLink(file, to.part, source, link));
      }
      if (is(element, "footnoteReference", "endnoteReference")) await copyNote(element);
      if (is(element, "commentRangeStart", "commentRangeEnd", "commentReference")) detach(element);
      // Some programs keep the prefixes of alternatives only on the root.
      for (const prefix of is(element, "Choice") ? (element.getAttribute("Requires")?.split(" ") ?? []) : []) {
        const uri = all.find((inner) => inner.prefix === prefix)?.namespaceURI;
        if (uri) element.setAttributeNS("http://www.w3.org/2000/xmlns/", `xmlns:${prefix}`, uri);
      }
    }
    await copyDefinitions(all);
    renumber(word, all);
    word.design = await readDesign(file);
  };

  async function copyNote(reference: Element): Promise<void> {
    const kind = is(reference, "footnoteReference") ? "footnote" : "endnote";
    const from = await partOf(source, `${kind}s`);
    const note =
      from && childrenOf(await source.read(from)).find((one) => attribute(one, "id") === attribute(reference, "id"));
    if (!from || !note) return;
    const notes = await notesOf(word, kind);
    const copy = notes.root.appendChild(copyOf(note, notes.root)) as Element;
    const { id } = tracker.signature();
    for (const numbered of [copy, reference]) setAttributes(numbered, { id });
    markStory(copy);
    await transplant(findAll(copy, "*"), from, notes);
  }
  return transplant;
}

async function notesOf({ file, stories }: WordFile, kind: "footnote" | "endnote"): Promise<Story> {
  const known = stories.find((story) => story.kind === `${kind}s`);
  if (known) return known;
  const part = posix.join(posix.dirname(file.main), `${kind}s.xml`);
  const rules = ["separator", "continuationSeparator"].map(
    (type, index) =>
      xml`<w:${kind} w:type="${type}" w:id="${index - 1}"><w:p><w:r><w:${type}/></w:r></w:p></w:${kind}>`,
  );
  file.write(part, xml`<w:${kind}s xmlns:w="${WORD}">${rules}</w:${kind}s>`, officeType(`wordprocessingml.${kind}s`));
  await addLink(file, file.main, `${kind}s`, part);
  const story = { ...(await openStory(file, part)), kind: `${kind}s` };
  stories.push(story);
  return story;
}

/** Gives copied bookmarks, drawings and controls ids of their own. A bookmark whose name is taken goes. */
export function renumber({ tracker, stories }: WordFile, elements: Element[]): void {
  const written = elements.some((one) => is(one, "bookmarkStart"))
    ? stories.flatMap(({ root }) => [...serialised(root)])
    : [];
  const ids = new Map<string | undefined, number>();
  for (const element of elements) {
    const isTaken = (): boolean => written.some((piece) => piece.includes(`:name="${attribute(element, "name")}"`));
    if (is(element, "bookmarkStart") && !isTaken()) ids.set(attribute(element, "id"), tracker.signature().id);
    if (is(element, "bookmarkStart", "bookmarkEnd")) {
      const id = ids.get(attribute(element, "id"));
      if (id === undefined) detach(element);
      else setAttributes(element, { id });
    }
    if (is(element, "docPr")) element.setAttribute("id", String(tracker.signature().id));
    if (is(element, "id") && is(element.parentNode as Element, "sdtPr")) detach(element);
  }
}

async function typeOf(file: OfficePackage, part: string): Promise<string | undefined> {
  const defaults = childrenOf(await file.read("[Content_Types].xml"), "Default");
  const usual = defaults.find((entry) =>
    part.toLowerCase().endsWith(`.${entry.getAttribute("Extension")?.toLowerCase()}`),
  );
  return file.contentType(part) ?? usual?.getAttribute("ContentType") ?? undefined;
}

/** Links a part to what a link of another file leads to, which is copied with all that hangs from it. */
async function copyLink(file: OfficePackage, part: string, source: OfficePackage, link: Link): Promise<string> {
  const names = new Map<string, string>();
  for (const name of link.external || !source.has(link.target)
    ? []
    : await reachable(source, link.target, () => true)) {
    const copy = file.freeName(name.replace(/[\da-f]{20,}/, "image"));
    names.set(name, copy);
    file.write(copy, await source.bytes(name), await typeOf(source, name));
  }
  for (const [name, copy] of names) {
    if (!source.has(relationshipsName(name))) continue;
    file.write(relationshipsName(copy), await source.bytes(relationshipsName(name)));
    await file.edit(relationshipsName(copy));
    const originals = await linksFrom(source, name);
    for (const [index, { element }] of (await linksFrom(file, copy)).entries()) {
      const target = names.get(originals[index]?.target ?? "");
      if (target) element.setAttribute("Target", relativeTarget(copy, target));
    }
  }
  const id = await addLink(file, part, link.external ? "hyperlink" : link.type, names.get(link.target) ?? link.target);
  const made = (await linksFrom(file, part)).find((one) => one.id === id);
  made?.element.setAttribute("Type", link.element.getAttribute("Type") ?? "");
  return id;
}
