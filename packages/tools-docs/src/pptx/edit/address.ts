import { refusal } from "../../edit/editor.js";
import { literally, notFound, quoted } from "../../edit/find.js";
import { columnIndex, parseAddress } from "../../model/address.js";
import { ancestor, childOf, childrenOf, type Element, findAll } from "../../ooxml/dom.js";
import { linksFrom } from "../../ooxml/links.js";
import type { OfficePackage } from "../../ooxml/package.js";
import { piecesOf } from "../../ooxml/runs.js";
import { addNotes } from "../create/notes.js";
import { type ListedSlide, slideAt, slidesIn } from "../slide-list.js";

/** Where an element is: on a slide, or in its notes. */
export interface Spot {
  slide: string;
  part: string;
}

/** A table, one of its rows or columns, or with both one cell. They count from 0. */
export interface TablePlace {
  table: Element;
  row?: number;
  column?: number;
}

/** What an address names. Words in a table name their row, and `words` is then the cell that holds them. */
export type Target =
  | { kind: "slides"; slides: ListedSlide[] }
  | (Spot & { kind: "text"; shape: Element })
  | (Spot & { kind: "chart"; shape: Element })
  | (Spot & { kind: "picture"; shape: Element })
  | (Spot & { kind: "paragraph"; paragraph: Element })
  | (Spot & TablePlace & { kind: "table"; words?: number });

export type TargetOf<Kind> = Extract<Target, { kind: Kind }>;

const SLIDES = /^slides? ?(\d+)(?: ?[-–] ?(\d+))?(?:(:| |$)\s*(.*))$/is;
const THING =
  /^(title|subtitle|body|notes|chart|table|picture|image)(?: (\d+))?(?: (?:row (\d+)|column (\d+|[A-Z])|([A-Z]\d+)))?$/i;

export const textOf = (paragraph: Element): string =>
  piecesOf(paragraph)
    .map(({ text }) => text)
    .join("");

export function roleOf(shape: Element): string | undefined {
  const placeholder = childOf(childOf(childrenOf(shape)[0], "nvPr"), "ph");
  return placeholder && (placeholder.getAttribute("type") ?? "obj");
}

/** Without the copies that Office keeps for older programs. */
const shown = (root: Element, name: string): Element[] =>
  findAll(root, name).filter((each) => !ancestor(each, "Fallback"));

const withRole = (root: Element, ...roles: string[]): Element[] =>
  shown(root, "sp").filter((shape) => roles.includes(roleOf(shape) ?? ""));

/** The shapes that hold a slide's own text: its placeholders for content, or else its text boxes. */
export function bodiesOf(root: Element): Element[] {
  const placeholders = withRole(root, "body", "obj");
  const boxes = shown(root, "sp").filter((shape) => !roleOf(shape) && findAll(shape, "p").some(textOf));
  return placeholders.length > 0 ? placeholders : boxes;
}

const framed = (root: Element, name: string): Element[] =>
  shown(root, "graphicFrame").filter((frame) => findAll(frame, name).length > 0);

const FINDERS: Record<string, (root: Element) => Element[]> = {
  title: (root) => withRole(root, "title", "ctrTitle"),
  subtitle: (root) => withRole(root, "subTitle"),
  body: bodiesOf,
  notes: (root) => withRole(root, "body"),
  chart: (root) => framed(root, "chart"),
  table: (root) => framed(root, "tbl"),
  picture: (root) => shown(root, "pic"),
};

const notesOf = async (file: OfficePackage, slide: string): Promise<string | undefined> =>
  (await linksFrom(file, slide, "notesSlide"))[0]?.target;

export async function locate(file: OfficePackage, address: string, field: string): Promise<Target> {
  const [, first, last = first, mark, rest = ""] = SLIDES.exec(address.trim()) ?? [];
  if (!first) return holding(file, undefined, address, field);
  const slide = await slideAt(file, Number(first), field);
  if (!rest) {
    await slideAt(file, Number(last), field);
    if (Number(last) < Number(first)) throw refusal(field, "give the first slide first.");
    return { kind: "slides", slides: (await slidesIn(file)).slice(Number(first) - 1, Number(last)) };
  }
  const [, word, number, ...inTable] = (mark !== ":" && THING.exec(rest)) || [];
  if (!word) return holding(file, slide.part, rest.replace(/^"(.*)"$/s, "$1"), field);

  const noun = word.toLowerCase().replace("image", "picture");
  if (noun === "notes" && !(await notesOf(file, slide.part))) await addNotes(file, slide.part, "");
  const spot = { slide: slide.part, part: (noun === "notes" && (await notesOf(file, slide.part))) || slide.part };
  const shapes = FINDERS[noun]?.(await file.read(spot.part)) ?? [];
  const shape = number ? shapes[Number(number) - 1] : shapes.length === 1 ? shapes[0] : undefined;
  if (!shape) {
    const choices = shapes.map((each, at) => `"slide ${first} ${noun} ${at + 1}" (${describe(each)})`).join(", ");
    throw refusal(field, choices ? `give one of ${choices}.` : `slide ${first} has no ${noun}.`);
  }
  if (noun === "table")
    return { ...spot, kind: "table", ...placeIn(findAll(shape, "tbl")[0] as Element, inTable, field) };
  if (inTable.some(Boolean)) throw refusal(field, "only a table has rows, columns and cells.");
  return { ...spot, kind: noun === "chart" || noun === "picture" ? noun : "text", shape };
}

