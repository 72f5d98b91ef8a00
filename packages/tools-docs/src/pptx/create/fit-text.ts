import { lineStarts } from "../../theme/text-width.js";
import type { Frame, Level } from "./frame.js";
import { type Line, lineText, markerWidth, type Run } from "./lines.js";

/** For fonts that are wider than the estimate, and for one that stands in for a missing font. */
const SAFETY = 1.1;
const BOLD = 1.07;
/** A cut paragraph leaves at least this many lines behind. */
const MIN_LINES = 2;

/** How a line is set in a frame, with all text at `scale` of its size. */
export function levelFor(line: Line, frame: Frame, scale: number): Level {
  const level = frame.levels[line.depth ?? 0] as Level;
  const size = Math.floor(level.size * scale * (line.scale ?? 1) * 2) / 2;
  const hanging = (line.depth ?? 0) * size * 1.3 + size * markerWidth(line);
  const inherits = level.bulleted && (line.marker === "bullet" || line.marker === undefined);
  const indent = line.depth === undefined ? 0 : inherits ? level.indent : Math.max(hanging, level.indent);
  return { ...level, size, indent, gap: level.gap * scale * (line.isHeading ? 1.6 : 1) };
}

function startsOf(line: Line, level: Level, width: number): number[] {
  const text = lineText(line);
  const isBold = level.bold || line.runs.some(({ bold }) => bold);
  const ems = (width - level.indent) / level.size / SAFETY / (isBold ? BOLD : 1);
  // Every letter of code is as wide as a digit.
  const measured = line.runs.every(({ code }) => code) ? text.replace(/[!-~]|(?<![^ ]) /g, "0") : text;
  return [...lineStarts(level.capitals ? measured.replace(/[a-z]/g, "A") : measured, ems)];
}

/** The runs from one character up to another. */
function slice(runs: Run[], from: number, to = Number.POSITIVE_INFINITY): Run[] {
  let end = 0;
  return runs.flatMap((run) => {
    const start = end;
    end += run.text.length;
    const text = run.text.slice(Math.max(from - start, 0), Math.max(to - start, 0));
    return text ? { ...run, text } : [];
  });
}

export interface Fitted {
  lines: Line[];
  height: number;
  rest: Line[];
}

export interface Room {
  width: number;
  height: number;
  scale: number;
  /** Nothing is above it on the slide. So something must be taken, since no later slide has more room. */
  isTop: boolean;
}

/** The paragraphs that fit. One is cut only if it is too long for a slide of its own. */
export function fitLines(all: Line[], frame: Frame, room: Room): Fitted {
  const bottoms: number[] = [];
  for (const [index, line] of all.entries()) {
    const level = levelFor(line, frame, room.scale);
    const starts = startsOf(line, level, room.width - frame.insets.across);
    const top = index === 0 ? frame.insets.down : (bottoms[index - 1] ?? 0) + level.gap;
    const each = level.size * level.leading;
    if (top + starts.length * each <= room.height) {
      bottoms.push(top + starts.length * each);
      continue;
    }
    const count = breakBefore(all, index);
    if (count > 0 || !room.isTop)
      return { lines: all.slice(0, count), height: bottoms[count - 1] ?? 0, rest: all.slice(count) };

    const kept = Math.max(Math.floor((room.height - top) / each), index > 0 ? MIN_LINES : 1);
    const cut = starts[kept] ?? Number.POSITIVE_INFINITY;
    const tail = slice(line.runs, cut);
    return {
      lines: [...all.slice(0, index), { ...line, runs: slice(line.runs, 0, cut) }],
      height: top + Math.min(kept, starts.length) * each,
      rest: [...(tail.length > 0 ? [{ ...line, runs: tail, marker: undefined }] : []), ...all.slice(index + 1)],
    };
  }
  return { lines: all, height: bottoms.at(-1) ?? 0, rest: [] };
}

/** Where to end a slide that has no room for the line at `index`: not after a heading, nor inside a short item. */
function breakBefore(lines: Line[], index: number): number {
  const itemStart = lines.findLastIndex((line, at) => at <= index && !line.depth);
  const count = itemStart > index / 2 ? itemStart : index;
  return lines[count - 1]?.isHeading ? count - 1 : count;
}

export const heightOf = (lines: Line[], frame: Frame, width: number, scale = 1): number =>
  fitLines(lines, frame, { width, height: Number.POSITIVE_INFINITY, scale, isTop: true }).height;

/** The largest scale, down to `least`, at which all the lines fit in a box. */
export function scaleToFit(lines: Line[], frame: Frame, box: { width: number; height: number }, least: number): number {
  let scale = 1;
  while (scale > least && heightOf(lines, frame, box.width, scale) > box.height + 1) scale -= 0.05;
  return scale;
}
