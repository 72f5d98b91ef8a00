import { cellText, type Row } from "../grid.js";
import { usualKind } from "../values/kind.js";
import { SHAPE_ROWS } from "./header.js";
import type { Block } from "./stack.js";

/**
 * The tables that stand side by side in a block. An empty column may be only a spacer, so the next table must start
 * with labels of its own, and repeat a name or have another length.
 */
export function sideBySide(block: Block): Block[] {
  const { names, body } = block;
  const hasCells = ({ cells }: Row, from: number, to?: number): boolean =>
    cells.slice(from, to).some((cell) => cellText(cell));
  const gap = names.findIndex((name, at) => {
    const [left, right] = [names.slice(0, at).filter(Boolean), names.slice(at + 1).filter(Boolean)];
    if (name || !names[at + 1] || left.length < 2 || right.length < 2 || body.some((row) => hasCells(row, at, at + 1)))
      return false;
    const differs =
      body.findLastIndex((row) => hasCells(row, 0, at)) !== body.findLastIndex((row) => hasCells(row, at));
    const hasLabels = usualKind(body.slice(0, SHAPE_ROWS).map(({ cells }) => cells[at + 1])) !== "figure";
    return right[0] === left[0] || (hasLabels && (differs || right.some((other) => left.includes(other))));
  });
  if (gap < 0) return [block];
  // Cells keep their places, so that formulas and merges still name them.
  const part = (from: number, to = Number.POSITIVE_INFINITY): Block => ({
    ...block,
    names: names.map((name, at) => (at >= from && at < to ? name : "")),
    body: body
      .filter((row) => hasCells(row, from, to))
      .map((row) => ({ ...row, cells: Array.from(row.cells, (cell, at) => (at >= from && at < to ? cell : null)) })),
  });
  return [part(0, gap), ...sideBySide(part(gap))];
}
