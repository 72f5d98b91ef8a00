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

/** A row such as `Sales,,Costs,` has gaps, and stands over a row that names every column, and then over data. */
function groupsColumns(row: readonly string[], next: readonly string[] = [], third: readonly string[] = []): boolean {
  const names = filledIn(next);
  const isHeader = names.length === extentOf(next) && names.every(isName) && !filledIn(third).every(isName);
  return isHeader && Boolean(row[0]?.trim()) && filledIn(row).length < Math.min(names.length, extentOf(row));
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
    if (groupsColumns(row, sample[at + 1], sample[at + 2])) return false;
    if (extentOf(row) >= usualExtent) return !filled[0]?.trim().endsWith(":") || filled.length > 2;
    // In a header of two rows, a name that is merged over both leaves a gap at the start of the second.
    if (filled.every(isName) && row[0]?.trim() && sample[at + 1]?.[0]?.trim() === "") return true;
    // A header may leave its last columns unnamed, and then what follows it is data and not more names.
    const next = filledIn(sample[at + 1] ?? []);
    return filled.every(isName) && next.length >= usualCount && !next.every(isName);
  });
  return Math.max(index, 0);
}
