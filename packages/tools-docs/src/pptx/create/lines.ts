import type { Block, List } from "../../model/block.js";
import type { Inline, TextRun } from "../../model/inline.js";
import { inlineText } from "../../model/inspect.js";
import type { Paint } from "../../ooxml/paint.js";
import { blocksText } from "../../render/text.js";
import { LEVELS } from "./frame.js";
import type { Palette } from "./palette.js";

export interface Run extends Omit<TextRun, "type"> {
  paint?: Paint;
  /** Behind the text. */
  back?: Paint;
}

/** One paragraph on a slide. */
export interface Line {
  runs: Run[];
  /** Its depth in a list, from 0. Undefined outside one. */
  depth?: number;
  /** A bullet, a number, or a sign of its own. Undefined for a later paragraph of an item. */
  marker?: "bullet" | number | { sign: string };
  /** Its list counts past 9, so all its items leave room for two digits. */
  isWide?: boolean;
  /** Of the usual size at its depth. */
  scale?: number;
  align?: "left" | "center" | "right";
  /** It must not be the last on a slide. */
  isHeading?: boolean;
}

export const plainLine = (text: string, style: Omit<Run, "text"> = {}, line: Partial<Line> = {}): Line => ({
  ...line,
  runs: [{ ...style, text }],
});

/** The room for a line's marker, in ems. */
export const markerWidth = ({ isWide }: Line): number => (isWide ? 1.9 : 1.3);

export const lineText = ({ runs }: Line): string => runs.map(({ text }) => text).join("");

export const restyled = (lines: Line[], style: Omit<Run, "text">): Line[] =>
  lines.map((line) => ({ ...line, runs: line.runs.map((run) => ({ ...style, ...run })) }));

function runsOf(content: Inline[], { tones }: Palette): Run[] {
  return content.flatMap((inline): Run[] => {
    if (inline.type === "badge") {
      const { color, fill } = tones[inline.tone ?? "info"];
      return [{ text: `\u00a0${inline.text}\u00a0`, bold: true, paint: color, back: fill }];
    }
    if (inline.type === "note_ref") return [{ text: inline.label, script: "super" }];
    if (inline.type !== "text") return [{ text: inlineText([inline]) }];
    if (inline.change === "deleted") return [];
    return [inline.highlight ? { ...inline, back: tones.warning.fill, paint: tones.warning.color } : inline];
  });
}

/** Blocks as paragraphs. One that is not prose, such as a table inside a list, gives its words. */
export function linesOf(blocks: Block[], palette: Palette, depth?: number): Line[] {
  return blocks.flatMap((block): Line[] => {
    switch (block.type) {
      case "paragraph":
        return [{ runs: runsOf(block.content, palette), align: block.align, depth }];
      case "heading": {
        const runs = [...(block.number ? [{ text: `${block.number} ` }] : []), ...runsOf(block.content, palette)];
        return restyled([{ runs, depth, isHeading: true }], { bold: true, paint: palette.primary });
      }
      case "list":
        return listLines(block, palette, Math.min(depth === undefined ? 0 : depth + 1, LEVELS - 1));
      case "code":
        return block.text
          .split("\n")
          .map((text) => plainLine(text.replaceAll("\t", "    "), { code: true }, { depth }));
      case "divider":
      case "page_break":
        return [];
      default:
        return blocksText([block])
          .split("\n")
          .map((text) => plainLine(text.replaceAll("\t", " | "), {}, { depth }));
    }
  });
}

/** The highest number that PowerPoint counts to. */
const MAX_NUMBER = 32_767;

function listLines({ ordered, start = 1, items }: List, palette: Palette, depth: number): Line[] {
  const isWide = ordered && start + items.length > 10;
  return items.flatMap(({ blocks, checked }, index) => {
    const lines = linesOf(blocks, palette, depth);
    const number = start + index;
    const counts = ordered && number > 0 && number <= MAX_NUMBER;
    const marker = checked === undefined ? (counts ? number : "bullet") : { sign: checked ? "☑" : "☐" };
    const [first, ...rest] = lines[0]?.depth === depth ? lines : [plainLine("", {}, { depth }), ...lines];
    return [{ ...(first as Line), marker, isWide }, ...rest];
  });
}
