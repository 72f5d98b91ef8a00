import { columnIndex, columnName, parseAddress } from "../model/address.js";
import type { Block, Sheet } from "../model/block.js";
import type { Chart } from "../model/chart.js";
import type { Document } from "../model/document.js";
import type { Inline } from "../model/inline.js";
import { cellText, walkBlocks } from "../model/inspect.js";
import type { SheetCell } from "../model/sheet.js";
import type { Choice } from "./choice.js";

const isHidden = (block: Block): boolean => (block.type === "sheet" || block.type === "slide") && block.hidden === true;

const isHiddenRun = (inline: Inline): boolean => inline.type === "text" && inline.hidden === true;

/** A document as its reader or its audience sees it. Hidden sheets or slides stay only if nothing else was picked. */
export function visibleDocument(document: Document, { includeHidden, leftOut }: Choice): Document {
  if (includeHidden) return document;
  const arePicked = document.blocks.every(isHidden);
  const withoutComments = (blocks: Block[]): Block[] => {
    const kept = blocks.filter((block) => block.type !== "note" || block.kind !== "comment");
    if (kept.length < blocks.length) leftOut.add("comments");
    return kept;
  };
  const blocks = document.blocks.flatMap((block): Block[] => {
    if (block.type !== "sheet" && block.type !== "slide") return [block];
    if (block.hidden && !arePicked) {
      leftOut.add(`hidden ${block.type}s`);
      return [];
    }
    const shown = { ...block, hidden: undefined, blocks: withoutComments(block.blocks) };
    if (shown.type === "sheet") return [visibleSheet(shown, leftOut)];
    if (shown.notes) leftOut.add("speaker notes");
    return [{ ...shown, notes: undefined }];
  });
  for (const block of walkBlocks(blocks)) {
    if (!("content" in block) || !block.content.some(isHiddenRun)) continue;
    block.content = block.content.filter((inline) => !isHiddenRun(inline));
    leftOut.add("hidden text");
  }
  return { ...document, blocks };
}

/** The columns, from 0, in ranges such as `C` and `E:G`. */
function columnsIn(ranges: readonly string[]): Set<number> {
  return new Set(
    ranges.flatMap((range) => {
      const [first = 0, last = first] = range.split(":").map(columnIndex);
      return Array.from({ length: last - first + 1 }, (_, at) => first + at);
    }),
  );
}

/** How many of some ascending places lie before one. */
function countBefore(places: readonly number[], place: number): number {
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((places[middle] ?? 0) < place) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The rows and columns that show, moved together. */
function visibleSheet(sheet: Sheet, leftOut: Set<string>): Sheet {
  const hiddenColumns = columnsIn(sheet.hiddenColumns ?? []);
  const hiddenRows = sheet.rows.filter(({ hidden }) => hidden);
  const covered = sheet.rows.flatMap(({ cells, hidden }) =>
    hidden ? cells : cells.filter((_, at) => hiddenColumns.has(at)),
  );
  if (hiddenRows.length > 0) leftOut.add("hidden rows");
  if (sheet.rows.some(({ cells }) => cells.some((cell, at) => hiddenColumns.has(at) && cell !== null)))
    leftOut.add("hidden columns");

  const [rowGaps, columnGaps] = [hiddenRows.map(({ number }) => number), [...hiddenColumns].sort((a, b) => a - b)];
  const shown = (cell: SheetCell): SheetCell => {
    if (cell === null || typeof cell !== "object") return cell;
    // A format such as ;;; shows nothing. A formula with no result would now refer to other cells.
    return /^(?:"")?;;;?$/.test(cell.format ?? "") || (cell.value === undefined && covered.length > 0) ? null : cell;
  };
  const rows = sheet.rows
    .filter(({ hidden }) => !hidden)
    .map(({ number, cells }) => ({
      number: number - countBefore(rowGaps, number),
      cells: cells.filter((_, at) => !hiddenColumns.has(at)).map(shown),
    }))
    .filter(({ cells }) => cells.some((cell) => cell !== null));
  const merges = sheet.merges?.flatMap((range) => {
    const [from, to] = range.split(":").map(parseAddress);
    if (!from || !to) return [];
    const [top, bottom] = [from.row - countBefore(rowGaps, from.row), to.row - countBefore(rowGaps, to.row + 1)];
    const left = from.column - countBefore(columnGaps, from.column);
    const right = to.column - countBefore(columnGaps, to.column + 1);
    const spans = bottom >= top && right >= left && bottom + right > top + left;
    return spans ? `${columnName(left)}${top}:${columnName(right)}${bottom}` : [];
  });
  const gone = new Set(covered.map(cellText));
  for (const { cells } of gone.size > 0 ? rows : []) for (const cell of cells) gone.delete(cellText(cell));
  const blocks = sheet.blocks.map((block) => (block.type === "chart" ? withoutLabels(block, gone) : block));
  return { ...sheet, rows, merges, blocks, hiddenColumns: undefined };
}

/** Excel draws no series or category whose cells are hidden. */
function withoutLabels(chart: Chart, labels: ReadonlySet<string>): Chart {
  const isShown = (_: unknown, at: number): boolean => !labels.has(chart.categories[at] ?? "");
  const series = chart.series.filter(({ name }) => !labels.has(name));
  return {
    ...chart,
    categories: chart.categories.filter(isShown),
    series: series.map((one) => ({ ...one, values: one.values.filter(isShown) })),
  };
}
