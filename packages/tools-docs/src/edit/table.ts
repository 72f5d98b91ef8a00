import { ancestor, type Element, outermost } from "../ooxml/dom.js";
import { refusal } from "./editor.js";
import { quoted } from "./find.js";
import type { EditValue } from "./forms.js";

/** A cell's place among its table's columns, which count from 0. */
export interface Slot {
  cell: Element;
  start: number;
  span: number;
  /** It only continues a merged cell of the row above. */
  isCovered?: boolean;
  /** Its column is marked as deleted. */
  isDeleted?: boolean;
}

/** Word and Hangul both have `tbl`, `tr`, `tc` and `p`. This is what differs. */
export interface Dialect {
  textOf(paragraph: Element): string;
  slotsOf(row: Element): Slot[];
}

export const rowsOf = (table: Element): Element[] => outermost(table, "tr");
export const paragraphsOf = (container: Element): Element[] => outermost(container, "p");
export const tableOf = (inner: Element): Element => ancestor(inner, "tbl") as Element;

export const covers = ({ start, span }: Slot, column: number): boolean => start <= column && column < start + span;

export const cellText = (cell: Element, { textOf }: Dialect): string =>
  paragraphsOf(cell).map(textOf).join("\n").trim();

export const rowText = (row: Element, dialect: Dialect): string =>
  dialect
    .slotsOf(row)
    .map(({ cell }) => cellText(cell, dialect))
    .join(" | ");

/** A value as the text of a paragraph or a cell. */
export function valueText(value: EditValue, field: string): string {
  if (value !== null && typeof value === "object")
    throw refusal(field, "only a workbook has formulas. Give the result.");
  return String(value ?? "");
}

/** `document_read` shows these where a merged cell goes on. */
const isMergeMark = (value: EditValue): boolean => value === "←" || value === "↑";
export const isNothing = (value: EditValue | undefined): boolean =>
  !value ? value !== 0 && value !== false : isMergeMark(value);

/** Pairs values with a row's cells. There may be one for each cell, or one for each column, as the row is read. */
export function spread(values: readonly EditValue[], slots: readonly Slot[], from = 0): [Slot, EditValue][] {
  const all = slots.filter(({ start, isCovered }) => start >= from && !isCovered);
  const staying = all.filter(({ isDeleted }) => !isDeleted);
  const own = values.length <= staying.length ? staying : all;
  const isByCell = values.length <= own.length && !values.some(isMergeMark);
  return values.flatMap((value, index): [Slot, EditValue][] => {
    const slot = isByCell ? own[index] : own.find(({ start }) => start === from + index);
    if (slot) return slot.isDeleted ? [] : [[slot, value]];
    if (isNothing(value)) return [];
    const reason = `the row has ${own.length} cells of its own there, and none for ${quoted(String(value))}.`;
    throw refusal("rows", reason);
  });
}
