import type { Callout, Highlight, Quote } from "../../model/block.js";
import type { Paint } from "../../ooxml/paint.js";
import { eastAsianLanguage } from "../../theme/language.js";
import { drawOrnament } from "./canvas.js";
import { drawTextBox, fillSlot } from "./draw-text.js";
import { fitLines } from "./fit-text.js";
import type { Piece, Placed } from "./flow.js";
import { type Frame, plainFrame } from "./frame.js";
import { type Line, linesOf, lineText, plainLine, restyled } from "./lines.js";
import type { Palette } from "./palette.js";

/** Paragraphs and lists. They go in the layout's placeholder, unless something above has taken it. */
export function prose(all: Line[]): Piece {
  return (room, frame) => {
    const { lines, height, rest } = fitLines(all, frame, room);
    const draw: Placed["draw"] = (canvas, box) => {
      const slot = canvas.claim("text", box);
      if (slot) return fillSlot(canvas, slot, lines, room.scale, box);
      return drawTextBox(canvas, lines, { box, frame, scale: room.scale });
    };
    return {
      placed: lines.length > 0 ? { height, content: "text", draw } : undefined,
      rest: rest.length > 0 ? prose(rest) : undefined,
    };
  };
}

interface CardLook {
  back?: Paint;
  /** A bar down the left side. */
  edge?: Paint;
  radius?: number;
  frame: Frame;
}

const EDGE_WIDTH = 4;
const padded = (frame: Frame): Frame => ({ ...frame, insets: { across: 40, down: 28 } });

/** Text on a panel. It is cut only if it is too long for a slide of its own. */
function card(all: Line[], look: CardLook): Piece {
  return (room) => {
    const { lines, height, rest } = fitLines(all, look.frame, room);
    if (rest.length > 0 && !room.isTop) return { rest: card(all, look) };
    const draw: Placed["draw"] = async (canvas, box) => {
      await drawTextBox(canvas, lines, { ...look, box, scale: room.scale, anchor: "ctr" });
      if (look.edge) drawOrnament(canvas, { ...box, width: EDGE_WIDTH }, look.edge);
    };
    return {
      placed: lines.length > 0 ? { height, stretch: 12, draw } : undefined,
      rest: rest.length > 0 ? card(rest, look) : undefined,
    };
  };
}

export function boxed(block: Callout | Highlight | Quote, palette: Palette): Piece {
  const lines = linesOf(block.blocks, palette);
  if (block.type === "quote") {
    // East Asian fonts have no italics, and a slanted copy is hard to read.
    const italic = !eastAsianLanguage(lines.map(lineText).join(""));
    const quoted = restyled(lines, { italic, paint: palette.heading });
    return card(quoted, { edge: palette.accent, frame: padded(plainFrame(22)) });
  }
  const tone = block.type === "callout" ? palette.tones[block.tone] : undefined;
  const title = block.title ? [plainLine(block.title, { bold: true, paint: tone?.color ?? palette.primary })] : [];
  const look = tone ? { back: tone.fill, edge: tone.color } : { back: palette.surface, radius: palette.radius };
  return card([...title, ...lines], { ...look, frame: padded(plainFrame(tone ? 18 : 20)) });
}

export const code = (lines: Line[], { surface, radius }: Palette): Piece =>
  card(lines, { back: surface, radius, frame: padded(plainFrame(15, 0)) });
