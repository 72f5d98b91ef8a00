import type { Row, Span } from "./spans.js";

/** In multiples of the font size. Lines any closer could not stand one under the other. */
const INTERLOCKED = 0.9;

/** Lines as one row of a table would hold them. `y` is that of the first, and `bottom` that of the last. */
export interface Band extends Row {
  lines: Row[];
  bottom: number;
}

export interface Extent {
  left: number;
  right: number;
}

export const overlap = (a: Extent, b: Extent): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** Where cells are centred in their row's height, a cell of one line stands between the two lines of its neighbour. */
export function bandsOf(rows: readonly Row[]): Band[] {
  const bands: Band[] = [];
  for (const row of rows) {
    const band = bands.at(-1);
    const last = band?.lines.at(-1);
    if (band && last && interlocks(last, row) && !stacksFigures(band, row)) {
      band.lines.push(row);
      Object.assign(band, { bottom: row.y, spans: stacked(band.spans, row.spans) });
    } else bands.push({ ...row, lines: [row], bottom: row.y });
  }
  return bands;
}

const interlocks = (above: Row, row: Row): boolean =>
  row.y - above.y < INTERLOCKED * Math.min(above.size, row.size) &&
  row.spans.every((span) => above.spans.every((other) => overlap(span, other) <= 0));

const isFigure = ({ text }: Span): boolean => /\d/.test(text) && !/\p{L}/u.test(text);

/** A label that is merged over two rows stands between them too. But no cell has one figure under another. */
const stacksFigures = (band: Row, row: Row): boolean =>
  row.spans.some((span) => isFigure(span) && band.spans.some((cell) => isFigure(cell) && overlap(cell, span) > 0));

function stacked(cells: readonly Span[], line: readonly Span[]): Span[] {
  const all = [...cells];
  for (const span of line) {
    const at = all.findIndex((cell) => overlap(cell, span) > 0);
    const cell = all[at];
    if (cell) {
      const [left, right] = [Math.min(cell.left, span.left), Math.max(cell.right, span.right)];
      all[at] = { ...cell, text: `${cell.text} ${span.text}`, left, right };
    } else all.push(span);
  }
  return all.sort((a, b) => a.left - b.left);
}
