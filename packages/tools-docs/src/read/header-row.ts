/** How many rows are looked at to learn a table's shape. */
export const SAMPLE_ROWS = 50;

const filledIn = (row: readonly string[]): string[] => row.filter((text) => text.trim());
const extentOf = (row: readonly string[]): number => row.findLastIndex((text) => text.trim()) + 1;
const isName = (text: string): boolean => /\p{L}/u.test(text) && !text.trim().endsWith(":");

/** The value that occurs most often. A tie goes to the larger. */
export function commonest(values: readonly number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return values.toSorted((a, b) => count(b) - count(a) || b - a)[0] ?? 0;
}

/** Which of the first rows names the columns. People put a title, a date or a unit above it. */
export function headerIndex(rows: readonly (readonly string[])[]): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const wide = sample.filter((row) => filledIn(row).length > 1);
  // One line with a comma in it does not make a list into a table.
  if (wide.length < Math.min(2, sample.length - 1)) return 0;
  const usualExtent = commonest(wide.map(extentOf));
  const usualCount = commonest(wide.map((row) => filledIn(row).length));
  const index = sample.findIndex((row, at) => {
    const filled = filledIn(row);
    if (filled.length < 2 || 2 * filled.length < usualCount) return false;
    if (extentOf(row) >= usualExtent) return !filled[0]?.trim().endsWith(":") || filled.length > 2;
    // A header may leave its last columns unnamed, and then what follows it is data and not more names.
    const next = filledIn(sample[at + 1] ?? []);
    return filled.every(isName) && next.length >= usualCount && !next.every(isName);
  });
  return Math.max(index, 0);
}
