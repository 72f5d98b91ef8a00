import { columnName, parseAddress } from "../model/address.js";
import type { Sheet } from "../model/block.js";
import { cellText, cellValue } from "../model/inspect.js";
import type { SheetCell } from "../model/sheet.js";
import { linkHtml, tag, textHtml } from "./html-inline.js";

interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** A sheet's cells with their merges, under column letters and beside row numbers. */
export function gridHtml(sheet: Sheet): string {
  const { rows, bare } = sheet;
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const columns = Array.from({ length: width }, (_, column) => column);
  const waiting = mergesOf(sheet).sort((a, b) => b.top - a.top);
  let open: (Merge & { isDrawn?: boolean })[] = [];

  const lines = rows.map(({ number, cells, hidden }, index) => {
    open = open.filter(({ bottom }) => bottom >= number);
    for (let next = waiting.at(-1); next && next.top <= number; next = waiting.at(-1)) {
      if (next.bottom >= number) open.push(next);
      waiting.pop();
    }
    const html = columns.map((column) => {
      const name = bare && index === 0 ? "th" : "td";
      const merge = open.find(({ left, right }) => left <= column && column <= right);
      if (!merge) return cellHtml(name, cells[column]);
      if (merge.isDrawn) return "";
      merge.isDrawn = true;
      // Empty rows are not drawn, so a merge spans only the rows that are.
      const below = rows.slice(index, index + merge.bottom - number + 1).filter((row) => row.number <= merge.bottom);
      const colspan = Math.min(merge.right + 1, width) - column;
      return cellHtml(name, cells[column], { colspan, rowspan: below.length });
    });
    const label = bare ? "" : tag("th", { class: "address" }, String(number));
    return tag("tr", { class: hidden ? "hidden-row" : undefined }, label + html.join(""));
  });

  const letters = ["", ...columns.map(columnName)].map((name) => tag("th", { class: "address" }, name));
  const head = bare ? (lines.shift() ?? "") : tag("tr", {}, letters.join(""));
  return width === 0
    ? ""
    : tag("table", { class: "grid" }, tag("thead", {}, head) + tag("tbody", {}, lines.join("\n")));
}

function cellHtml(name: string, cell: SheetCell | undefined, spans: Record<string, number> = {}): string {
  const html = linkHtml(textHtml(cellText(cell)), typeof cell === "object" ? cell?.href : undefined);
  return tag(name, { class: typeof cellValue(cell) === "number" ? "align-right" : undefined, ...spans }, html);
}

function mergesOf({ merges = [] }: Sheet): Merge[] {
  return merges.flatMap((range) => {
    const [from, to] = range.split(":").map(parseAddress);
    return from && to ? [{ top: from.row, bottom: to.row, left: from.column, right: to.column }] : [];
  });
}
