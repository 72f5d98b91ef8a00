import { blankAfter } from "../../edit/blanks.js";
import { cellMeant, cellsFrom, paragraphInCell } from "../../edit/cells.js";
import { oneOf, refusal } from "../../edit/editor.js";
import { asTyped, quoted } from "../../edit/find.js";
import type { EditOf, EditValue } from "../../edit/forms.js";
import type { Place } from "../../edit/place.js";
import { paragraphsOf, valueText } from "../../edit/table.js";
import { counted } from "../../model/counted.js";
import { ancestor, childOf, type Element, findAll } from "../../ooxml/dom.js";
import { textOf } from "../../ooxml/runs.js";
import { rewordComment } from "./comments.js";
import { type FormField, fieldBy, formFieldsIn, namedFields, tickIn } from "./form-fields.js";
import { WORD_TABLES } from "./grid.js";
import { replacePicture } from "./pictures.js";
import { remove } from "./remove.js";
import { find } from "./targets.js";
import { replaceText, setText } from "./text.js";
import type { WordFile } from "./word-file.js";
import { blocksOf, is } from "./wordml.js";

export async function set(word: WordFile, edit: EditOf<"set">): Promise<string> {
  const { at, rows, image, value = null } = edit;
  const given = oneOf(edit, "value", "rows", "image");
  const fields = given === "value" ? fieldsNamed(word, at) : [];
  for (const field of fields) await field.set(value);
  if (fields.length > 0) return `${counted(fields.length, "field")} set`;

  const target = find(word, at, "at");
  if (image || target.kind === "picture") {
    if (!image || target.kind !== "picture")
      throw refusal(given, 'a picture is set with at: "picture 1" and image: its path.');
    return replacePicture(word, target.element, image);
  }
  if (target.kind === "comment" && !rows) return rewordComment(word, target, valueText(value, "value"));
  if (target.kind === "range" || target.kind === "edge" || target.kind === "comment") {
    throw refusal("at", "name one paragraph, row, cell or form field.");
  }
  if (!rows) return setValue(word, target, value);
  const cells = cellsFrom(target, rows, WORD_TABLES);
  for (const [cell, one] of cells) await setCell(word, cell, one);
  return `${counted(cells.length, "cell")} set`;
}

/** A name may be given bare, or as `field: Name` where it must not be taken for words of the text. */
function fieldsNamed(word: WordFile, address: string): FormField[] {
  const [, prefix, name = ""] = /^(field: *)?«?(.*?)»?$/is.exec(address.trim()) ?? [];
  const all = namedFields(word);
  const found = all.filter(({ names }) =>
    names.some((one) => asTyped(one).toLowerCase() === asTyped(name).toLowerCase()),
  );
  if (found.length > 0 || !prefix) return found;
  const known = [...new Set(all.flatMap(({ names }) => names))].join(", ");
  throw refusal(
    "at",
    `no form field is named ${quoted(name)}. ${known ? `The names are: ${known}.` : "None has a name."}`,
  );
}

async function setValue(word: WordFile, place: Place, given: EditValue): Promise<string> {
  const { kind, element, found } = place;
  if (kind === "table" || kind === "column") throw refusal("value", `a ${kind} takes rows.`);
  const hasBox = fieldsOf(word, element).some(({ isBox }) => isBox);
  const value = (hasBox ? tickIn(given) : undefined) ?? given;
  const field = fieldMeant(word, place, value);
  if (field) {
    await field.set(value);
    return "1 field set";
  }
  const paragraph = kind === "paragraph" ? element : paragraphInCell(place, WORD_TABLES);
  const isLine = paragraph !== undefined || (kind === "row" && WORD_TABLES.slotsOf(element).length === 1);
  const blank =
    found &&
    typeof value !== "boolean" &&
    blankAfter(textOf(found.paragraph), found, valueText(value, "value"), !isLine);
  if (blank) {
    await replaceText(word, found.paragraph, [blank]);
    return "1 blank filled";
  }
  if (paragraph) {
    if (typeof value === "boolean")
      throw refusal("value", `${quoted(textOf(found?.paragraph ?? paragraph))} has no check box that it could mean.`);
    if (
      value &&
      formFieldsIn(word, paragraph).some(({ isBox, element }) => isBox && element !== paragraph) &&
      !/[☐☒☑]/.test(String(value))
    ) {
      throw refusal(
        "value",
        "the line has a check box. Give true or false, or change its words with find and replace.",
      );
    }
    await setParagraph(word, paragraph, valueText(value, "value"));
    return "1 paragraph set";
  }
  await setCell(word, kind === "cell" ? element : cellMeant(place, WORD_TABLES), value);
  return "1 cell set";
}

