import type { BlockOf } from "../../model/block.js";
import { textWidth } from "../../theme/text-width.js";
import { drawOrnament } from "./canvas.js";
import { drawTextBox } from "./draw-text.js";
import { heightOf, type Room } from "./fit-text.js";
import { type Piece, type Placed, stack } from "./flow.js";
import { type Box, plainFrame } from "./frame.js";
import { type Line, plainLine } from "./lines.js";
import type { Palette } from "./palette.js";

const SPACING = 16;
const MIN_WIDTH = 145;

/** Items in even rows, each at least `least` wide. `row` gets those of one row, and the width of each. */
function inRows<Item>(items: Item[], least: number, row: (items: Item[], width: number, room: Room) => Placed): Piece {
  return (room, frame) => {
    const most = Math.max(Math.floor((room.width + SPACING) / (least + SPACING)), 1);
    const count = Math.ceil(items.length / most);
    const each = Math.ceil(items.length / count);
    const rows = Array.from({ length: count }, (_, index): Piece => {
      const piece: Piece = (left) => {
        const placed = row(
          items.slice(index * each, (index + 1) * each),
          (left.width + SPACING) / each - SPACING,
          left,
        );
        return placed.height <= left.height || left.isTop ? { placed } : { rest: piece };
      };
      return piece;
    });
    const { placed, rest } = stack(rows)(room, frame);
    // Under something else, the rows wait for the next slide together.
    return rest && !room.isTop ? { rest: inRows(items, least, row) } : { placed, rest };
  };
}

const nth = (box: Box, width: number, index: number): Box => ({ ...box, x: box.x + index * (width + SPACING), width });

const LABEL_SIZE = 16;
const KPI_FRAME = { ...plainFrame(LABEL_SIZE, 3), insets: { across: 36, down: 28 } };
/** The figure's size, in that of its label. */
const FIGURE_SCALE = 2.25;
/** A figure is bold, and must not wrap in any font. */
const FIGURE_SLACK = 1.4;

export function kpis({ items }: BlockOf<"kpis">, palette: Palette): Piece {
  const trends = { up: palette.tones.tip.color, down: palette.tones.danger.color, flat: palette.muted };
  const widest = items.reduce((most, { value }) => Math.max(most, textWidth(value)), 1) * FIGURE_SLACK;
  const least = Math.max(widest * LABEL_SIZE + KPI_FRAME.insets.across, MIN_WIDTH);
  return inRows(items, least, (row, width, { scale }) => {
    const figure = Math.min(
      Math.max((width - KPI_FRAME.insets.across) / widest / (LABEL_SIZE * scale), 1),
      FIGURE_SCALE,
    );
    const cards = row.map(({ label, value, change, trend = "flat" }): Line[] => [
      plainLine(label, { paint: palette.muted }),
      plainLine(value, { bold: true, paint: palette.primary }, { scale: figure }),
      ...(change ? [plainLine(change, { bold: true, paint: trends[trend] })] : []),
    ]);
    const height = Math.max(...cards.map((lines) => heightOf(lines, KPI_FRAME, width, scale)));
    const draw: Placed["draw"] = async (canvas, box) => {
      // The cards' text starts on one line, however much each holds.
      const frame = {
        ...KPI_FRAME,
        insets: { ...KPI_FRAME.insets, down: KPI_FRAME.insets.down + box.height - height },
      };
      for (const [index, lines] of cards.entries()) {
        const look = { back: palette.surface, radius: palette.radius };
        await drawTextBox(canvas, lines, { ...look, box: nth(box, width, index), frame, scale });
      }
    };
    return { height, stretch: 24, draw };
  });
}

const STEP_FRAME = plainFrame(17, 5);
/** Keeps the text of one step clear of the next. */
const STEP_MARGIN = 12;
const [DOT, TRACK, LEAD] = [14, 2, 12];

export function timeline({ items }: BlockOf<"timeline">, palette: Palette): Piece {
  return inRows(items, MIN_WIDTH, (row, width, { scale }) => {
    const steps = row.map(({ when, title, text }): Line[] => [
      plainLine(when, { bold: true, paint: palette.primary }),
      plainLine(title, { bold: true, paint: palette.heading }, { scale: 1.2 }),
      ...(text ? [plainLine(text, { paint: palette.muted })] : []),
    ]);
    const above = LEAD + DOT + LEAD;
    const height = Math.max(...steps.map((lines) => heightOf(lines, STEP_FRAME, width - STEP_MARGIN, scale)));
    const draw: Placed["draw"] = async (canvas, box) => {
      const y = box.y + LEAD + (box.height - above - height) / 2;
      drawOrnament(canvas, { ...box, y: y + (DOT - TRACK) / 2, height: TRACK }, palette.border);
      for (const [index, lines] of steps.entries()) {
        const step = nth({ ...box, y: y + DOT + LEAD, height }, width, index);
        drawOrnament(canvas, { x: step.x, y, width: DOT, height: DOT }, palette.accent, DOT / 2);
        await drawTextBox(canvas, lines, { box: { ...step, width: width - STEP_MARGIN }, frame: STEP_FRAME, scale });
      }
    };
    return { height: above + height, stretch: 40, draw };
  });
}
