import type { Value } from "../../formula/value.js";
import { EMPTY, withResult } from "./cell.js";
import { parseRow, type Row, rowXml, type Tag } from "./row.js";
import type { SheetPart, StoredRow } from "./sheet-part.js";

/** So many cells are held parsed. Few enough that they die young, which keeps the heap small. */
const MAX_OPEN_CELLS = 2000;
const CHUNK_BYTES = 64 * 1024;

/** The rows of a sheet. Each is parsed when it is asked for, and goes back to bytes soon after. */
export interface Rows {
  size(): { height: number; width: number };
  at(row: number): Readonly<Row> | undefined;
  cell(row: number, column: number): Tag | undefined;
  setCell(row: number, column: number, cell: Tag | undefined): void;
  set(row: number, content: Row): void;
  /** Gives a formula a result, or none. Its row is written only when it is saved, so a whole column costs little. */
  setResult(row: number, column: number, result: Value | undefined): void;
  /** The numbers of the rows that exist, or of those with formulas. */
  numbers(only?: "formulas"): number[];
  /** Gives each row a new number, or drops it. It comes before any `setResult`. */
  renumber(to: (row: number) => number | undefined): void;
  isChanged(): boolean;
  bytes(): Iterable<Uint8Array>;
}

export function openRows({ rows: found, prefix, width: foundWidth, keep }: SheetPart): Rows {
  let [stored, width, isChanged, openCells] = [found, foundWidth, false, 0];
  let [open, unsaved] = [new Map<number, Row>(), new Set<number>()];

  /** By column and then by row. Null stands for none. */
  const results = new Map<number, (Value | undefined)[]>();

  function parse({ segment, start, end }: StoredRow, row: number): Row {
    const content = parseRow(segment().toString("utf8", start, end), prefix);
    for (const [column, { [row]: result }] of results) {
      if (result !== undefined) content.cells[column] = withResult(content.cells[column] ?? EMPTY, result);
    }
    return content;
  }

  function hasResults(row: number): boolean {
    for (const column of results.values()) if (column[row] !== undefined) return true;
    return false;
  }

  function close(): void {
    const texts = Array.from(unsaved, (row) => ({ row, xml: rowXml(open.get(row) as Row, row, prefix) }));
    const segment = texts.length > 0 && keep(Buffer.from(texts.map(({ xml }) => xml).join("")));
    let end = 0;
    for (const { row, xml } of texts) {
      const start = end;
      end += Buffer.byteLength(xml);
      if (segment) stored[row] = { segment, start, end, writtenAs: row, hasFormulas: xml.includes(`<${prefix}f`) };
    }
    // A map that is cleared keeps its entries from the quick collector, which tripled the heap.
    [open, unsaved, openCells] = [new Map(), new Set(), 0];
  }

  function hold(row: number, content: Row): Row {
    if (open.get(row) === content) return content;
    if (openCells > MAX_OPEN_CELLS && open.size > 16) close();
    openCells += content.cells.length + 1;
    open.set(row, content);
    return content;
  }

  function at(row: number): Row | undefined {
    const source = stored[row];
    return open.get(row) ?? (source && hold(row, parse(source, row)));
  }

  function set(row: number, content: Row): void {
    hold(row, content);
    unsaved.add(row);
    for (const column of results.values()) if (row < column.length) column[row] = undefined;
    isChanged = true;
    width = Math.max(width, content.cells.length);
    if (stored.length <= row) stored.length = row + 1;
  }

  function setCell(row: number, column: number, cell: Tag | undefined): void {
    const content = at(row) ?? { attributes: "", cells: [] };
    content.cells[column] = cell;
    set(row, content);
  }

  return {
    at,
    set,
    size: () => ({ height: stored.length, width }),
    cell: (row, column) => at(row)?.cells[column],
    isChanged: () => isChanged,
    setCell,
    setResult(row, column, result) {
      if (!stored[row] || unsaved.has(row)) {
        setCell(row, column, withResult(at(row)?.cells[column] ?? EMPTY, result));
        return;
      }
      const inColumn = results.get(column) ?? [];
      results.set(column, inColumn);
      inColumn[row] = result ?? null;
      open.delete(row);
      [isChanged, width] = [true, Math.max(width, column + 1)];
    },
    numbers(only) {
      close();
      return stored.flatMap((source, row) => (source && (source.hasFormulas || !only) ? row : []));
    },
    renumber(to) {
      close();
      const moved: typeof stored = [];
      stored.forEach((source, row) => {
        const target = source && to(row);
        if (target !== undefined) moved[target] = source;
      });
      [stored, isChanged] = [moved, true];
    },
    *bytes() {
      close();
      let chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      let length = 0;
      for (const [row, source] of stored.entries()) {
        if (!source) continue;
        const { segment, start, end, writtenAs } = source;
        const xml = writtenAs === row && !hasResults(row) ? undefined : rowXml(parse(source, row), row, prefix);
        const size = xml === undefined ? end - start : Buffer.byteLength(xml);
        if (length + size > chunk.length) {
          yield chunk.subarray(0, length);
          [chunk, length] = [Buffer.allocUnsafe(Math.max(CHUNK_BYTES, size)), 0];
        }
        length += xml === undefined ? segment().copy(chunk, length, start, end) : chunk.write(xml, length);
      }
      yield chunk.subarray(0, length);
    },
  };
}
