import type { Room } from "./fit-text.js";
import { type Piece, type Placed, stack } from "./flow.js";
import type { Box } from "./frame.js";

const SPACING = 20;
export const MIN_WIDTH = 145;

/** Items in even rows, each at least `least` wide. `row` gets those of one row, and the width of each. */
export function inRows<Item>(
  items: Item[],
  least: number,
  row: (items: Item[], width: number, room: Room) => Placed,
): Piece {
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

export const nth = (box: Box, width: number, index: number): Box => ({
  ...box,
  x: box.x + index * (width + SPACING),
  width,
});
