import type { BlockOf } from "../../model/block.js";
import { textWidth } from "../../theme/text-width.js";
import { drawOrnament } from "./canvas.js";
import { drawTextBox } from "./draw-text.js";
import { heightOf, type Room } from "./fit-text.js";
import type { Piece, Placed } from "./flow.js";
import { plainFrame } from "./frame.js";
import { type Line, plainLine } from "./lines.js";
import type { Palette } from "./palette.js";
import { inRows, MIN_WIDTH, nth } from "./rows.js";

const STEP_FRAME = plainFrame(17, 5);
/** Keeps the text of one step clear of the next. */
const STEP_MARGIN = 12;
const [DOT, TRACK, LEAD] = [14, 2, 12];

type Steps = BlockOf<"timeline">["items"];

/** Where it has the slide to itself, it runs down the slide if it can. Otherwise it runs across. */
export function timeline({ items }: BlockOf<"timeline">, palette: Palette, hasSlide: boolean): Piece {
  return (room, frame) => {
    const placed = hasSlide ? downwards(items, palette, room) : undefined;
    return placed ? { placed } : across(items, palette)(room, frame);
  };
}

/** The sizes that are tried, largest first. */
const DOWNWARD_SIZES = [24, 20, 18, 16];
const [STEP_GAP, MAX_STEP, GUTTER] = [10, 90, 24];

function downwards(items: Steps, palette: Palette, room: Room): Placed | undefined {
  for (const size of DOWNWARD_SIZES) {
    const frame = plainFrame(size, 2);
    const dateWidth = Math.min(
      Math.max(...items.map(({ when }) => textWidth(when))) * size * 1.25 * 1.4,
      room.width / 3,
    );
    const longest = Math.max(
      ...items.map(({ title, text = "" }) => Math.max(textWidth(title) * 1.25, textWidth(text))),
    );
    const trackAt = dateWidth + GUTTER;
    const width = Math.min(longest * size * 1.4, room.width - trackAt - DOT - GUTTER);
    const steps = items.map(({ when, title, text }) => ({
      date: [plainLine(when, { bold: true, paint: palette.primary }, { scale: 1.25, align: "right" })],
      words: [
        plainLine(title, { bold: true, paint: palette.heading }, { scale: 1.25 }),
        ...(text ? [plainLine(text, { paint: palette.muted })] : []),
      ],
    }));
    const each = Math.max(
      ...steps.flatMap(({ date, words }) => [heightOf(date, frame, dateWidth), heightOf(words, frame, width)]),
    );
    const height = items.length * (each + STEP_GAP) - STEP_GAP;
    if (height > room.height) continue;
    const draw: Placed["draw"] = async (canvas, room) => {
      const used = trackAt + DOT + GUTTER + width;
      const box = { ...room, x: room.x + (room.width - used) / 2, width: used };
      const pitch = Math.min(
        Math.max((box.height - GUTTER - each) / Math.max(items.length - 1, 1), each + STEP_GAP),
        each + MAX_STEP,
      );
      const length = pitch * (items.length - 1);
      const top = box.y + (box.height - length - each) / 2;
      const dotAt = (size * 1.25 * 1.2 - DOT) / 2;
      const track = { x: box.x + trackAt + (DOT - TRACK) / 2, y: top + dotAt, width: TRACK, height: length + DOT };
      drawOrnament(canvas, track, palette.border);
      for (const [index, { date, words }] of steps.entries()) {
        const y = top + index * pitch;
        drawOrnament(canvas, { x: box.x + trackAt, y: y + dotAt, width: DOT, height: DOT }, palette.accent, DOT / 2);
        await drawTextBox(canvas, date, { box: { x: box.x, y, width: dateWidth, height: each }, frame, scale: 1 });
        await drawTextBox(canvas, words, {
          box: { x: box.x + box.width - width, y, width, height: each },
          frame,
          scale: 1,
        });
      }
    };
    return { height, stretch: Number.POSITIVE_INFINITY, draw };
  }
  return undefined;
}

function across(items: Steps, palette: Palette): Piece {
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
