import type { Block } from "../../model/block.js";
import { greatest } from "../../model/greatest.js";
import { inlineText, type Slot, walkBlocks } from "../../model/inspect.js";
import { type Face, safeWidth } from "../../theme/text-width.js";
import { TABLE_TEXT_SIZE } from "./styles.js";

/** In ems. A longer word, such as an address, may break. */
const LONGEST_KEPT_WORD = 11;
const LONGEST_LINE = 56;

/** A table takes the first of these in which no word has to break. */
const DENSITIES = [
  { size: TABLE_TEXT_SIZE, padding: 120 },
  { size: 17, padding: 80 },
  { size: 15, padding: 50 },
] as const;

interface Fit {
  widths: number[];
  padding: number;
  /** Set where the text is smaller than its style's. */
  textSize?: number;
  /** Each column has more room than its longest line needs. */
  isRoomy: boolean;
}

export const linesOf = (blocks: readonly Block[]): string[] =>
  [...walkBlocks(blocks)].flatMap((block) => ("content" in block ? inlineText(block.content).split("\n") : []));

/** The widest way in which any of a cell's text is set. */
function faceOf(blocks: readonly Block[], isHeader: boolean): Face {
  const inlines = [...walkBlocks(blocks)].flatMap((block) => ("content" in block ? block.content : []));
  return {
    bold: isHeader || inlines.some((one) => one.type === "badge" || (one.type === "text" && one.bold)),
    code: inlines.some((one) => one.type === "text" && one.code),
  };
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** As a browser does it: each column gets its longest word, and what is left goes to those with more to say. */
export function fitColumns(slots: readonly (Slot | undefined)[][], count: number, room: number, header: boolean): Fit {
  const columns = Array.from({ length: count }, (_, column) => {
    const cells = slots.flatMap((row) => row[column]?.cell ?? []).filter(({ colSpan = 1 }) => colSpan === 1);
    const lines = cells.flatMap((cell) => {
      const face = faceOf(cell.blocks, header && cell === slots[0]?.[column]?.cell);
      return linesOf(cell.blocks).map((text) => ({ text, face }));
    });
    const word = greatest(lines.flatMap(({ text, face }) => text.split(" ").map((one) => safeWidth(one, face))));
    const line = greatest(lines.map(({ text, face }) => safeWidth(text, face)));
    return { word: Math.min(word, LONGEST_KEPT_WORD), line: Math.min(line, LONGEST_LINE) };
  });
  const needs = (part: "word" | "line", { size, padding }: (typeof DENSITIES)[number]): number[] =>
    columns.map((column) => (column[part] + 0.1) * size * 10 + 2 * padding);
  const density = DENSITIES.find((one) => sum(needs("word", one)) <= room) ?? DENSITIES[2];
  const [least, most] = [needs("word", density), needs("line", density)];
  return {
    widths: share(least, most, room),
    padding: density.padding,
    textSize: density.size === TABLE_TEXT_SIZE ? undefined : density.size,
    isRoomy: sum(most) + count * density.padding <= room,
  };
}

function share(least: readonly number[], most: readonly number[], room: number): number[] {
  const [needed, wanted] = [sum(least), sum(most)];
  if (wanted <= room) return most.map((width) => width + (room - wanted) / most.length);
  if (needed >= room) return least.map((width) => (width * room) / needed);
  return least.map((width, index) => width + (((most[index] ?? 0) - width) * (room - needed)) / (wanted - needed));
}
