import { type Bounds, numbersFrom } from "../../formula/bounds.js";
import { linesAt, ROWS, type Span } from "../follow/axis.js";
import type { Sheet } from "../stored/sheet.js";
import type { Workbook } from "../stored/workbook.js";
import { tableAt } from "../tables.js";
import { isTypedTotal, type List, listsAround } from "./find.js";
import { fillFormulas } from "./formulas.js";
import { grow, isMoreOfTheSame } from "./grow.js";
import { isFigure } from "./lines.js";

/** Makes new lines part of a list, up to the first of them that is a total, or a remark under it. */
export async function join(book: Workbook, list: List, field: string): Promise<void> {
  const { lines, added, model, table } = list;
  const isInside = table ? table.bottom > added[1] : !lines.isBlank(added[1] + 1);
  const isMore = (line: number): boolean => {
    if (lines.isTotal(line)) return false;
    if (isInside) return true;
    const isAlike = lines.places.some((at) => isFigure(lines.cell(line, at)) && isFigure(lines.cell(model, at)));
    return !lines.isBlank(line) && (table !== undefined || isAlike || !lines.hasFigures(model));
  };
  let last = added[0] - 1;
  while (last < added[1] && isMore(last + 1)) last++;
  if (last < added[0] || (!isInside && last === added[0] && isTypedTotal(list, last))) return;
  const joined: List = { ...list, added: [added[0], last] };
  await grow(book, joined, field);
  const isLikeOthers =
    lines.axis === ROWS ? table || lines.hasFigures(added[0]) : isMoreOfTheSame(joined, lines.isTotal(last + 1));
  if (isLikeOthers) fillFormulas(book, joined);
  lines.sheet.marks.changed.push(linesAt(lines.axis, joined.added, lines.across));
}

/** Rows that are being filled cell by cell. Whether they join a list is settled when all their cells are there. */
export interface TypedRows {
  /** Call it before cells are set. */
  note(sheet: Sheet, bounds: Bounds): Promise<void>;
  settle(): Promise<void>;
}

export function typedRows(book: Workbook): TypedRows {
  let current: Sheet | undefined;
  /** The cells that were set in each row, and the columns in which it had figures before. */
  const rows = new Map<number, { set: Set<number>; figures: number[] }>();

  function stretches(): Span[] {
    const found: Span[] = [];
    for (const row of [...rows.keys()].sort((a, b) => a - b)) {
      const last = found.at(-1);
      if (last?.[1] === row - 1) last[1] = row;
      else found.push([row, row]);
    }
    return found;
  }

  async function settle(): Promise<void> {
    for (const added of current ? stretches() : []) {
      const { set = [], figures = [] } = rows.get(added[0]) ?? {};
      for (const list of listsAround(book, current as Sheet, ROWS, added, [...set])) {
        const isIn = (column: number): boolean => column >= list.lines.across[0] && column <= list.lines.across[1];
        if (list.model < added[0] && [...set].some(isIn) && !figures.some(isIn)) await join(book, list, "at");
      }
    }
    rows.clear();
  }

  return {
    settle,
    async note(sheet, { top, left, bottom, right }) {
      if (sheet !== current) await settle();
      current = sheet;
      const columns = numbersFrom(left, right);
      for (const row of numbersFrom(top, bottom)) {
        const cells = sheet.rows.at(row)?.cells ?? [];
        const figures = numbersFrom(0, cells.length - 1).filter((column) => isFigure(sheet.cellAt(row, column)));
        const isNew = !tableAt(book, sheet, row, left) && columns.every((column) => !sheet.cellAt(row, column));
        const isBeside = figures.some((column) => column >= left - 1 && column <= right + 1);
        if (!rows.has(row) && isNew && !isBeside) rows.set(row, { set: new Set(), figures });
        for (const column of columns) rows.get(row)?.set.add(column);
      }
    },
  };
}
