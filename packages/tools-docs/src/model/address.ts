/** The letters of a column, counted from 0: `A`, `B`, …, `AA`. */
export function columnName(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnName(Math.floor(index / 26) - 1) + last;
}

/** The column of an address such as `B7`, counted from 0. It is -1 if the address starts with no capital. */
export function columnIndex(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65 && address.charCodeAt(at) <= 90; at++) {
    column = column * 26 + address.charCodeAt(at) - 64;
  }
  return column - 1;
}

/** Reads `B7` or `$b$7`. The column counts from 0, and the row from 1. */
export function parseAddress(address: string): { column: number; row: number } | undefined {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d{1,7})$/.exec(address.trim().toUpperCase()) ?? [];
  return letters ? { column: columnIndex(letters), row: Number(digits) } : undefined;
}
