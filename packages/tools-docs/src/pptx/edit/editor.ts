import {
  allowOnly,
  type EditOptions,
  type Editor,
  type FormatEditor,
  oneOf,
  refusal,
  side,
} from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import { counted } from "../../model/counted.js";
import { ancestor, detach, type Element } from "../../ooxml/dom.js";
import type { OfficePackage } from "../../ooxml/package.js";
import { deleteSlide, type ListedSlide, slideAt, slidesIn } from "../slide-list.js";
import { locate, type Target } from "./address.js";
import { addComment } from "./comment.js";
import { type EditedDeck, touch } from "./deck.js";
import { finish } from "./finish.js";
import { format } from "./format.js";
import { besideSlide, insert } from "./insert.js";
import { deleteParagraph, moveParagraph } from "./paragraphs.js";
import { replacePicture, withCleanUp } from "./pictures.js";
import { replaceInSlides } from "./replace.js";
import { copySlides, moveSlides } from "./slides.js";
import { COLUMNS, deleteLine, moveLine, ROWS, setCells } from "./tables.js";
import { asText, checkNotAnimated, setParagraph, setText } from "./text.js";

const GUIDE = `Addresses: "slide 3", "slides 3-5", "slide 3 title" (or subtitle, body, notes, chart, picture, table; "slide 3 chart 2" among several), "slide 3 table row 2", "slide 3 table column 2", "slide 3 table B2" or "Rent > Q2", or the words of one bullet or table row, as in "Hiring" or "slide 3: Hiring". Each edit sees the numbers as the one before left them.
{op:"insert", after|before:"slide 3", markdown:"## Title\\n- Point"}: slides in the deck's own layouts, with the Markdown of pptx_create
{op:"insert", after|before, markdown:"- Point"}: bullets beside another, or at the end of a slide
{op:"insert", after|before, rows:[[…]]} or columns:[[…]]: in a table
{op:"set", at, value}: a title, bullet, cell or the notes
{op:"set", at:"slide 3 chart", rows:[["", "Sales"], ["Q1", 10]]}: all of a chart's data. For a table, its cells from at
{op:"set", at:"slide 3 picture", image:"logo.png"}
{op:"delete", at}: slides, a bullet, a row, a column, a table, a chart, a picture or the notes
{op:"move", at, after|before}: slides, a bullet, a row or a column
{op:"copy", at}: the copy follows the slide
{op:"format", at, bold?, italic?, underline?, size?, color?, align?, fill? (cells), hidden? (slides)}
{op:"comment", at, text}
{find, replace, slide?}: every match`;

async function set(deck: EditedDeck, edit: EditOf<"set">, label: string): Promise<string> {
  const field = oneOf(edit, "value", "rows", "image");
  const target = await locate(deck.file, edit.at, "at");
  if (target.kind === "picture" && edit.image) return replacePicture(deck, target, edit.image);
  // It brings the editor of workbooks with it.
  if (target.kind === "chart" && edit.rows)
    return (await import("./chart.js")).setChartData(deck, target, edit.rows, label);
  if (target.kind === "table") {
    const column = edit.rows ? target.column : (target.column ?? target.words);
    await touch(deck, target);
    if (edit.rows) return setCells(target, edit.rows, field);
    if (field === "value" && column !== undefined && target.row !== undefined)
      return setCells({ ...target, column }, [[edit.value ?? null]], field);
  }
  if (field !== "value" || (target.kind !== "text" && target.kind !== "paragraph")) {
    const wanted = {
      slides: 'a part of it, such as "slide 3 title"',
      chart: "rows",
      picture: "image",
      table: 'rows, or one cell such as "slide 3 table B2"',
      text: "value",
      paragraph: "value",
    };
    throw refusal(field, `to set that, give ${wanted[target.kind]}.`);
  }
  const text = asText(edit.value, field);
  const element = target.kind === "text" ? target.shape : target.paragraph;
  if (target.kind === "text") checkNotAnimated(element, "at", "pRg");
  await touch(deck, target, element);
  await withCleanUp(deck, target.part, () => (target.kind === "text" ? setText : setParagraph)(element, text));
  return "1 text set";
}

