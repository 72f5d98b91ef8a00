import type { Cell, Grid } from "../grid.js";

/** A string, or a number. Strings are matched so that the digits inside them are passed over. */
const LITERAL = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const LONG_INTEGER = /^-?\d{16,}$/;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** The table in a JSON text: a list of objects, the one such list in an object, rows under a header, or JSON Lines. */
export function jsonGrid(text: string): Grid {
  const list = listIn(parse(text));
  if (!Array.isArray(list[0])) return recordGrid(list);
  return { rows: list.map((row, at) => ({ number: at + 1, cells: [row].flat().map(cellOf) })) };
}

/** Objects as rows. A nested object gives columns such as `customer.city`. */
export function recordGrid(records: readonly unknown[]): Grid {
  const columns = new Map<string, number>();
  const fill = (cells: Cell[], name: string, value: unknown): void => {
    if (isRecord(value)) {
      for (const [key, inner] of Object.entries(value)) fill(cells, name ? `${name}.${key}` : key, inner);
      return;
    }
    if (!columns.has(name)) columns.set(name, columns.size);
    cells[columns.get(name) ?? 0] = cellOf(value);
  };
  const rows = records.map((record, index) => {
    if (!isRecord(record)) throw new Error(`Item ${index + 1} of the list is not an object, so it cannot be a row.`);
    const cells: Cell[] = [];
    fill(cells, "", record);
    return { number: index + 1, cells };
  });
  return { names: [...columns.keys()], rows };
}

function parse(source: string): unknown {
  // JSON.parse would round an id of 19 digits, and Node 20 does not show a reviver the digits.
  const text = /\d{16}/.test(source)
    ? source.replace(LITERAL, (literal) => (LONG_INTEGER.test(literal) ? `"${literal}"` : literal))
    : source;
  const isLines = /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text);
  try {
    return isLines ? text.split(/[\r\n]/).flatMap((line) => (line.trim() ? [JSON.parse(line)] : [])) : JSON.parse(text);
  } catch (cause) {
    throw new Error(`The file is not valid JSON: ${(cause as Error).message}. Correct it, or save it as CSV.`);
  }
}

function listIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const lists = listsUnder(value, "");
  if (lists.length > 1) {
    const names = lists.map(([name]) => name).join(", ");
    throw new Error(`The JSON holds several lists (${names}). Save the one that you mean by itself.`);
  }
  return lists[0]?.[1] ?? [value];
}

function listsUnder(value: unknown, name: string): [string, unknown[]][] {
  if (Array.isArray(value)) return typeof value[0] === "object" ? [[name, value]] : [];
  return isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => listsUnder(inner, key)) : [];
}

function cellOf(value: unknown): Cell {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (typeof value === "bigint") return String(value);
  if (value instanceof Date) return value.toJSON();
  return value === null || value === undefined ? null : JSON.stringify(value);
}