const fieldsOf = (word: WordFile, holder: Element): FormField[] =>
  (is(holder, "p") ? [holder] : paragraphsOf(holder)).flatMap((paragraph) => formFieldsIn(word, paragraph));

function fieldMeant(word: WordFile, { kind, element, found }: Place, value: EditValue): FormField | undefined {
  const labelled = found && fieldBy(formFieldsIn(word, found.paragraph), textOf(found.paragraph), found, value);
  if (labelled || kind === "cell") return labelled;
  const [only, other] = fieldsOf(word, element).filter(({ isBox }) => isBox === (typeof value === "boolean"));
  if (only && !other && (only.isBox || (kind === "paragraph" && !found && isBlank(only)))) return only;
  // In a table, a label's field fills the next cell.
  const cells = kind === "row" ? WORD_TABLES.slotsOf(element).map(({ cell }) => cell) : [];
  const next = found && cells[cells.indexOf(ancestor(found.paragraph, "tc") as Element) + 1];
  return next && soleField(word, next, value);
}

const isBlank = ({ element }: FormField): boolean =>
  !is(element, "sdt") || findAll(element, "showingPlcHdr").length > 0;

/** The field that is all that a cell holds. */
function soleField(word: WordFile, cell: Element, value: EditValue): FormField | undefined {
  const [only, other] = fieldsOf(word, cell);
  if (!only || other) return undefined;
  const length = paragraphsOf(cell).map(textOf).join("").trim().length;
  return (only.isBox ? tickIn(value) !== undefined : length <= only.end - only.start) ? only : undefined;
}

/** A model may copy a paragraph from Markdown, with the number and the stars that the reader added. */
async function setParagraph(word: WordFile, paragraph: Element, text: string): Promise<void> {
  const old = textOf(paragraph);
  const { list, heading } = word.design.lookOf(paragraph);
  const number = /^\d+(?:\.\d+)*[.)] /;
  const unnumbered = list?.isOrdered && !number.test(old) ? text.replace(number, "") : text;
  const isMarked = !old.includes("**") && findAll(paragraph, "r").some((run) => childOf(childOf(run, "rPr"), "b"));
  const words = isMarked ? unnumbered.replace(/\*\*(\S(?:.*?\S)?)\*\*/g, "$1") : unnumbered;
  if (words === "" && (list || heading)) remove(word, [paragraph]);
  else await setText(word, paragraph, words);
}

/** Each line goes into one of the cell's paragraphs. Those that are left over go, and the last takes any more lines. */
async function setCell(word: WordFile, cell: Element, value: EditValue): Promise<void> {
  const field = soleField(word, cell, value);
  if (field) return field.set(value);
  const blocks = blocksOf(cell);
  if (blocks.some((block) => is(block, "tbl")))
    throw refusal("at", "the cell holds a table. Name one of that table's cells.");
  const lines = valueText(value, "value").split(/\r?\n|<br>/);
  const kept = blocks.slice(0, lines.length);
  for (const [index, paragraph] of kept.entries()) {
    await setText(word, paragraph, lines.slice(index, paragraph === kept.at(-1) ? undefined : index + 1).join("\n"));
  }
  remove(word, blocks.slice(lines.length));
}
