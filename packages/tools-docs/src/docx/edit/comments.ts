import { randomInt } from "node:crypto";
import { posix } from "node:path";
import { refusal } from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import { markChanged, markStory } from "../../edit/story.js";
import { counted } from "../../model/counted.js";
import { ancestor, childOf, childrenOf, detach, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { addLink, linksFrom } from "../../ooxml/links.js";
import { SCHEMAS, xml } from "../../ooxml/markup.js";
import { officeType } from "../../ooxml/package.js";
import { isolateAll, piecesOf, runsLike } from "../../ooxml/runs.js";
import { editPart } from "./definitions.js";
import { find, paragraphsIn, type Target } from "./targets.js";
import { partOf, storyOf, styleNamed, type WordFile } from "./word-file.js";
import { attribute, insertBefore, is, make, parentOf, setAttributes } from "./wordml.js";

const WORD_2010 = "http://schemas.microsoft.com/office/word/2010/wordml";
const WORD_2013 = "http://schemas.microsoft.com/office/word/2012/wordml";
const THREADS_LINK = "http://schemas.microsoft.com/office/2011/relationships/commentsExtended";
const XMLNS = "http://www.w3.org/2000/xmlns/";

const anchorsOf = ({ stories }: WordFile, id: string): Element[] =>
  stories
    .flatMap(({ root }) => findAll(root, "commentRangeStart", "commentRangeEnd", "commentReference"))
    .filter((anchor) => attribute(anchor, "id") === id);

async function commentOf(word: WordFile, id: string): Promise<Element> {
  const comment = childrenOf(await editPart(word.file, "comments")).find((one) => attribute(one, "id") === id);
  if (!comment) throw refusal("at", "the text of that comment is missing from the file.");
  return comment;
}

/** A paragraph or a run in one of Word's own styles, if the file has that. */
function styled({ design }: WordFile, kin: Element, name: "p" | "r", ...content: Element[]): Element {
  const val = styleNamed(design, name === "p" ? "annotation text" : "annotation reference");
  return make(
    kin,
    name,
    {},
    ...(val ? [make(kin, `${name}Pr`, {}, make(kin, `${name}Style`, { val }))] : []),
    ...content,
  );
}

function write(word: WordFile, comment: Element, text: string): void {
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const sign = index === 0 ? [styled(word, comment, "r", make(comment, "annotationRef"))] : [];
    comment.appendChild(styled(word, comment, "p", ...sign, ...runsLike(make(comment, "r"), line)));
  }
}

export async function comment(word: WordFile, { at, text }: EditOf<"comment">): Promise<string> {
  const target = find(word, at, "at");
  const story = storyOf(word, target.element);
  if (
    word.stories.some((one) => one === story && /^(header|footer)$/.test(one.kind)) ||
    ancestor(target.element, "txbxContent")
  ) {
    throw refusal("at", "Word has no comments in headers, footers or text boxes. Name a place in the body.");
  }
  const comments = await editPart(word.file, "comments");
  const taken = new Set(childrenOf(comments).map((one) => Number(attribute(one, "id"))));
  let signature = word.tracker.signature();
  while (taken.has(signature.id)) signature = word.tracker.signature();
  const initials = signature.author
    .split(/\s+/)
    .map(([letter]) => letter)
    .join("")
    .slice(0, 9);
  const made = comments.appendChild(make(comments, "comment", { ...signature, initials })) as Element;
  write(word, made, text);

  const anchor = (name: string): Element => make(story.root, name, { id: signature.id });
  const [start, end, reference] = [
    anchor("commentRangeStart"),
    anchor("commentRangeEnd"),
    styled(word, story.root, "r", anchor("commentReference")),
  ];
  if (target.kind === "comment") await answer(word, target.id, made, start, end, reference);
  else surround(word, target, start, end, reference);
  markChanged(reference);
  return `1 comment ${target.kind === "comment" ? "answered" : "added"}`;
}

/** An anchor must not lie within a tracked change, a link or a control, with which it could vanish. */
function inParagraph(element: Element): Element {
  return is(parentOf(element), "p") ? element : inParagraph(parentOf(element));
}

/** A comment covers the words that named its place, or else all of that place. */
function surround(word: WordFile, target: Target, start: Element, ...ending: Element[]): void {
  const found = "found" in target ? target.found : undefined;
  if (found) {
    const runs = isolateAll(piecesOf(found.paragraph), found.start, found.end).map(inParagraph);
    insertBefore(runs[0] as Element, start);
    insertAfter(runs.at(-1) as Element, ...ending);
    word.tracker.renumber(found.paragraph);
    return;
  }
  const paragraphs = paragraphsIn(target).filter((paragraph) => !ancestor(paragraph, "txbxContent"));
  const [first, last] = [paragraphs[0], target.kind === "column" ? paragraphs[0] : paragraphs.at(-1)] as [
    Element,
    Element,
  ];
  const properties = childOf(first, "pPr");
  first.insertBefore(start, properties ? properties.nextSibling : first.firstChild);
  for (const element of ending) last.appendChild(element);
}

