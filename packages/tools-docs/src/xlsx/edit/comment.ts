import { refusal } from "../../edit/editor.js";
import { childOf, childrenOf, createLike, type Element, findAll } from "../../ooxml/dom.js";
import { addLink, linkIdOf, linksFrom, setLinkId } from "../../ooxml/links.js";
import { xml, xmlSafe } from "../../ooxml/markup.js";
import { officeType } from "../../ooxml/package.js";
import { storedText } from "../cell-text.js";
import { addressOf } from "../formula/bounds.js";
import type { Cells } from "./address.js";
import { ensureSection, type Sheet } from "./stored/sheet.js";
import type { Workbook } from "./stored/workbook.js";

const VML = "urn:schemas-microsoft-com";
const VML_PREFIXES = xml` xmlns:v="${VML}:vml" xmlns:o="${VML}:office:office" xmlns:x="${VML}:office:excel"`;
/** Each drawing numbers its shapes within a block of this many. */
const SHAPE_BLOCK = 1024;

async function commentsOf({ file, trees, root }: Workbook, sheet: Sheet): Promise<Element> {
  const [existing] = await trees.linked(sheet.part, "comments");
  if (existing) return existing.root;
  const part = file.freeName("xl/comments1.xml");
  const content = xml`<comments xmlns="${root.namespaceURI ?? ""}"><authors/><commentList/></comments>`;
  file.write(part, content, officeType("spreadsheetml.comments"));
  await addLink(file, sheet.part, "comments", part);
  return trees.at(part);
}

/** Adds a note to a cell, or more text to the one that it has. */
export async function addComment(
  book: Workbook,
  { sheet, bounds }: Cells,
  text: string,
  author: string,
): Promise<string> {
  const ref = addressOf(bounds.top, bounds.left);
  const isHere = (comment: Element): boolean => comment.getAttribute("ref") === ref;
  for (const { root } of await book.trees.linked(sheet.part, "threadedComment")) {
    if (childrenOf(root).some(isHere))
      throw refusal("at", `${ref} has a thread of comments, which only Excel can add to.`);
  }
  const root = await commentsOf(book, sheet);
  const append = (parent: Element | undefined, name: string, attributes = {}): Element =>
    (parent as Element).appendChild(createLike(root, name, attributes)) as Element;
  const existing = findAll(root, "comment").find(isHere);
  if (!existing) {
    if (!findAll(root, "author").some(({ textContent }) => textContent === author)) {
      append(childOf(root, "authors"), "author").textContent = xmlSafe(author);
    }
    await addBox(book, sheet, bounds.top, bounds.left);
  }
  const authorId = findAll(root, "author").findIndex(({ textContent }) => textContent === xmlSafe(author));
  const body =
    childOf(existing, "text") ?? append(append(childOf(root, "commentList"), "comment", { ref, authorId }), "text");
  const words = append(append(body, "r"), "t");
  words.setAttribute("xml:space", "preserve");
  words.textContent = storedText(existing ? `\n${author}: ${text}` : text);
  book.notes.add(`${sheet.name}!${ref} has the comment: ${text}`);
  return "1 comment added";
}

/** Excel shows no note without a box for it, which is drawn in VML. */
async function addBox({ file, tabs }: Workbook, sheet: Sheet, row: number, column: number): Promise<void> {
  const pointer = ensureSection(sheet, "legacyDrawing");
  const linked = (await linksFrom(file, sheet.part)).find(({ id }) => id === linkIdOf(pointer))?.target;
  const part = linked ?? file.freeName("xl/drawings/vmlDrawing1.vml");
  const block = Number(tabs.find((tab) => tab.sheet === sheet)?.entry.getAttribute("sheetId"));
  const empty = xml`<xml${VML_PREFIXES}>
    <o:shapelayout v:ext="edit"><o:idmap v:ext="edit" data="${block}"/></o:shapelayout>
    <v:shapetype id="_x0000_t202" coordsize="21600,21600" o:spt="202" path="m,l,21600r21600,l21600,xe">
      <v:stroke joinstyle="miter"/><v:path gradientshapeok="t" o:connecttype="rect"/>
    </v:shapetype>
  </xml>`;
  const before = linked ? (await file.bytes(part)).toString("latin1") : empty.markup;
  const id =
    Math.max(block * SHAPE_BLOCK, ...Array.from(before.matchAll(/_x0000_s(\d+)/g), ([, taken]) => Number(taken))) + 1;
  const style = "position:absolute;width:160pt;height:70pt;visibility:hidden";
  const box = xml`<v:shape${VML_PREFIXES} id="_x0000_s${id}" type="#_x0000_t202" style="${style}" fillcolor="#ffffe1">
    <v:textbox/>
    <x:ClientData ObjectType="Note">
      <x:Anchor>${[column + 1, 15, row, 2, column + 4, 15, row + 5, 2].join(", ")}</x:Anchor>
      <x:AutoFill>False</x:AutoFill><x:Row>${row}</x:Row><x:Column>${column}</x:Column>
    </x:ClientData>
  </v:shape>`;
  const after = Buffer.from(before.replace(/<\/xml>\s*$/, `${box.markup}</xml>`), "latin1");
  file.write(part, after, linked ? undefined : "application/vnd.openxmlformats-officedocument.vmlDrawing");
  if (!linked) setLinkId(pointer, await addLink(file, sheet.part, "vmlDrawing", part));
}
