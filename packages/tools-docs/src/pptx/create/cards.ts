import type { BlockOf } from "../../model/block.js";
import { textWidth } from "../../theme/text-width.js";
import { drawTextBox } from "./draw-text.js";
import { heightOf } from "./fit-text.js";
import type { Piece, Placed } from "./flow.js";
import { plainFrame } from "./frame.js";
import { type Line, plainLine } from "./lines.js";
import type { Palette } from "./palette.js";
import { inRows, MIN_WIDTH, nth } from "./rows.js";

const INSETS = { across: 36, down: 28 };
/** A figure is bold, and must not wrap in any font. */
const FIGURE_SLACK = 1.3;
/** A card is at most this tall for its width. */
const MAX_ASPECT = 0.95;

/** In points. Cards go in more rows before their figures get smaller than `least`. */
interface Sizes {
  label: number;
  least: number;
  most: number;
  minWidth: number;
}

const LARGE: Sizes = { label: 20, least: 32, most: 54, minWidth: 220 };
const USUAL: Sizes = { label: 16, least: 26, most: 36, minWidth: MIN_WIDTH };
const SMALL: Sizes = { label: 16, least: 16, most: 36, minWidth: MIN_WIDTH };

/** Cards as large as fit. Where they have the slide to themselves, they fill it. */
export function kpis({ items }: BlockOf<"kpis">, palette: Palette, hasSlide: boolean): Piece {
  return (room, frame) => {
    for (const sizes of hasSlide ? [LARGE, USUAL] : [USUAL]) {
      const taken = cards(items, palette, sizes, hasSlide)(room, frame);
      if (!taken.rest) return taken;
    }
    return cards(items, palette, SMALL, hasSlide)(room, frame);
  };
}

function cards(items: BlockOf<"kpis">["items"], palette: Palette, sizes: Sizes, fills: boolean): Piece {
  const verdicts = { good: palette.tones.tip.color, bad: palette.tones.danger.color };
  const widest = items.reduce((most, { value }) => Math.max(most, textWidth(value)), 1) * FIGURE_SLACK;
  const base = { ...plainFrame(sizes.label, 3), insets: INSETS };
  return inRows(items, Math.max(widest * sizes.least + INSETS.across, sizes.minWidth), (row, width, { scale }) => {
    const size = Math.min(Math.max((width - INSETS.across) / widest / scale, sizes.label), sizes.most);
    const texts = row.map(({ label, value, change, verdict }): Line[] => [
      plainLine(label, { paint: palette.muted }),
      plainLine(value, { bold: true, paint: palette.primary }, { scale: size / sizes.label }),
      ...(change ? [plainLine(change, { bold: true, paint: verdict ? verdicts[verdict] : palette.muted })] : []),
    ]);
    const height = Math.max(...texts.map((lines) => heightOf(lines, base, width, scale)));
    const draw: Placed["draw"] = async (canvas, room) => {
      const tall = Math.min(room.height, Math.max(width * MAX_ASPECT, height));
      const box = { ...room, y: room.y + (room.height - tall) / 2, height: tall };
      // The cards' text starts on one line, however much each holds.
      const frame = { ...base, insets: { ...INSETS, down: INSETS.down + tall - height } };
      for (const [index, lines] of texts.entries()) {
        const look = { back: palette.surface, radius: palette.radius };
        await drawTextBox(canvas, lines, { ...look, box: nth(box, width, index), frame, scale });
      }
    };
    return { height, stretch: fills ? Number.POSITIVE_INFINITY : 48, draw };
  });
}
