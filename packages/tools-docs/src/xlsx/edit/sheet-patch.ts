import { attributes, type Markup, xml } from "../../ooxml/markup.js";
import { storedText } from "../cell-text.js";
import { addressOf, type Bounds } from "../formula/book.js";
import { SheetError } from "../formula/value.js";
import type { Span, StoredCell, StoredSheet } from "./sheet-cells.js";

/** The cells to write again, by row and then by column. */
export type Changes = Map<number, Set<number>>;

type Splice = Span & { text: string };

/** The sheet's text with the changed cells written again. Every other character stays as it is. */
export function patchSheet(sheet: StoredSheet, changes: Changes): Uint8Array {
  const { text, prefix, storedRows, data, dimension } = sheet;
  const ascending = (numbers: Iterable<number>): number[] => [...numbers].sort((a, b) => a - b);
  const inData = ascending(changes.keys()).map((row): Splice => {
    const stored = storedRows[row];
    const cells = sheet.rows[row] ?? [];
    const splices = ascending(changes.get(row) ?? []).map((column): Splice => {
      const cell = cells[column] as StoredCell;
      return { ...(cell.end > 0 ? cell : before(cells, column)), text: cellXml(sheet, row, column, cell).markup };
    });
    // `spans` is a hint of where a row's cells are, and would now be wrong.
    if (stored) return { ...stored, text: applied(text, stored, splices).replace(/^(<[^>]*?) spans="[^"]*"/, "$1") };
    const content = splices.map((splice) => splice.text).join("");
    return { ...before(storedRows, row), text: `<${prefix}row r="${row + 1}">${content}</${prefix}row>` };
  });

  const splices = [{ ...data, text: applied(text, data, inData) }];
  if (dimension?.bounds) {
    splices.unshift({ ...dimension, text: `<${prefix}dimension ref="${extent(dimension.bounds, changes)}"/>` });
  }
  const patched = applied(text, { start: 0, end: text.length }, splices);
  return Buffer.from(patched.replace(/^(<\?xml[^>]*encoding=["'])[\w-]+/, "$1UTF-8"));
}

/** The place for a new element: before the next one that the file has, or else at the end of their parent. */
function before(siblings: (Span | undefined)[], index: number): Span {
  let next = index + 1;
  while (next < siblings.length && !siblings[next]?.end) next++;
  const start = siblings[next]?.start ?? Number.POSITIVE_INFINITY;
  return { start, end: start };
}

/** An element's text with splices, given in order, applied inside it. */
function applied(text: string, element: Span, splices: Splice[]): string {
  const source = text.slice(element.start, element.end);
  const opened = source.endsWith("/>") ? `${source.slice(0, -2)}></${/[^<\s/]+/.exec(source)?.[0]}>` : source;
  const inside = (offset: number): number => Math.min(offset - element.start, opened.lastIndexOf("<"));
  let result = "";
  let done = 0;
  for (const splice of splices) {
    result += opened.slice(done, inside(splice.start)) + splice.text;
    done = inside(splice.end);
  }
  return result + opened.slice(done);
}

function extent(bounds: Bounds, changes: Changes): string {
  let { top, left, bottom, right } = bounds;
  for (const [row, columns] of changes) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, ...columns), Math.max(right, ...columns)];
  }
  return `${addressOf(top, left)}:${addressOf(bottom, right)}`;
}

function cellXml({ prefix: x, text }: StoredSheet, row: number, column: number, cell: StoredCell): Markup {
  const { value, formula, stored } = cell;
  const r = addressOf(row, column);
  const element = (t: string | undefined, content: Markup): Markup =>
    // `vm` ties a cell to a picture or a linked value, which the new value replaces.
    xml`<${x}c${attributes({ ...cell.attributes, r, t, vm: undefined })}>${content}</${x}c>`;

  const array = attributes(cell.isArray ? { t: "array", ref: r } : {});
  const f = stored
    ? { markup: text.slice(stored.start, stored.end) }
    : formula && xml`<${x}f${array}>${formula}</${x}f>`;
  const result = (t: string | undefined, v: string | number): Markup => element(t, xml`${f}<${x}v>${v}</${x}v>`);
  if (value === undefined || value === null) return element(undefined, xml`${f}`);
  if (value instanceof SheetError) return result("e", value.code);
  if (typeof value !== "string") return result(typeof value === "boolean" ? "b" : undefined, Number(value));
  if (f) return result("str", storedText(value));
  return element("inlineStr", xml`<${x}is><${x}t xml:space="preserve">${storedText(value)}</${x}t></${x}is>`);
}
