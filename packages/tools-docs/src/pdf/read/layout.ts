import type { Block } from "../../model/block.js";
import { heading, paragraph, textTable } from "../../model/build.js";
import { type FlatBlock, nestLists } from "../../read/lists.js";
import { type Band, bandsOf } from "./bands.js";
import { regionsOf } from "./columns.js";
import { bookmarkFor, commonest, headingLevel, type Line, type Norm } from "./headings.js";
import { BULLET, cellsOf, type Row, type Span } from "./spans.js";
import { tableAt } from "./tables.js";

/** The share of a page's height, at its top and at its bottom, that holds running heads and page numbers. */
const MARGIN = 0.085;
/** A running head is often a little larger than the body, and is still no heading. */
const MARGIN_RATIO = 1.25;
/** In multiples of the font size. */
const PARAGRAPH_GAP = 1.5;
const NUMBERED = /^\d{1,2}[.)] /;

/** Text of one direction as headings, paragraphs, lists and tables, in reading order. */
export function layOut(spans: readonly Span[], pageHeight: number, file: Omit<Norm, "font">): Block[] {
  // A page of code or of footnotes has small text, which must not make its ordinary lines look large.
  const size = Math.max(commonest(spans, (span) => span.size) ?? 1, file.size);
  const norm = { ...file, size, font: commonest(spans, ({ font }) => font) ?? "" };
  const [top = [], body = [], bottom = []] = zones(spans, pageHeight, norm);
  const read = (zone: Span[], standard: Norm): FlatBlock[] =>
    regionsOf(zone).flatMap((rows) => blocksOf(bandsOf(rows.map(cellsOf)), standard));
  const margin = (zone: Span[]): FlatBlock[] =>
    read(zone, { ...norm, font: zone[0]?.font ?? "", size: MARGIN_RATIO * size });
  return nestLists([...margin(top), ...read(body, norm), ...margin(bottom)]);
}

/** Running heads are kept out of the columns under them, unless the body itself reaches into the margins. */
function zones(spans: readonly Span[], pageHeight: number, { size }: Norm): Span[][] {
  const heights = spans.map(({ y }) => y).sort((a, b) => a - b);
  const gaps = heights.filter((y, index) => (heights[index + 1] ?? y) - y > 2 * size);
  // A running head has at most a left, a middle and a right part. A line with more heads a table.
  const isHead = (y: number): boolean => spans.filter((span) => Math.abs(span.y - y) < size / 2).length <= 3;
  const top = gaps.findLast((y) => y > 0 && y < MARGIN * pageHeight && isHead(y)) ?? Number.NEGATIVE_INFINITY;
  const nextAfter = (y: number): number => heights.find((other) => other > y) ?? y;
  const bottom = gaps.find((y) => nextAfter(y) > (1 - MARGIN) * pageHeight) ?? Number.POSITIVE_INFINITY;
  return [
    spans.filter(({ y }) => y <= top),
    spans.filter(({ y }) => y > top && y <= bottom),
    spans.filter(({ y }) => y > bottom),
  ];
}

function blocksOf(rows: readonly Band[], norm: Norm): FlatBlock[] {
  const blocks: FlatBlock[] = [];
  let lines: Line[] = [];
  for (let at = 0; at <= rows.length; ) {
    const row = rows[at];
    const table = row && tableAt(rows, at);
    if (row && !table) lines.push(...row.lines.map(lineOf));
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
      !(NUMBERED.test(line.text) && BULLET.test(group[0]?.text ?? "")) &&
      ![last, line].some(({ text }) => bookmarkFor(text, norm)) &&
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
