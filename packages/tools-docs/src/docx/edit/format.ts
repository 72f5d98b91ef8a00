import { paragraphInCell } from "../../edit/cells.js";
import { allowOnly, refusal } from "../../edit/editor.js";
import { literally, notFound, quoted } from "../../edit/find.js";
import type { EditOf } from "../../edit/forms.js";
import { heading } from "../../model/build.js";
import { counted } from "../../model/counted.js";
import { childOf, type Element, findAll } from "../../ooxml/dom.js";
import { isolateAll, piecesOf, textOf } from "../../ooxml/runs.js";
import { setting } from "../../ooxml/xml.js";
import { draft } from "./draft.js";
import { moveToLevel } from "./dress.js";
import { cellsOfColumn, WORD_TABLES } from "./grid.js";
import { resizePicture } from "./pictures.js";
import { find, paragraphsIn, type Target } from "./targets.js";
import { transplanter } from "./transplant.js";
import { styleNamed, type WordFile } from "./word-file.js";
import { is, propertiesOf, removeProperties, runsOf, setProperty } from "./wordml.js";

type Format = EditOf<"format">;

const OF_RUNS = ["bold", "italic", "underline", "color", "size", "font"] as const;
const hex = (colour: string): string => colour.replace("#", "").toUpperCase();

export async function format(word: WordFile, edit: Format): Promise<string> {
  const target = find(word, edit.at, "at");
  allowOnly(
    edit,
    "at",
    "words",
    "style",
    "level",
    "align",
    "fill",
    ...OF_RUNS,
    ...(target.kind === "picture" ? (["width"] as const) : []),
  );
  const { at, op, words, ...wanted } = edit;
  if (Object.keys(wanted).length === 0) throw refusal("at", "give a format too, such as style or bold.");
  if (edit.width) resizePicture(word, target.element, edit.width);
  const inCell = target.kind === "row" ? paragraphInCell(target, WORD_TABLES) : undefined;
  const paragraphs = inCell ? [inCell] : paragraphsIn(target);
  const cells = words || inCell ? [] : cellsOf(target);
  if (words && paragraphs.every((paragraph) => literally(words, "")(textOf(paragraph)).length === 0))
    throw notFound(words, "words");
  const style = edit.style === undefined ? undefined : await styleFor(word, edit.style);

  for (const paragraph of paragraphs) {
    if (style) restyle(word, paragraph, style);
    formatParagraph(word, paragraph, { ...edit, fill: words || cells.length > 0 ? undefined : edit.fill });
    formatRuns(word, paragraph, { ...edit, fill: words && edit.fill });
  }
  for (const cell of edit.fill ? cells : []) word.tracker.reformat(cell, (properties) => shade(properties, edit.fill));
  return `${target.kind === "range" ? counted(paragraphs.length, "paragraph") : `1 ${inCell || target.kind === "edge" ? "paragraph" : target.kind}`} formatted`;
}

function cellsOf(target: Target): Element[] {
  if (target.kind === "column") return cellsOfColumn(target.element, target.column ?? 0);
  const holders = target.kind === "range" ? target.blocks.filter((block) => is(block, "tr")) : [target.element];
  return holders.flatMap((holder) =>
    is(holder, "tc") ? holder : is(holder, "tr", "tbl") ? findAll(holder, "tc") : [],
  );
}

function shade(properties: Element, fill: string | undefined): void {
  if (fill) setProperty(properties, "shd", { val: "clear", color: "auto", fill: hex(fill) });
}

/** Word keeps a heading style out of a file until it is first used, so one that is missing is added. */
async function styleFor(word: WordFile, name: string): Promise<string> {
  const level = /^heading ?([1-6])$/i.exec(name)?.[1];
  if (level && !styleNamed(word.design, name)) {
    const { source, blocks } = await draft(word, word.body, { blocks: [heading(Number(level), name)] }, 1);
    await transplanter(word, source)(
      blocks.flatMap((block) => findAll(block, "pStyle")),
      source.main,
      word.main,
    );
  }
  const styles = word.design.all.filter(({ attributes }) => attributes.type === "paragraph");
  const id = styleNamed({ ...word.design, all: styles }, name);
  if (id) return id;
  const names = styles.map((style) => setting(style, "name")).join(", ");
  throw refusal("style", `the file has no paragraph style ${quoted(name)}. It has: ${names}.`);
}

/** The numbering and the indents of the old style go with it. */
function restyle({ tracker }: WordFile, paragraph: Element, style: string): void {
  tracker.reformat(paragraph, (properties) => {
    removeProperties(properties, "numPr", "ind", "outlineLvl");
    setProperty(properties, "pStyle", { val: style });
  });
}

function formatParagraph({ tracker, design }: WordFile, paragraph: Element, { align, level, fill }: Format): void {
  if (!align && !level && !fill) return;
  const { list } = design.lookOf(paragraph);
  tracker.reformat(paragraph, (properties) => {
    if (align) setProperty(properties, "jc", { val: align === "justify" ? "both" : align });
    shade(properties, fill);
    if (!level) return;
    if (!list) throw refusal("level", "it is no list item. For a heading, give a style.");
    // A list may have numbers on one level and bullets on the next.
    const moves = (isOrdered: boolean): boolean =>
      moveToLevel(design, properties, { ...list, level: level - 1, isOrdered });
    if (!moves(list.isOrdered) && !moves(!list.isOrdered)) throw refusal("level", `the list has no level ${level}.`);
  });
}

function formatRuns({ tracker }: WordFile, paragraph: Element, edit: Format): void {
  const { words, bold, italic, underline, color, size, font, fill } = edit;
  if (!fill && OF_RUNS.every((name) => edit[name] === undefined)) return;
  const change = (properties: Element): void => {
    const both = (name: string, val: number): void => {
      for (const script of [name, `${name}Cs`]) setProperty(properties, script, { val });
    };
    if (bold !== undefined) both("b", Number(bold));
    if (italic !== undefined) both("i", Number(italic));
    if (size) both("sz", Math.round(size * 2));
    if (underline !== undefined) setProperty(properties, "u", { val: underline ? "single" : "none" });
    if (color) setProperty(properties, "color", { val: hex(color) });
    if (font) setProperty(properties, "rFonts", { ascii: font, hAnsi: font, eastAsia: font, cs: font });
    shade(properties, fill);
  };
  const pieces = piecesOf(paragraph);
  const found = words ? literally(words, "")(textOf(paragraph)).reverse() : undefined;
  const runs = found ? found.flatMap(({ start, end }) => isolateAll(pieces, start, end)) : runsOf(paragraph);
  for (const run of runs) tracker.reformat(run, change);
  // The mark gives a list's number its format.
  if (!words) tracker.reformat(childOf(paragraph, "pPr") ?? propertiesOf(paragraph), change);
  tracker.renumber(paragraph);
}
