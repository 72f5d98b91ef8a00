import type { Block } from "../../model/block.js";
import { heading, paragraph, textTable } from "../../model/build.js";
import { type FlatBlock, nestLists } from "../lists.js";
import type { Bookmark } from "./bookmarks.js";
import { regionsOf } from "./columns.js";
import { BULLET, cellsOf, type Row, type Span } from "./spans.js";
import { tableAt } from "./tables.js";

/** The share of a page's height, at its top and at its bottom, that holds running heads and page numbers. */
const MARGIN = 0.07;
/** In multiples of the font size. */
const PARAGRAPH_GAP = 1.5;
const MAX_HEADING_CHARS = 120;
/** How much larger than the body a heading of level 1, 2 and 3 is. */
const HEADING_RATIOS = [1.7, 1.3, 1.12];
const CLAUSE = /^(\d{1,2}(?:\.\d{1,2})*)\.?\s+\p{L}/u;

/** What a page's headings are told by. */
interface Norm {
  size: number;
  font: string;
  bookmarks: readonly Bookmark[];
}

interface Line {
  text: string;
  y: number;
  size: number;
  font: string;
}

/** Text of one direction as headings, paragraphs, lists and tables, in reading order. */
export function layOut(spans: readonly Span[], pageHeight: number, bookmarks: readonly Bookmark[]): Block[] {
  const norm = {
    size: commonest(spans, ({ size }) => size) ?? 1,
    font: commonest(spans, ({ font }) => font) ?? "",
    bookmarks,
  };
  return nestLists(
    bands(spans, pageHeight, norm).flatMap((band) =>
      regionsOf(band).flatMap((rows) => blocksOf(rows.map(cellsOf), norm)),
    ),
  );
}

/** Running heads are kept out of the columns under them, unless the body itself reaches into the margins. */
function bands(spans: readonly Span[], pageHeight: number, { size }: Norm): Span[][] {
  const heights = spans.map(({ y }) => y).sort((a, b) => a - b);
  const gaps = heights.filter((y, index) => (heights[index + 1] ?? y) - y > 2 * size);
  const top = gaps.findLast((y) => y > 0 && y < MARGIN * pageHeight) ?? Number.NEGATIVE_INFINITY;
  const nextAfter = (y: number): number => heights.find((other) => other > y) ?? y;
  const bottom = gaps.find((y) => nextAfter(y) > (1 - MARGIN) * pageHeight) ?? Number.POSITIVE_INFINITY;
  return [
    spans.filter(({ y }) => y <= top),
    spans.filter(({ y }) => y > top && y <= bottom),
    spans.filter(({ y }) => y > bottom),
  ];
}

function commonest<Value>(spans: readonly Span[], keyOf: (span: Span) => Value): Value | undefined {
  const lengths = new Map<Value, number>();
  for (const span of spans) lengths.set(keyOf(span), (lengths.get(keyOf(span)) ?? 0) + span.text.length);
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function blocksOf(rows: readonly Row[], norm: Norm): FlatBlock[] {
  const blocks: FlatBlock[] = [];
  let lines: Line[] = [];
  for (let at = 0; at <= rows.length; ) {
    const row = rows[at];
    const table = row && tableAt(rows, at);
    if (row && !table) lines.push(lineOf(row));
    else {
      blocks.push(...paragraphsOf(lines, norm).map((group) => blockOf(group, norm)));
      lines = [];
    }
    if (table) blocks.push(textTable(table.cells));
    at = table?.end ?? at + 1;
  }
  return blocks;
}

function lineOf({ spans, y, size }: Row): Line {
  const fonts = new Set(spans.map(({ font }) => font));
  return {
    text: spans.map(({ text }) => text.trim()).join(" "),
    y,
    size,
    font: fonts.size === 1 ? [...fonts].join("") : "",
  };
}

function paragraphsOf(lines: readonly Line[], norm: Norm): Line[][] {
  const gaps = lines.map((line, index) => (line.y - (lines[index - 1]?.y ?? line.y)) / line.size);
  // Text with wide line spacing needs a wider gap to end a paragraph.
  const usual = gaps.slice(1).sort((a, b) => a - b)[Math.floor(gaps.length / 4)] ?? 0;
  const widest = Math.max(PARAGRAPH_GAP, Math.min(usual, 2.4) * 1.15);
  const groups: Line[][] = [];
  lines.forEach((line, index) => {
    const group = groups.at(-1) ?? [];
    const last = group.at(-1);
    const continues =
      last &&
      (gaps[index] ?? 0) <= widest &&
      Math.abs(line.size - last.size) < 0.1 * line.size &&
      !BULLET.test(line.text) &&
      !bookmarkFor(line.text, norm) &&
      !(group.length === 1 && last.font !== line.font && headingLevel(group, norm));
    if (continues) group.push(line);
    else groups.push([line]);
  });
  return groups;
}

function blockOf(lines: readonly Line[], norm: Norm): FlatBlock {
  const text = lines.map((line) => line.text).join("\n");
  if (BULLET.test(text)) return { type: "item", level: 0, blocks: [paragraph(text.replace(BULLET, ""))] };
  const level = headingLevel(lines, norm);
  return level ? heading(level, text.replaceAll("\n", " ")) : paragraph(text);
}

const letters = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, "");

function bookmarkFor(text: string, { bookmarks }: Norm): Bookmark | undefined {
  return bookmarks.find(({ title }) => letters(title) && letters(title) === letters(text));
}

/** A PDF does not mark its headings. They are short, and bookmarked, larger than the body, or in another font. */
function headingLevel(lines: readonly Line[], norm: Norm): number | undefined {
  const text = lines.map((line) => line.text).join(" ");
  const [first] = lines;
  const marked = bookmarkFor(text, norm);
  if (marked) return marked.level;
  if (!first || lines.length > 3 || text.length > MAX_HEADING_CHARS || BULLET.test(text)) return undefined;
  if (letters(text).length < 2 || /[.,;]$/.test(text)) return undefined;
  const bySize = HEADING_RATIOS.findIndex((ratio) => first.size >= ratio * norm.size) + 1;
  const depth = CLAUSE.exec(text)?.[1]?.split(".").length;
  const standsOut =
    lines.length === 1 && first.font !== "" && first.font !== norm.font && first.size > 0.97 * norm.size;
  if (depth && (bySize || standsOut)) return Math.min(depth + 1, 6);
  const isTitleLike = text.length <= MAX_HEADING_CHARS / 2 && /^[\p{Lu}\p{Lo}][^=:]*$/u.test(text);
  return bySize || (standsOut && isTitleLike ? HEADING_RATIOS.length + 1 : undefined);
}
