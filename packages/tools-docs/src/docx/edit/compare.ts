import { crc32 } from "node:zlib";
import { refusal } from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import { markChanged, type Story } from "../../edit/story.js";
import { rowsOf } from "../../edit/table.js";
import { counted } from "../../model/counted.js";
import { childOf, childrenOf, detach, type Element, findAll, insertAfter, outermost } from "../../ooxml/dom.js";
import { linksFrom } from "../../ooxml/links.js";
import { openPackage } from "../../ooxml/package.js";
import { isolateAll, piecesIn, piecesOf, textOf } from "../../ooxml/runs.js";
import { cellsOf, fitToColumns, isPlain, matchColumns } from "./compare-columns.js";
import { RELATIONSHIPS } from "./hyperlinks.js";
import { paired, type Version } from "./pairing.js";
import { remove } from "./remove.js";
import { settle, TRACKED } from "./settle.js";
import { setText } from "./text.js";
import { trackerFor } from "./tracking.js";
import { transplanter } from "./transplant.js";
import { openWord, storyOf, type WordFile } from "./word-file.js";
import { attribute, blocksOf, copyOf, freshCopy, insertBefore, is, MARKS, propertiesOf, put } from "./wordml.js";

/** Writes what another version changes into this file, as tracked changes. */
export async function compare(word: WordFile, edit: EditOf<"compare">): Promise<string> {
  const revised = await openRevised(word, edit.with);
  const isTracked = ({ root }: Story): boolean => findAll(root, ...TRACKED).length > 0;
  if (word.stories.some(isTracked))
    throw refusal("op", "the file has tracked changes already. Accept or reject them first.");
  if (revised.stories.some(isTracked)) await settle(revised, true, undefined);
  word.tracker = trackerFor(word.stories, word.options.author ?? "Keelson", true);
  const comparison: Comparison = { word, revised, transplant: transplanter(word, revised.file, true), count: 0 };
  await compareBlocks(comparison, blocksOf(word.body), blocksOf(revised.body));
  for (const kind of ["header", "footer"]) {
    const [old = [], fresh = []] = [word, revised].map(({ stories }) =>
      stories.filter((story) => story.kind === kind).sort((a, b) => a.part.localeCompare(b.part)),
    );
    if (old.length !== fresh.length)
      word.warnings.add(`The versions have different numbers of ${kind}s, which were not compared.`);
    else
      for (const [index, { root }] of old.entries())
        await compareBlocks(comparison, blocksOf(root), blocksOf(fresh[index]?.root ?? root));
  }
  return comparison.count > 0 ? `${counted(comparison.count, "difference")} tracked` : "no differences";
}

async function openRevised({ options: { workspace } }: WordFile, given: string | Uint8Array): Promise<WordFile> {
  const isThere = typeof given === "string" && (await workspace?.stat(given))?.type === "file";
  const data = typeof given === "string" ? isThere && (await workspace?.read(given)) : given;
  if (!data) throw refusal("with", `there is no file ${given}.`);
  const file = await openPackage(data);
  if (file.format !== "docx") throw refusal("with", "it is not a Word file.");
  return openWord(file, {});
}

interface Comparison {
  word: WordFile;
  revised: WordFile;
  transplant: ReturnType<typeof transplanter>;
  count: number;
}

const paragraphsIn = (block: Element): Element[] => [...(is(block, "p") ? [block] : []), ...findAll(block, "p")];
const wordsOf = (block: Element): string => paragraphsIn(block).map(textOf).join("\n");

/** Blocks can be compared word by word only if all in them that is not words is the same. */
async function shapeOf(word: WordFile, block: Element): Promise<string> {
  if (is(block, "tbl")) return isPlain(block) ? "table" : `table ${childrenOf(childOf(block, "tblGrid")).length}`;
  if (is(block, "tr"))
    return cellsOf(block)
      .map(({ span }) => span)
      .join();
  const links = await linksFrom(word.file, storyOf(word, block).part);
  const parts: unknown[] = [];
  for (const one of findAll(
    block,
    "blip",
    "chart",
    "imagedata",
    "hyperlink",
    "txbxContent",
    "oMath",
    "footnoteReference",
    "endnoteReference",
    "checked",
  )) {
    const link = links.find(({ id }) => ["embed", "id"].some((name) => one.getAttributeNS(RELATIONSHIPS, name) === id));
    const content =
      link && (link.external || !word.file.has(link.target) ? link.target : crc32(await word.file.bytes(link.target)));
    parts.push(one.localName, content ?? (is(one, "hyperlink", "txbxContent") ? "" : one.textContent), attribute(one));
  }
  return parts.join();
}