async function answer(word: WordFile, id: string, reply: Element, start: Element, ...ending: Element[]): Promise<void> {
  const asked = await threadEntry(word, await commentOf(word, id));
  const first = attribute(asked, "paraIdParent") ?? attribute(asked, "paraId") ?? "";
  const anchors = (await threadOf(word, first)).flatMap((one) => anchorsOf(word, attribute(one, "id") ?? ""));
  setAttributes(await threadEntry(word, reply), { paraIdParent: first });
  const last = inParagraph(anchors.findLast((anchor) => is(anchor, "commentReference")) as Element);
  insertAfter(last, ...ending);
  const opening = anchors.findLast((anchor) => is(anchor, "commentRangeStart"));
  if (opening) insertAfter(opening, start);
  else insertAfter(last, start);
}

/** Replies and the state of a comment refer to it by the id of its last paragraph. */
const keyOf = (comment: Element): string => findAll(comment, "p").at(-1)?.getAttributeNS(WORD_2010, "paraId") ?? "";

async function entriesOf({ file }: WordFile, type: string): Promise<Element[]> {
  const part = await partOf(file, type);
  return part ? childrenOf(await file.edit(part)) : [];
}

/** A comment and its replies. */
async function threadOf(word: WordFile, key: string): Promise<Element[]> {
  const replies = (await entriesOf(word, "commentsExtended")).filter(
    (entry) => attribute(entry, "paraIdParent") === key,
  );
  const keys = [key, ...replies.map((entry) => attribute(entry, "paraId"))];
  return key ? (await entriesOf(word, "comments")).filter((one) => keys.includes(keyOf(one))) : [];
}

/** A comment's entry in the part where Word 2013 and later keep threads. */
async function threadEntry({ file }: WordFile, comment: Element): Promise<Element> {
  if (!keyOf(comment)) {
    const root = parentOf(comment);
    const ignorable = root.getAttribute("mc:Ignorable")?.split(" ") ?? [];
    root.setAttributeNS(XMLNS, "xmlns:w14", WORD_2010);
    root.setAttributeNS(XMLNS, "xmlns:mc", `${SCHEMAS}/markup-compatibility/2006`);
    root.setAttributeNS(
      `${SCHEMAS}/markup-compatibility/2006`,
      "mc:Ignorable",
      [...new Set([...ignorable, "w14"])].join(" "),
    );
    const last = findAll(comment, "p").at(-1) ?? (comment.appendChild(make(comment, "p")) as Element);
    last.setAttributeNS(WORD_2010, "w14:paraId", randomInt(0x10000000, 0x7fffffff).toString(16).toUpperCase());
  }
  let part = await partOf(file, "commentsExtended");
  if (!part) {
    part = posix.join(posix.dirname(file.main), "commentsExtended.xml");
    file.write(part, xml`<w15:commentsEx xmlns:w15="${WORD_2013}"/>`, officeType("wordprocessingml.commentsExtended"));
    await addLink(file, file.main, "commentsExtended", part);
    for (const { element } of await linksFrom(file, file.main, "commentsExtended"))
      element.setAttribute("Type", THREADS_LINK);
  }
  const root = await file.edit(part);
  const known = childrenOf(root).find((entry) => attribute(entry, "paraId") === keyOf(comment));
  return known ?? (root.appendChild(make(root, "commentEx", { paraId: keyOf(comment), done: 0 })) as Element);
}

export async function resolveComment(word: WordFile, id: string): Promise<string> {
  const entry = await threadEntry(word, await commentOf(word, id));
  for (const one of await threadOf(word, attribute(entry, "paraIdParent") ?? attribute(entry, "paraId") ?? "")) {
    setAttributes(await threadEntry(word, one), { done: 1 });
  }
  return "1 comment resolved";
}

export async function rewordComment(
  word: WordFile,
  { id, element }: { id: string; element: Element },
  text: string,
): Promise<string> {
  const old = await commentOf(word, id);
  const key = keyOf(old);
  childrenOf(old).forEach(detach);
  write(word, old, text);
  if (key) childrenOf(old).at(-1)?.setAttributeNS(WORD_2010, "w14:paraId", key);
  markChanged(element);
  return "1 comment set";
}

/** Deletes a comment with its replies. */
export async function deleteComment(word: WordFile, id: string): Promise<string> {
  const own = await commentOf(word, id);
  const gone = new Set([own, ...(await threadOf(word, keyOf(own)))]);
  const keys = [...gone].map(keyOf);
  for (const one of gone) {
    for (const anchor of anchorsOf(word, attribute(one, "id") ?? "")) {
      markStory(anchor);
      const isAlone =
        is(anchor, "commentReference") &&
        childrenOf(parentOf(anchor)).every((node) => node === anchor || is(node, "rPr"));
      detach(isAlone ? parentOf(anchor) : anchor);
    }
    detach(one);
  }
  const entries = [...(await entriesOf(word, "commentsExtended")), ...(await entriesOf(word, "commentsIds"))].filter(
    (entry) => keys.includes(attribute(entry, "paraId") ?? "none"),
  );
  const durable = entries.flatMap((entry) => attribute(entry, "durableId") ?? []);
  const details = (await entriesOf(word, "commentsExtensible")).filter((entry) =>
    durable.includes(attribute(entry, "durableId") ?? ""),
  );
  [...entries, ...details].forEach(detach);
  return `${counted(gone.size, "comment")} deleted`;
}
