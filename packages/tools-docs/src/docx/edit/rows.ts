import { refusal } from "../../edit/editor.js";
import type { EditValue } from "../../edit/forms.js";
import { markChanged } from "../../edit/story.js";
import { paragraphsOf, rowsOf, spread, tableOf, valueText } from "../../edit/table.js";
import { childOf, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { runsLike } from "../../ooxml/runs.js";
import { slotAt, slotsOf } from "./grid.js";
import { bodyRun } from "./neighbours.js";
import type { Side } from "./tracking.js";
import type { WordFile } from "./word-file.js";
import {
  attribute,
  copyOf,
  freshCopy,
  insertBefore,
  inside,
  is,
  make,
  parentOf,
  propertiesOf,
  put,
  removeProperties,
  setAttributes,
  setProperty,
} from "./wordml.js";

const REACH = 50;

const copied = (owner: Element | undefined, kin: Element, ...names: string[]): Element[] =>
  names.flatMap((name) => childOf(owner, name) ?? []).map((properties) => freshCopy(properties, kin));

/** An empty cell in the format of another. */
export function cellLike(model: Element, kin = model): Element {
  const [paragraph] = paragraphsOf(model);
  const blank = make(kin, "p", {}, ...copied(paragraph, kin, "pPr"));
  // Whatever is typed there later takes the format of the mark.
  const [format] = copied(paragraph && bodyRun(paragraph), kin, "rPr");
  if (format) put(propertiesOf(blank), format);
  return make(kin, "tc", {}, ...copied(model, kin, "tcPr"), blank);
}

/** Writes into a cell that `cellLike` made. */
export function fillCell(cell: Element, value: EditValue, field: string): void {
  const paragraph = childOf(cell, "p") as Element;
  const model = make(cell, "r", {}, ...copied(childOf(paragraph, "pPr"), cell, "rPr"));
  for (const run of runsLike(model, valueText(value, field).replaceAll("<br>", "\n"))) paragraph.appendChild(run);
}

export const isHeader = (row: Element): boolean => inside(row, "trPr", "tblHeader") !== undefined;

const isBold = (row: Element): boolean => {
  const runs = paragraphsOf(row).flatMap((paragraph) => bodyRun(paragraph) ?? []);
  return (
    runs.length > 0 &&
    runs.every((run) => inside(run, "rPr", "b") && !/^(0|false)$/.test(attribute(inside(run, "rPr", "b")) ?? ""))
  );
};

/** The nearest ordinary row that has a cell for each value: no header, no bold total, and no band across the table. */
function modelFor(rows: Element[], gap: number, width: number): Element | undefined {
  const distance = (index: number): number => (index < gap ? gap - index - 1 : index - gap + 0.5);
  const near = rows.map((row, index) => ({ row, index })).sort((a, b) => distance(a.index) - distance(b.index));
  // Each test unfolds a row, so the search keeps to those nearby.
  const body = near.slice(0, REACH).flatMap(({ row, index }) => (index > 0 && !isHeader(row) ? row : []));
  const fits = (row: Element): boolean => slotsOf(row).length >= width;
  return (
    body.find((row) => fits(row) && !isBold(row)) ?? body.find(fits) ?? (fits(rows[0] as Element) ? undefined : body[0])
  );
}

/** A table of only a header lends its columns, but not its emphasis. */
function withoutEmphasis(row: Element): void {
  for (const properties of findAll(row, "trPr", "tcPr", "rPr"))
    removeProperties(properties, "tblHeader", "shd", "b", "bCs", "color", "cnfStyle");
  for (const properties of findAll(row, "pPr")) removeProperties(properties, "pStyle");
}

const fillOf = (row: Element): string | undefined =>
  attribute(inside(slotsOf(row).at(-1)?.cell, "tcPr", "shd"), "fill");

/** Runs a change to a table's rows. If they were shaded in turns, one by one, they still are afterwards. */
export function keepingStripes({ tracker }: WordFile, table: Element, change: () => void): void {
  const body = (): Element[] => rowsOf(table).slice(1);
  const before = tracker.isOn ? [] : body();
  const isStriped =
    before.length > 1 &&
    fillOf(before[0] as Element) !== fillOf(before[1] as Element) &&
    before.every(
      (row, index) =>
        fillOf(row) === fillOf(before[index % 2] as Element) &&
        new Set(slotsOf(row).map(({ cell }) => attribute(inside(cell, "tcPr", "shd"), "fill"))).size === 1,
    ) &&
    !isBold(before.at(-1) as Element);
  const shades = isStriped ? before.slice(0, 2).map((row) => inside(slotsOf(row)[0]?.cell, "tcPr", "shd")) : [];
  change();
  for (const [index, row] of (isStriped ? body() : []).entries()) {
    const shade = shades[index % 2];
    for (const { cell } of slotsOf(row)) {
      if (shade) put(propertiesOf(cell), copyOf(shade));
      else removeProperties(childOf(cell, "tcPr"), "shd");
    }
  }
}

/** A row of a repeating section stands alone in a content control, beside which new rows go. */
export const seatOf = (row: Element): Element =>
  is(parentOf(row), "sdtContent") && rowsOf(parentOf(row)).length === 1 ? parentOf(parentOf(row)) : row;

/** A new row's cell in a column that is tracked as inserted or deleted shares that column's fate. */
export function joinTrackedColumns({ tracker }: WordFile, row: Element, model: Element): void {
  const cells = slotsOf(row);
  for (const [index, { cell }] of slotsOf(model).entries()) {
    for (const mark of ["cellIns", "cellDel"].flatMap((name) => inside(cell, "tcPr", name) ?? [])) {
      put(propertiesOf(cells[index]?.cell as Element), setAttributes(copyOf(mark), { id: tracker.signature().id }));
    }
  }
}

export function insertRows(word: WordFile, anchor: Element, side: Side, values: EditValue[][]): void {
  const rows = rowsOf(tableOf(anchor));
  const gap = rows.indexOf(anchor) + (side === "after" ? 1 : 0);
  if (rows[gap] && isHeader(rows[gap]))
    throw refusal(side, "a row cannot go above the table's header. Put it after that.");
  const fresh = values.map((line) => {
    const ordinary = modelFor(rows, gap, line.length);
    const model = ordinary ?? (rows[0] as Element);
    const row = make(model, "tr", {}, ...copied(model, model, "tblPrEx", "trPr"));
    for (const { cell, start } of slotsOf(model)) {
      const made = row.appendChild(cellLike(cell)) as Element;
      removeProperties(childOf(made, "tcPr"), "vMerge");
      // A merged cell that the new row lies within grows with it.
      const isCrossed = slotAt(rows[gap], start)?.isCovered;
      const isContinued = line[start] === "↑" && inside(slotAt(rows[gap - 1], start)?.cell, "tcPr", "vMerge");
      if (isCrossed || isContinued) setProperty(propertiesOf(made), "vMerge");
    }
    joinTrackedColumns(word, row, model);
    if (!ordinary && (isHeader(model) || isBold(model))) withoutEmphasis(row);
    for (const [{ cell }, value] of spread(line, slotsOf(row))) fillCell(cell, value === "↑" ? "" : value, "rows");
    return row;
  });
  keepingStripes(word, tableOf(anchor), () =>
    (side === "after" ? insertAfter : insertBefore)(seatOf(anchor), ...fresh),
  );
  for (const row of fresh) {
    word.tracker.mark(row, "ins");
    markChanged(row);
  }
}
