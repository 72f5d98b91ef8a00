import { refusal } from "../../edit/editor.js";
import { childrenOf, createLike, type Element } from "../../ooxml/dom.js";
import { addLink, linksFrom } from "../../ooxml/links.js";
import { xml, xmlSafe } from "../../ooxml/markup.js";
import { type OfficePackage, officeType } from "../../ooxml/package.js";
import type { EditedDeck } from "./deck.js";

const LISTS = {
  comments: { like: "ppt/comments/comment1.xml", root: "cmLst" },
  commentAuthors: { like: "ppt/commentAuthors1.xml", root: "cmAuthorLst" },
};

/** The list of one kind that a part links to. It is made if there is none. */
async function listOf(file: OfficePackage, owner: string, type: keyof typeof LISTS): Promise<Element> {
  const existing = (await linksFrom(file, owner, type))[0]?.target;
  if (existing) return file.edit(existing);
  const part = file.freeName(LISTS[type].like);
  const namespace = (await file.read(file.main)).namespaceURI ?? "";
  file.write(part, xml`<p:${LISTS[type].root} xmlns:p="${namespace}"/>`, officeType(`presentationml.${type}`));
  await addLink(file, owner, type, part);
  return file.edit(part);
}

/** Adds a comment of the kind that every PowerPoint reads. */
export async function addComment(deck: EditedDeck, slide: string, text: string): Promise<string> {
  const { file, options } = deck;
  const name = xmlSafe(options.author ?? "Keelson");
  const comments = await listOf(file, slide, "comments");
  if (comments.namespaceURI !== (await file.read(file.main)).namespaceURI) {
    throw refusal(
      "at",
      "that slide has threaded comments, which only PowerPoint can add to. Write in its notes instead.",
    );
  }
  const authors = await listOf(file, file.main, "commentAuthors");
  const id = Math.max(-1, ...childrenOf(authors).map((each) => Number(each.getAttribute("id")))) + 1;
  const author =
    childrenOf(authors).find((each) => each.getAttribute("name") === name) ??
    (authors.appendChild(
      createLike(authors, "cmAuthor", { id, name, initials: [...name][0] ?? "", lastIdx: 0, clrIdx: id }),
    ) as Element);
  const idx = Number(author.getAttribute("lastIdx")) + 1;
  author.setAttribute("lastIdx", String(idx));

  const about = { authorId: author.getAttribute("id") ?? 0, dt: new Date().toISOString().slice(0, 19), idx };
  const offset = 10 + 100 * childrenOf(comments).length;
  const comment = comments.appendChild(createLike(comments, "cm", about));
  comment.appendChild(createLike(comments, "pos", { x: 10, y: offset }));
  comment.appendChild(createLike(comments, "text")).textContent = xmlSafe(text);
  deck.touched.set(slide, deck.touched.get(slide) ?? new Set());
  return "1 comment added";
}
