import { refusal } from "../../edit/editor.js";
import type { EditValue } from "../../edit/forms.js";
import { counted } from "../../model/counted.js";
import { ancestor, childOf, childrenOf, detach, type Element, findAll } from "../../ooxml/dom.js";
import { isOn } from "../../ooxml/xml.js";
import { type TablePlace, textOf } from "./address.js";
import { asText, setText } from "./text.js";

/** Rows and columns are edited alike. Each is the elements that make it up, with the one that has its size first. */
interface Direction {
  noun: "row" | "column";
  lines(table: Element): Element[][];
  /** Set on a cell that is merged with the one before it. */
  merged: "vMerge" | "hMerge";
}

const rowsOf = (table: Element): Element[] => childrenOf(table, "tr");
const cellsOf = (row: Element | undefined): Element[] => childrenOf(row, "tc");
const cellsIn = (line: Element[] = []): Element[] =>
  line.flatMap((each) => (each.localName === "tc" ? each : cellsOf(each)));

export const ROWS: Direction = { noun: "row", merged: "vMerge", lines: (table) => rowsOf(table).map((row) => [row]) };
export const COLUMNS: Direction = {
  noun: "column",
  merged: "hMerge",
  lines: (table) =>
    findAll(table, "gridCol").map((column, at) => [column, ...rowsOf(table).flatMap((row) => cellsOf(row)[at] ?? [])]),
};

const has = (cell: Element, flag: string): boolean => isOn(cell.getAttribute(flag) ?? undefined);

function checkEdges(lines: Element[][], { merged }: Direction, edges: number[], field: string): void {
  if (edges.some((edge) => cellsIn(lines[edge]).some((cell) => has(cell, merged)))) {
    throw refusal(field, "that would cut through merged cells.");
  }
}

/** Columns share the table's width, and the table is as tall as its rows. */
function refit(table: Element): void {
  const size = childOf(childOf(ancestor(table, "graphicFrame"), "xfrm"), "ext");
  const total = (all: Element[], name: string): number =>
    all.reduce((sum, each) => sum + Number(each.getAttribute(name)), 0);
  const columns = findAll(table, "gridCol");
  const scale = Number(size?.getAttribute("cx")) / total(columns, "w");
  for (const column of Math.abs(scale - 1) > 0.01 ? columns : []) {
    column.setAttribute("w", String(Math.round(Number(column.getAttribute("w")) * scale)));
  }
  size?.setAttribute("cy", String(total(rowsOf(table), "h")));
}

function setCell(cell: Element | undefined, value: EditValue | undefined, field: string): void {
  const text = asText(value, field);
  const isHidden = cell && (has(cell, "hMerge") || has(cell, "vMerge"));
  if (!cell || (isHidden && text))
    throw refusal(field, `"${text}" would land ${cell ? "under a merged cell" : "outside the table"}.`);
  if (findAll(cell, "p").map(textOf).join("\n") !== text) setText(cell, text);
}

/** The line that new ones at `place` take after: not a header or a column of labels, nor a total. */
function modelFor(lines: Element[][], place: number): number {
  const looks = (at: number): string =>
    cellsIn(lines[at])
      .map((cell) => findAll(cell, "rPr")[0]?.getAttribute("b") ?? "")
      .join();
  const isTotal = place === lines.length && place > 2 && looks(place - 1) !== looks(place - 2);
  return Math.min(place <= 1 ? 1 : place - 1 - Number(isTotal), lines.length - 1);
}

export function insertLines(table: Element, direction: Direction, place: number, values: EditValue[][]): string {
  const lines = direction.lines(table);
  const field = `${direction.noun}s`;
  checkEdges(lines, direction, [place], field);
  const model = lines[modelFor(lines, place)] ?? [];
  const followers = lines[place] ?? lines.at(-1)?.map(({ nextSibling }) => nextSibling) ?? [];
  for (const texts of values) {
    const line = model.map(
      (part, at) => part.parentNode?.insertBefore(part.cloneNode(true), followers[at] ?? null) as Element,
    );
    // These hold the id of a row or a column.
    detach(childOf(line[0], "extLst"));
    const cells = cellsIn(line);
    for (const cell of cells)
      for (const name of [direction.merged, direction === ROWS ? "rowSpan" : "gridSpan"]) cell.removeAttribute(name);
    for (let at = 0; at < Math.max(cells.length, texts.length); at++) setCell(cells[at], texts[at], field);
  }
  refit(table);
  return `${counted(values.length, direction.noun)} inserted`;
}

export function deleteLine(table: Element, direction: Direction, place: number): string {
  const lines = direction.lines(table);
  if (lines.length === 1) throw refusal("at", `that is the table's only ${direction.noun}. Delete the table.`);
  checkEdges(lines, direction, [place, place + 1], "at");
  lines[place]?.forEach(detach);
  refit(table);
  return `1 ${direction.noun} deleted`;
}

export function moveLine(table: Element, direction: Direction, from: number, before: number): string {
  const lines = direction.lines(table);
  if (before === from || before === from + 1) throw refusal("at", `the ${direction.noun} is there already.`);
  checkEdges(lines, direction, [from, from + 1, before], "at");
  const followers = lines[before] ?? lines.at(-1)?.map(({ nextSibling }) => nextSibling) ?? [];
  for (const [at, part] of (lines[from] ?? []).entries()) part.parentNode?.insertBefore(part, followers[at] ?? null);
  return `1 ${direction.noun} moved`;
}

/** Sets cells from a place on. A whole table grows or shrinks to fit them. */
export function setCells({ table, row, column }: TablePlace, values: EditValue[][], field: string): string {
  const isWhole = row === undefined && column === undefined;
  const width = Math.max(...values.map((cells) => cells.length));
  for (const [direction, wanted] of isWhole
    ? ([
        [ROWS, values.length],
        [COLUMNS, width],
      ] as const)
    : []) {
    // The last line may be a total with a look of its own, so it stays last.
    const beforeLast = (): number => Math.max(direction.lines(table).length - 1, 1);
    while (direction.lines(table).length > Math.max(wanted, 1))
      deleteLine(table, direction, Math.max(beforeLast() - 1, 1));
    while (direction.lines(table).length < wanted) insertLines(table, direction, beforeLast(), [[]]);
  }
  for (const [down, texts] of values.entries()) {
    const cells = cellsOf(rowsOf(table)[(row ?? 0) + down]);
    for (let at = 0; at < (isWhole ? width : texts.length); at++) setCell(cells[(column ?? 0) + at], texts[at], field);
  }
  return `${counted(values.flat().length, "cell")} set`;
}

/** The cells of a table, a row, a column or just one. */
export const cellsAt = ({ table, row, column }: TablePlace): Element[] =>
  rowsOf(table).flatMap((each, down) =>
    (row ?? down) === down ? cellsOf(each).filter((_, at) => (column ?? at) === at) : [],
  );