async function compareBlocks(comparison: Comparison, old: Element[], fresh: Element[]): Promise<void> {
  const described = async (file: WordFile, blocks: Element[]): Promise<Version[]> => {
    const all: Version[] = [];
    for (const block of blocks) all.push({ block, shape: await shapeOf(file, block), words: wordsOf(block) });
    return all;
  };
  const [before, after] = [await described(comparison.word, old), await described(comparison.revised, fresh)];
  let last: Element | undefined;
  for (const [from, to] of paired(before, after)) {
    if (from && to) await compareOne(comparison, from.block, to.block);
    else comparison.count++;
    if (from && !to) remove(comparison.word, [from.block]);
    last = from?.block ?? (to && (await bringIn(comparison, to.block, last, old[0] as Element)));
  }
}

async function bringIn(
  { word, revised, transplant }: Comparison,
  block: Element,
  after: Element | undefined,
  first: Element,
): Promise<Element> {
  const copy = copyOf(block, first);
  findAll(copy, "sectPr").forEach(detach);
  await transplant(findAll(copy, "*"), storyOf(revised, block).part, storyOf(word, first));
  if (is(copy, "tr")) fitToColumns(word, copy, first);
  if (after) insertAfter(after, copy);
  else insertBefore(first, copy);
  word.tracker.mark(copy, "ins");
  (is(copy, "tbl") ? rowsOf(copy) : [copy]).forEach(markChanged);
  return copy;
}

async function compareOne(comparison: Comparison, old: Element, fresh: Element): Promise<void> {
  if (is(old, "tbl")) {
    comparison.count += matchColumns(comparison.word, old, fresh);
    return compareBlocks(comparison, rowsOf(old), rowsOf(fresh));
  }
  const { word, revised } = comparison;
  if (is(old, "tr")) {
    const cells = cellsOf(fresh);
    for (const [index, { cell }] of cellsOf(old).entries())
      await compareBlocks(comparison, blocksOf(cell), blocksOf(cells[index]?.cell ?? cell));
    return;
  }
  const differs = textOf(old) !== textOf(fresh);
  if (differs) await setText(word, old, textOf(fresh));
  if ((await copyFormats(comparison, old, fresh)) || differs) comparison.count++;
  const boxes = outermost(fresh, "txbxContent");
  for (const [index, box] of outermost(old, "txbxContent").entries())
    await compareBlocks(comparison, blocksOf(box), blocksOf(boxes[index] ?? box));
  const noteOf = ({ stories }: WordFile, reference: Element): Element | undefined =>
    childrenOf(stories.find(({ kind }) => kind === reference.localName?.replace("Reference", "s"))?.root).find(
      (note) => attribute(note, "id") === attribute(reference, "id"),
    );
  const [references, others] = [old, fresh].map((paragraph) =>
    findAll(paragraph, "footnoteReference", "endnoteReference"),
  ) as [Element[], Element[]];
  for (const [index, reference] of references.entries()) {
    const [note, other] = [noteOf(word, reference), noteOf(revised, others[index] as Element)];
    if (note && other) await compareBlocks(comparison, blocksOf(note), blocksOf(other));
  }
}

/** The formats that are compared. Programs rewrite others, such as languages and font hints, on every save. */
const COMPARED = { r: ["b", "i", "u", "strike", "color", "highlight", "sz", "vertAlign"], p: ["jc"] };

function lookOf(owner: Element): string {
  const names = is(owner, "p") ? COMPARED.p : COMPARED.r;
  const values = names
    .map((name) => childOf(childOf(owner, `${owner.localName}Pr`), name))
    .map((one) => (one ? (attribute(one) ?? "1") : ""));
  return values.map((value) => value.replace(/^(0|false|none|auto|left|start)$/, "").replace("true", "1")).join();
}

/** Gives a paragraph, whose words are now those of its other version, that version's formats. */
async function copyFormats({ word, revised, transplant }: Comparison, old: Element, fresh: Element): Promise<boolean> {
  const adopt = async (owner: Element, model: Element): Promise<void> => {
    const properties = freshCopy(propertiesOf(model), owner);
    await transplant(findAll(properties, "*"), revised.file.main, storyOf(word, owner));
    word.tracker.reformat(owner, (own) => {
      for (const one of childrenOf(own)) if (!is(one, ...MARKS, "rPr", "sectPr", `${own.localName}Change`)) detach(one);
      for (const one of childrenOf(properties)) if (!is(one, "rPr")) put(own, one);
    });
  };
  const kindOf = ({ design }: WordFile, paragraph: Element): string => {
    const { style, list } = design.lookOf(paragraph);
    return [style.replace(/^normal$/, ""), list?.level, list?.isOrdered, lookOf(paragraph)].join();
  };
  let differs = kindOf(word, old) !== kindOf(revised, fresh);
  if (differs) await adopt(old, fresh);
  for (const { run, start, text } of piecesOf(fresh)) {
    const end = start + text.length;
    if (piecesIn(piecesOf(old), start, end).every((piece) => lookOf(piece.run) === lookOf(run))) continue;
    for (const own of isolateAll(piecesOf(old), start, end)) if (lookOf(own) !== lookOf(run)) await adopt(own, run);
    word.tracker.renumber(old);
    differs = true;
  }
  return differs;
}
