import { inReadingOrder } from "./direction.js";
import type { TextItem, Viewport } from "./load.js";
import { marked } from "./marks.js";

/** Text on one baseline, turned so that it runs from left to right. Lengths are in points, and `y` grows downward. */
export interface Span {
  text: string;
  /** The texts that it was joined from, as they stand from left to right. */
  pieces?: string[];
  left: number;
  right: number;
  y: number;
  size: number;
  /** Empty if it mixes fonts. */
  font: string;
  /** Its place in the order in which the page was drawn. */
  order: number;
}

/** The spans of one line. A gap much wider than a space keeps two apart. */
export interface Row {
  y: number;
  size: number;
  spans: Span[];
}

// In multiples of the font size.
const SAME_LINE = 0.5;
const SPACE = 0.15;
const WORD_GAP = 0.8;
const MARKER_GAP = 3;
const CLAUSE_GAP = 1.5;
const SCRIPT_SIZE = 0.86;
const SCRIPT_RISE = 0.18;

const MAX_COMPARED = 500;

const LETTER = /\p{L}/u;
const CLAUSE = /^\d{1,2}(?:\.\d{1,2})*\.?$/;
/** The dots that lead from a title to its page number, which cost many tokens. */
const LEADER = /(?:[.·] ?){6,}/g;

export const BULLET = /^[•◦▪▫■●○◆◇‣·∙\uf000-\uf0ff]\s*/;
const MARKER = /^(?:[-–*※□•◦▪▫■●○◆◇‣·∙①-⑳\uf000-\uf0ff]|\(?(?:\d{1,2}|[a-z가-하]|[ivx]{1,4})[.)]|\[\d{1,3}\])$/i;

/** A page's text, in one group for each direction in which it runs, the largest first. */
export function spansByDirection(items: readonly TextItem[], viewport: Viewport): Span[][] {
  const groups = new Map<number, Span[]>();
  const drawn = new Map<string, TextItem[]>();
  items.forEach((item, order) => {
    if (!item.str.trim() || isRedrawn(item, drawn)) return;
    const [a, b, c, d, e, f] = item.transform;
    const isVertical = item.dir === "ttb";
    const [x, y] = viewport.convertToViewportPoint(e, f);
    const [aheadX, aheadY] = isVertical
      ? viewport.convertToViewportPoint(e - c, f - d)
      : viewport.convertToViewportPoint(e + a, f + b);
    const degrees = (Math.round((Math.atan2(aheadY - y, aheadX - x) * 18) / Math.PI) * 10 + 360) % 360;
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const left = x * cos + y * sin;
    const group = groups.get(degrees) ?? [];
    group.push({
      text: item.str,
      left,
      right: left + Math.abs(isVertical ? item.height : item.width),
      y: y * cos - x * sin,
      size: Math.hypot(c, d) || 1,
      font: item.fontName,
      order,
    });
    groups.set(degrees, group);
  });
  return [...groups.values()].sort((a, b) => b.length - a.length).map((spans) => joinNeighbours(spans));
}

/** Some programs make text bold by drawing it again, at once or at the end of the page. `drawn` is by text. */
function isRedrawn(item: TextItem, drawn: Map<string, TextItem[]>): boolean {
  const [, , c, d, x, y] = item.transform;
  const near = Math.min(SPACE * Math.hypot(c, d), item.width / 2);
  const same = drawn.get(item.str.trim()) ?? [];
  if (same.slice(-MAX_COMPARED).some(({ transform }) => Math.hypot(transform[4] - x, transform[5] - y) < near))
    return true;
  drawn.set(item.str.trim(), same);
  same.push(item);
  return false;
}

/** Spans as lines, from the top. */
export function rowsOf(spans: readonly Span[]): Row[] {
  const rows: Row[] = [];
  for (const span of spans.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && span.y - row.y < SAME_LINE * Math.max(row.size, span.size)) {
      row.spans.push(span);
      if (span.size > row.size) Object.assign(row, { y: span.y, size: span.size });
    } else rows.push({ y: span.y, size: span.size, spans: [span] });
  }
  return rows.map((row) => ({ ...row, spans: row.spans.sort((a, b) => a.left - b.left) }));
}

/** Joins the words of a row that were drawn apart, and a list's marker to its text. */
export function cellsOf(row: Row): Row {
  const spans = joinNeighbours(row.spans).map((span) => ({ ...span, text: span.text.replace(LEADER, "… ") }));
  const [first, second, third] = spans;
  if (!first || !second || third) return { ...row, spans };
  const gap = (second.left - first.right) / row.size;
  const isClause = CLAUSE.test(first.text) && /^\p{L}/u.test(second.text) && gap < CLAUSE_GAP;
  return { ...row, spans: isClause || (MARKER.test(first.text) && gap < MARKER_GAP) ? [joined(first, second)] : spans };
}

function joinNeighbours(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans) {
    const last = result.at(-1);
    const size = Math.max(span.size, last?.size ?? 0);
    const isBeside = last && Math.abs(span.y - last.y) < SAME_LINE * size && span.right > last.left;
    if (!isBeside || span.left - last.right > WORD_GAP * size) result.push(span);
    else if (span.left < last.right - size) {
      // What is drawn over a text that has it already only makes it bold.
      if (!(last.text.includes(span.text.trim()) && span.right < last.right + SPACE * size)) result.push(span);
    } else result[result.length - 1] = joined(last, span);
  }
  return result;
}

function joined(first: Span, second: Span): Span {
  const main = first.size >= second.size ? first : second;
  const space = second.left - first.right > SPACE * main.size && !first.text.endsWith(" ") ? " " : "";
  const pieces = [...piecesOf(first, main), space, ...piecesOf(second, main)].filter(Boolean);
  return {
    ...first,
    pieces,
    text: inReadingOrder(pieces),
    right: Math.max(first.right, second.right),
    y: main.y,
    size: main.size,
    font: sharedFont(first, second),
  };
}

/** Small text that stands above or below the line of its neighbour is marked, so that 10³ is not read as 103. */
function piecesOf({ text, pieces = [text], size, y }: Span, main: Span): string[] {
  const rise = (main.y - y) / main.size;
  const isScript = size < SCRIPT_SIZE * main.size && (rise > SCRIPT_RISE || rise < -SCRIPT_RISE / 2);
  return isScript ? [marked(text, rise > 0 ? "super" : "sub")] : pieces;
}

/** Only letters count, since Korean text takes its digits and stops from a Latin font. */
function sharedFont(first: Span, second: Span): string {
  if (!LETTER.test(second.text)) return first.font;
  return first.font === second.font || !LETTER.test(first.text) ? second.font : "";
}
