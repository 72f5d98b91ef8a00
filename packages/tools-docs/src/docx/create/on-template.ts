import { markStory, saveStory } from "../../edit/story.js";
import { rowsOf } from "../../edit/table.js";
import type { Document } from "../../model/document.js";
import type { OfficeFile } from "../../model/office-file.js";
import { childOf, childrenOf, detach, type Element, findAll } from "../../ooxml/dom.js";
import { linksFrom } from "../../ooxml/links.js";
import { asDocument, openPackage } from "../../ooxml/package.js";
import { type Report, type ReportOptions, summaryOf } from "../../report/report.js";
import { draft, textWidthOf } from "../edit/draft.js";
import { dropTypedNumber, setLevel } from "../edit/dress.js";
import { dressTable } from "../edit/dress-as.js";
import { isHeader } from "../edit/rows.js";
import { recordUses, tidy, type Uses } from "../edit/tidy.js";
import { transplanter } from "../edit/transplant.js";
import { openWord, readDesign, type WordFile } from "../edit/word-file.js";
import {
  attribute,
  blocksOf,
  copyOf,
  is,
  make,
  parentOf,
  propertiesOf,
  put,
  removeProperties,
  setAttributes,
} from "../edit/wordml.js";

/** Writes a document into a company's file, whose styles, page, headers and footers stay and whose body goes. */
export async function docxOnTemplate(
  content: string | Document,
  template: Uint8Array,
  options: ReportOptions,
): Promise<OfficeFile> {
  const decided = (["theme", "header", "footer", "paper"] as const).find((name) => options[name] !== undefined);
  if (decided)
    throw new Error(`${decided}: the template decides that. Leave it out, or change it afterwards with document_edit.`);
  const file = await openPackage(template);
  if (file.format !== "docx") throw new Error("template: it is not a Word file.");
  const word = await openWord(file, options);
  const uses: Uses = new Map();
  recordUses(word, uses);
  const section = lastSection(word.body);
  const width = textWidthOf(section);
  const table = blocksOf(word.body).find((block) => is(block, "tbl") && childOf(block, "tblPr"));
  for (const block of childrenOf(word.body).reverse()) detach(block);

  const { report, source, blocks } = await draft(word, word.body, content, width, options);
  const drafted = await readDesign(source);
  const numbers = blocks.flatMap((block) => {
    const { heading, list } = is(block, "p") ? drafted.lookOf(block) : { heading: undefined, list: undefined };
    return heading ? [{ block, list }] : [];
  });
  for (const { block, list } of numbers) if (list) setLevel(propertiesOf(block), list.id, list.level);
  await transplanter(word, source)(
    blocks.flatMap((block) => findAll(block, "*")),
    source.main,
    word.main,
  );
  for (const { block } of numbers) useOwnNumbers(word, block);
  for (const block of blocks) {
    if (table && is(block, "tbl") && isHeader(rowsOf(block)[0] as Element)) dressTable(block, table);
    for (const cover of findAll(block, "sectPr")) parentOf(cover).replaceChild(coverSection(cover, section), cover);
    // The page numbers of the contents stand at the template's margin.
    for (const stop of findAll(block, "tab")) if (attribute(stop, "leader")) setAttributes(stop, { pos: width });
    word.body.appendChild(block);
  }
  word.body.appendChild(section);
  markStory(word.body);
  await tidy(word, uses);
  for (const story of word.stories) await saveStory(file, story);
  await describeFile(word, report);
  asDocument(file);
  return { data: await file.save(), summary: summaryOf(report), warnings: [...word.warnings] };
}

/** The last section's settings, with the headers and footers that it takes over from those before it. */
function lastSection(body: Element): Element {
  const last = childOf(body, "sectPr") ?? make(body, "sectPr");
  const keyOf = (reference: Element): string => `${reference.localName} ${attribute(reference, "type")}`;
  for (const reference of findAll(body, "headerReference", "footerReference").reverse()) {
    if (childrenOf(last).every((own) => keyOf(own) !== keyOf(reference))) last.insertBefore(reference, last.firstChild);
  }
  removeProperties(last, "type");
  return last;
}

/** Where the template numbers its headings, that numbering holds. */
function useOwnNumbers({ design }: WordFile, heading: Element): void {
  const numbering = childOf(childOf(heading, "pPr"), "numPr");
  detach(numbering);
  if (design.lookOf(heading).list?.isOrdered) dropTypedNumber(heading);
  else if (numbering) put(propertiesOf(heading), numbering);
}

/** A cover has the template's paper and its own top margin. */
function coverSection(drafted: Element, section: Element): Element {
  const cover = copyOf(section);
  removeProperties(cover, "headerReference", "footerReference", "titlePg", "cols");
  const margins = childOf(cover, "pgMar");
  if (margins) setAttributes(margins, { top: attribute(childOf(drafted, "pgMar"), "top") ?? 0 });
  return cover;
}

/** The template's title and author are not the new document's. */
async function describeFile({ file }: WordFile, { name, author = "" }: Report): Promise<void> {
  const [link] = await linksFrom(file, "", "core-properties");
  const root = link && file.has(link.target) ? await file.edit(link.target) : undefined;
  for (const [property, value] of Object.entries({ title: name, creator: author, lastModifiedBy: author })) {
    const element = childOf(root, property);
    if (element) element.textContent = value;
  }
}
