import { labelled } from "../edit/editor.js";
import type { EditValue } from "../edit/forms.js";
import { cellValue } from "../model/inspect.js";
import { findAll } from "../ooxml/dom.js";
import { linksFrom, reachable } from "../ooxml/links.js";
import type { OfficePackage } from "../ooxml/package.js";
import { type Filler, TAG } from "../template/fill.js";
import { fillPart } from "../template/paragraphs.js";
import { isoDate } from "./cell-text.js";
import { locate, sheetNamed } from "./edit/address.js";
import { finish } from "./edit/finish.js";
import { ROWS } from "./edit/follow/axis.js";
import { follow } from "./edit/follow/rearrange.js";
import type { Shift } from "./edit/follow/shift.js";
import { insertLines } from "./edit/insert-lines.js";
import { blockAssignment } from "./edit/set.js";
import { openWorkbook, type Workbook } from "./edit/stored/workbook.js";
import { eraseUnusedStrings } from "./edit/unused-strings.js";
import { writeCells } from "./edit/write-cells.js";
import { cellBounds, sheetPrefix } from "./formula/bounds.js";
import { openXlsx } from "./read/xlsx.js";

/** A row with tags. A cell with a formula has no entry. */
interface Line {
  sheet: string;
  number: number;
  cells: (EditValue | undefined)[];
}

const hasTags = (value: unknown): value is string => typeof value === "string" && value.search(TAG) >= 0;

async function linesIn(file: OfficePackage): Promise<Line[]> {
  const lines: Line[] = [];
  for await (const block of (await openXlsx(file.source, file.main, { formulas: true })).blocks) {
    for (const { number, cells } of block.type === "sheet" ? block.rows : []) {
      const values = Array.from(cells, (cell) =>
        typeof cell === "object" && cell?.formula ? undefined : (cellValue(cell) ?? undefined),
      );
      if (block.type === "sheet" && values.some(hasTags)) lines.push({ sheet: block.name, number, cells: values });
    }
  }
  return lines;
}

/** Takes out the loop that opens in one cell of a row and closes in another, and returns its tag. */
function takeLoop({ sheet, number, cells }: Line): { sign: string; name: string } | undefined {
  const open: { column: number; tag: RegExpExecArray }[] = [];
  for (const [column, cell] of cells.entries()) {
    for (const tag of hasTags(cell) ? cell.matchAll(TAG) : []) {
      if (tag[1] === "#" || tag[1] === "^") open.push({ column, tag });
      const start = tag[1] === "/" ? open.pop() : undefined;
      if (!start || start.column === column) continue;
      const without = (text: unknown, { 0: written, index }: RegExpExecArray): string =>
        String(text).slice(0, index) + String(text).slice(index + written.length);
      [cells[start.column], cells[column]] = [without(cells[start.column], start.tag), without(cell, tag)];
      return { sign: start.tag[1] ?? "", name: start.tag[2] ?? "" };
    }
  }
  if (!open[0]) return undefined;
  throw new Error(
    `template: ${open[0].tag[0]} in row ${number} of ${sheet} is not closed in that row. A loop repeats one row.`,
  );
}

/** Fills a workbook's cells, charts, text boxes, headers and footers, and tells if it had tags. */
export async function fillTemplate(file: OfficePackage, filler: Filler): Promise<boolean> {
  const lines = await linesIn(file);
  const book = await openWorkbook(file);
  // From the bottom, so that new rows leave the numbers of the rest as they are.
  for (const line of lines.toReversed()) await labelled("template", () => fillLine(book, line, filler));
  await finish(book);
  if (lines.length > 0) await eraseUnusedStrings(book);

  let found = lines.length > 0;
  for (const { target: sheet } of await linksFrom(file, file.main, "worksheet")) {
    for (const part of (await reachable(file, sheet, (type) => type === "drawing" || type === "chart")).slice(1)) {
      found = (await fillPart(file, part, filler)) || found;
    }
    if (!/(?:Header|Footer)>[^<]*\{\{/.test(await file.text(sheet))) continue;
    found = true;
    for (const margin of findAll(
      await file.edit(sheet),
      "oddHeader",
      "oddFooter",
      "evenHeader",
      "evenFooter",
      "firstHeader",
      "firstFooter",
    )) {
      // There, a single & begins a code.
      margin.textContent = filler.render(margin.textContent ?? "", { protect: (text) => text.replaceAll("&", "&&") });
    }
  }
  return found;
}

/** A cell that is one tag takes its value as it is, so that a number stays a number. */
function filled(filler: Filler, text: string, item: unknown): EditValue {
  const [[whole, sign, name = ""] = []] = text.trim().matchAll(TAG);
  const value = whole === text.trim() && !sign ? filler.value(name, "typed", [item]) : undefined;
  const result = value ?? filler.render(text, { scopes: [item] });
  return result === "" ? null : result;
}

async function fillLine(book: Workbook, line: Line, filler: Filler): Promise<void> {
  const { number, cells } = line;
  const [sheet, row, label] = [sheetNamed(book, line.sheet, "sheet"), number - 1, "template"];
  const tagged = cells.map(hasTags);
  const loop = takeLoop(line);
  const listed = loop ? filler.items(loop.name) : [];
  const items = loop?.sign === "#" ? listed : listed.length > 0 ? [] : [{}];
  const rows = items.map((item) =>
    cells.map((cell, column) => (tagged[column] ? filled(filler, String(cell), item) : (cell ?? null))),
  );
  // Without items the row stays, blank, since sums below may refer to it alone.
  const [first = cells.map(() => null), ...more] = rows;
  for (const [column, value] of first.entries()) {
    if (items.length > 0 ? !tagged[column] : cells[column] === undefined) continue;
    const isTyped = typeof value === "string" && isoDate(value) !== undefined;
    await writeCells(book, { ...blockAssignment(sheet, cellBounds(row, column), [[value]]), isTyped, label });
  }
  if (more.length === 0) return;
  const place = await locate(book, `${sheetPrefix(sheet.name)}${number}:${number}`, "after");
  await insertLines(book, place, { axis: ROWS, values: more, field: "after", label });
  // The row stands for the whole list, so every range that ends in it takes in all of them.
  const bottom = row + more.length;
  const reference: Shift["reference"] = ({ bounds, isRange, from }) =>
    isRange && bounds.bottom === row && !(from !== undefined && from >= row && from <= bottom)
      ? { ...bounds, bottom }
      : bounds;
  await follow(book, { sheet, axis: ROWS, line: (same) => same, region: (same) => same, reference });
}