async function remove(deck: EditedDeck, target: Target): Promise<string> {
  if (target.kind === "slides") {
    for (const slide of target.slides) await deleteSlide(deck.file, slide);
    deck.isReordered = true;
    return `${counted(target.slides.length, "slide")} deleted`;
  }
  if (target.kind === "paragraph") return deleteParagraph(deck, target);
  await touch(deck, target);
  if (target.kind === "table") {
    const { table, row, column } = target;
    if (row !== undefined && column !== undefined)
      throw refusal("at", "give a row or a column. To empty a cell, set it to null.");
    if (row !== undefined || column !== undefined)
      return deleteLine(table, row === undefined ? COLUMNS : ROWS, row ?? column ?? 0);
  }
  const shape = target.kind === "table" ? (ancestor(target.table, "graphicFrame") as Element) : target.shape;
  checkNotAnimated(shape, "at", "spTgt");
  const isNotes = target.part !== target.slide;
  await withCleanUp(deck, target.part, () =>
    isNotes ? setText(shape, "") : detach(ancestor(shape, "AlternateContent") ?? shape),
  );
  return `1 ${target.kind} deleted`;
}

async function move(deck: EditedDeck, edit: EditOf<"move">): Promise<string> {
  const { field, at } = side(edit);
  const [from, to] = [await locate(deck.file, edit.at, "at"), await locate(deck.file, at, field)];
  if (from.kind === "slides") return moveSlides(deck, from.slides, await besideSlide(deck, to, field));
  if (from.kind === "paragraph" && to.kind === "paragraph") return moveParagraph(deck, from, to, field);
  if (from.kind === "table" && to.kind === "table" && from.table === to.table) {
    const key = from.row === undefined ? "column" : "row";
    const [line, other] = [from[key], to[key]];
    await touch(deck, from);
    if (line !== undefined && other !== undefined)
      return moveLine(from.table, key === "row" ? ROWS : COLUMNS, line, other + Number(field === "after"));
  }
  throw refusal(field, "a slide moves beside a slide, a bullet beside a bullet, and a row or column within its table.");
}

async function slidesAt({ file }: EditedDeck, at: string): Promise<ListedSlide[]> {
  const target = await locate(file, at, "at");
  if (target.kind !== "slides") throw refusal("at", 'give a slide, such as "slide 3".');
  return target.slides;
}

async function replace(deck: EditedDeck, edit: EditOf<"replace">): Promise<string> {
  const { file, touched } = deck;
  allowOnly(edit, "find", "replace", edit.slide ? "slide" : "at");
  const slides = edit.slide
    ? [await slideAt(file, edit.slide, "slide")]
    : await (edit.at ? slidesAt(deck, edit.at) : slidesIn(file));
  const counts = await replaceInSlides(
    file,
    edit,
    slides.map(({ part }) => part),
  );
  for (const slide of counts.keys()) touched.set(slide, touched.get(slide) ?? new Set());
  return counted(
    [...counts.values()].reduce((sum, count) => sum + count),
    "replacement",
  );
}

async function open(file: OfficePackage, options: EditOptions): Promise<Editor> {
  const deck: EditedDeck = { file, options, touched: new Map(), totals: new Map(), isReordered: false, warnings: [] };
  const apply: Editor["apply"] = {
    replace: (edit) => replace(deck, edit),
    insert: (edit) => insert(deck, edit),
    set: (edit, label) => set(deck, edit, label),
    delete: async ({ at }) => remove(deck, await locate(file, at, "at")),
    move: (edit) => move(deck, edit),
    format: async (edit) => format(deck, await locate(file, edit.at, "at"), edit),
    async comment({ at, text }) {
      const { slide } = await besideSlide(deck, await locate(file, at, "at"), "before");
      return addComment(deck, slide.part, text);
    },
    async copy(edit) {
      allowOnly(edit, "at");
      const slides = await slidesAt(deck, edit.at);
      await copySlides(deck, slides);
      return `${counted(slides.length, "slide")} copied`;
    },
    async duplicate({ duplicate_slide: number }) {
      await copySlides(deck, [await slideAt(file, number, "duplicate_slide")]);
      return `slide ${number} duplicated`;
    },
  };
  return { apply, finish: async () => ({ changes: await finish(deck), warnings: deck.warnings }) };
}

export const editor: FormatEditor = { guide: GUIDE, open };
