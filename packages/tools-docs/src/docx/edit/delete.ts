import { paragraphInCell } from "../../edit/cells.js";
import { refusal } from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import { tableOf } from "../../edit/table.js";
import { ambiguous } from "../../edit/words.js";
import { counted } from "../../model/counted.js";
import { ancestor, type Element } from "../../ooxml/dom.js";
import { deleteColumn } from "./columns.js";
import { deleteComment } from "./comments.js";
import { WORD_TABLES } from "./grid.js";
import { deletePicture } from "./pictures.js";
import { remove } from "./remove.js";
import { keepingStripes } from "./rows.js";
import { find, type Target } from "./targets.js";
import type { WordFile } from "./word-file.js";
import { is } from "./wordml.js";

export async function deleteAt(word: WordFile, { at }: EditOf<"delete">): Promise<string> {
  const target = find(word, at, "at");
  if (target.kind === "comment") return deleteComment(word, target.id);
  if (target.kind === "picture") return deletePicture(word, target.element);
  if (target.kind === "column") {
    deleteColumn(word, target.element, target.column ?? 0);
    return "1 column deleted";
  }
  const blocks = blocksNamed(target);
  if (is(target.element, "tr")) keepingStripes(word, tableOf(target.element), () => remove(word, blocks));
  else remove(word, blocks);
  return `${tally(blocks)} deleted`;
}

/** The paragraphs, rows or tables that an address takes out of their place. */
export function blocksNamed(target: Target): Element[] {
  if (target.kind === "range") return target.blocks;
  if (target.kind === "picture") return [ancestor(target.element, "p") as Element];
  if (target.kind === "cell") throw refusal("at", 'it names one cell. Set its value to "", or name its row or column.');
  if (target.kind === "edge" || target.kind === "comment") throw refusal("at", "name a paragraph, a row or a table.");
  const paragraph = paragraphInCell(target, WORD_TABLES);
  if (paragraph)
    throw ambiguous(WORD_TABLES, [paragraph, target.element], "it could mean a paragraph or its whole row", "at");
  return [target.element];
}

const NOUNS = { p: "paragraph", tr: "row", tbl: "table", sdt: "content control" };

/** Such as "2 paragraphs and 1 table". */
export const tally = (blocks: Element[]): string =>
  Object.entries(NOUNS)
    .map(([name, noun]) => ({ noun, count: blocks.filter((block) => is(block, name)).length }))
    .flatMap(({ noun, count }) => (count > 0 ? counted(count, noun) : []))
    .join(" and ");
