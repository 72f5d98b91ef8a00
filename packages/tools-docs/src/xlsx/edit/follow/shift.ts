import type { Bounds } from "../../formula/bounds.js";
import type { Reference } from "../../formula/rewrite.js";
import type { Sheet } from "../stored/sheet.js";
import { type Axis, lengthOf, type Span, spanOf, within, withSpan } from "./axis.js";

/** A reference, and the line of the cell that holds it, if that is on the same sheet. */
export interface Use extends Omit<Reference, "sheet"> {
  from?: number;
}

/** How the lines of one sheet change, for everything that points at them. Undefined means that they are gone. */
export interface Shift {
  sheet: Sheet;
  axis: Axis;
  line(line: number): number | undefined;
  /** For a region that has a setting, such as a filter or a conditional format. */
  region(bounds: Bounds): Bounds | undefined;
  reference(use: Use): Bounds | undefined;
}

function shift(
  sheet: Sheet,
  axis: Axis,
  line: Shift["line"],
  span: (span: Span, from?: number) => Span | undefined,
): Shift {
  function moved(bounds: Bounds, from?: number): Bounds | undefined {
    const [first, last] = spanOf(bounds, axis);
    if (first === 0 && last === axis.limit) return bounds;
    const to = span([first, last], from);
    if (!to || to[0] > axis.limit) return undefined;
    // A range that runs to the sheet's edge goes on doing so.
    return withSpan(bounds, axis, [to[0], last === axis.limit ? last : Math.min(to[1], axis.limit)]);
  }
  return { sheet, axis, line, region: (bounds) => moved(bounds), reference: ({ bounds, from }) => moved(bounds, from) };
}

/** `added` is where the new lines will be. */
export function insertion(sheet: Sheet, axis: Axis, added: Span): Shift {
  const line = (old: number): number => (old < added[0] ? old : old + lengthOf(added));
  return shift(sheet, axis, line, ([first, last]) => [line(first), line(last)]);
}

/** What is left of a span without some lines. */
function without([first, last]: Span, gone: Span): Span | undefined {
  const rest: Span = [within(gone, first) ? gone[1] + 1 : first, within(gone, last) ? gone[0] - 1 : last];
  return rest[0] <= rest[1] ? rest : undefined;
}

export function deletion(sheet: Sheet, axis: Axis, gone: Span): Shift {
  const kept = (old: number): number => (old < gone[0] ? old : old - lengthOf(gone));
  const line = (old: number): number | undefined => (within(gone, old) ? undefined : kept(old));
  return shift(sheet, axis, line, (span) => without(span, gone)?.map(kept) as Span | undefined);
}

/** Puts lines before the one that is now at `before`. A range in which lines only change places stays as it is. */
export function movement(sheet: Sheet, axis: Axis, band: Span, before: number): Shift {
  const count = lengthOf(band);
  const landing = before > band[1] ? before - count : before;
  function line(old: number): number {
    if (within(band, old)) return landing + old - band[0];
    const closed = old > band[1] ? old - count : old;
    return closed < landing ? closed : closed + count;
  }
  function covering(span: Span): Span {
    const [first, last] = (without(span, band) ?? span).map(line) as Span;
    const taken: Span = [Math.max(span[0], band[0]), Math.min(span[1], band[1])];
    if (taken[0] > taken[1]) return [first, last];
    const [from, to] = taken.map(line) as Span;
    return [to + 1 === first ? from : first, from - 1 === last ? to : last];
  }
  return shift(sheet, axis, line, (span, from) => {
    const [first, last] = covering(span);
    // A running total ends in its own line, wherever that goes.
    if (from === span[1] && span[0] < span[1]) return [Math.min(first, line(from)), line(from)];
    return [first, last];
  });
}
