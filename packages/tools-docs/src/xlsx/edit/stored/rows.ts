import { parseRow, type Row, rowXml, type Tag } from "./row.js";
import type { SheetPart, StoredRow } from "./sheet-part.js";

/** So many cells are held parsed. Few enough that they die young, which keeps the heap small. */
const MAX_OPEN_CELLS = 2000;
const CHUNK_BYTES = 256 * 1024;

/** The rows of a sheet. Each is parsed when it is asked for, and goes back to bytes soon after. */
export interface Rows {
  size(): { height: number; width: number };
  at(row: number): Readonly<Row> | undefined;
  cell(row: number, column: number): Tag | undefined;
  setCell(row: number, column: number, cell: Tag | undefined): void;
  set(row: number, content: Row): void;
  /** The numbers of the rows that exist, or of those with formulas. */
  numbers(only?: "formulas"): number[];
  /** Gives each row a new number, or drops it. */
  renumber(to: (row: number) => number | undefined): void;
  isChanged(): boolean;
  bytes(): Iterable<Uint8Array>;
}

export function openRows({ rows: found, prefix, width: foundWidth }: SheetPart): Rows {
  let [stored, width, isChanged, openCells] = [found, foundWidth, false, 0];
  const open = new Map<number, Row>();
  const unsaved = new Set<number>();

  const parse = ({ bytes, start, end }: StoredRow): Row => parseRow(bytes.toString("utf8", start, end), prefix);

  function close(): void {
    for (const row of unsaved) {
      const xml = rowXml(open.get(row) as Row, row, prefix);
      const bytes = Buffer.from(xml);
      stored[row] = { bytes, start: 0, end: bytes.length, writtenAs: row, hasFormulas: xml.includes(`<${prefix}f`) };
    }
    open.clear();
    unsaved.clear();
    openCells = 0;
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
    return open.get(row) ?? (source && hold(row, parse(source)));
  }

  function set(row: number, content: Row): void {
    hold(row, content);
    unsaved.add(row);
    isChanged = true;
    width = Math.max(width, content.cells.length);
    if (stored.length <= row) stored.length = row + 1;
  }

  return {
    at,
    set,
    size: () => ({ height: stored.length, width }),
    cell: (row, column) => at(row)?.cells[column],
    isChanged: () => isChanged,
    setCell(row, column, cell) {
      const content = at(row) ?? { attributes: "", cells: [] };
      content.cells[column] = cell;
      set(row, content);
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
      let [pieces, length]: [Uint8Array[], number] = [[], 0];
      for (const [row, source] of stored.entries()) {
        if (!source) continue;
        const { bytes, start, end, writtenAs } = source;
        pieces.push(writtenAs === row ? bytes.subarray(start, end) : Buffer.from(rowXml(parse(source), row, prefix)));
        length += end - start;
        if (length < CHUNK_BYTES) continue;
        yield Buffer.concat(pieces);
        [pieces, length] = [[], 0];
      }
      yield Buffer.concat(pieces);
    },
  };
}