function describe(shape: Element): string {
  const about = findAll(shape, "cNvPr")[0];
  return (
    findAll(shape, "p").map(textOf).find(Boolean) ||
    about?.getAttribute("descr") ||
    about?.getAttribute("name") ||
    ""
  ).slice(0, 40);
}

function placeIn(table: Element, [rowText, columnText, cellText]: (string | undefined)[], field: string): TablePlace {
  const cell = parseAddress(cellText ?? "");
  const row = cell ? cell.row - 1 : rowText ? Number(rowText) - 1 : undefined;
  const column =
    cell?.column ??
    (columnText ? (/\d/.test(columnText) ? Number(columnText) - 1 : columnIndex(columnText.toUpperCase())) : undefined);
  const [rows, columns] = [childrenOf(table, "tr"), findAll(table, "gridCol")];
  if ((row ?? 0) in rows && (column ?? 0) in columns) return { table, row, column };
  throw refusal(field, `the table has ${rows.length} rows and ${columns.length} columns, with its header as row 1.`);
}

/** A paragraph with some words, and the number of its slide. In a table, its `unit` is its row. */
type Hit = Spot & { number: number; paragraph: Element; unit: Element };

async function hitsOf(file: OfficePackage, only: string | undefined, words: string): Promise<Hit[]> {
  const find = literally(words, "");
  const hits: Hit[] = [];
  for (const [index, { part: slide }] of (await slidesIn(file)).entries()) {
    for (const part of only && only !== slide ? [] : [slide, (await notesOf(file, slide)) ?? []].flat()) {
      for (const paragraph of shown(await file.read(part), "p")) {
        const unit = ancestor(paragraph, "tr") ?? paragraph;
        if (find(textOf(paragraph)).length > 0) hits.push({ slide, part, number: index + 1, paragraph, unit });
      }
    }
  }
  return hits;
}

/** Words, or a cell such as `Rent > Q2`: the words of its row, and the heading or the number of its column. */
async function holding(file: OfficePackage, only: string | undefined, words: string, field: string): Promise<Target> {
  const [, inRow, heading] = /^(.+) > (.+)$/s.exec(words) ?? [];
  const isCell = inRow && (await hitsOf(file, only, words)).length === 0;
  const row = isCell ? await oneWith(file, only, inRow, field) : undefined;
  if (row?.kind !== "table") return oneWith(file, only, words, field);
  const headings = childrenOf(childOf(row.table, "tr"), "tc").map((cell) =>
    findAll(cell, "p").map(textOf).join(" ").trim(),
  );
  const column = headings.includes(heading ?? "") ? headings.indexOf(heading ?? "") : Number(heading) - 1;
  if (column in headings) return { ...row, column };
  throw refusal(field, `the table has no column "${heading}". It has ${headings.join(", ")}.`);
}

/** The one paragraph or table row with these words. One that has just them counts for more than one with others too. */
async function oneWith(file: OfficePackage, only: string | undefined, words: string, field: string): Promise<Target> {
  const hits = await hitsOf(file, only, words);
  const exact = hits.filter(({ paragraph }) => textOf(paragraph).trim().length === words.trim().length);
  const best = exact.length > 0 ? exact : hits;
  const [hit] = best;
  if (!hit) throw notFound(words, field);
  if (best.some(({ unit }) => unit !== hit.unit)) {
    const choices = best
      .slice(0, 8)
      .map(({ number, paragraph }) => `"slide ${number}: ${textOf(paragraph).slice(0, 60)}"`);
    throw refusal(
      field,
      `${quoted(words)} is in several places: ${choices.join(", ")}. Give one, or a cell such as "slide 2 table B3".`,
    );
  }
  const { slide, part, paragraph, unit } = hit;
  const table = ancestor(unit, "tbl");
  if (!table) return { slide, part, kind: "paragraph", paragraph };
  const column = childrenOf(unit, "tc").indexOf(ancestor(paragraph, "tc") as Element);
  return { slide, part, kind: "table", table, row: childrenOf(table, "tr").indexOf(unit), words: column };
}
