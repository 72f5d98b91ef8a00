import { cellText, commonest, type Row, textsOf } from "../grid.js";
import { isMissing } from "../values/figure.js";
import { cellKind, isYear, usualKind } from "../values/kind.js";

/** How many rows are looked at to learn a table's shape. */
export const SHAPE_ROWS = 50;

const BRACKETED = /^[([].*[)\]]$/;

const filledIn = (row: readonly string[]): string[] => row.filter((text) => text.trim());
const extentOf = (row: readonly string[]): number => row.findLastIndex((text) => text.trim()) + 1;
const isName = (text: string): boolean => /\p{L}/u.test(text) && !text.trim().endsWith(":");
const usual = (sizes: number[]): number => commonest(sizes.toSorted((a, b) => b - a)) ?? 0;

/** A row such as `Sales,,Costs,` has gaps, and stands over a row that names every column, and then over data. */
function groupsColumns(row: readonly string[], next: readonly string[] = [], third: readonly string[] = []): boolean {
  const names = filledIn(next);
  const isHeader = names.length === extentOf(next) && names.every(isName) && !filledIn(third).every(isName);
  return isHeader && filledIn(row).length < Math.min(names.length, extentOf(row)) && next.every(isWord);
}

const isWord = (text: string): boolean => (cellKind(text) ?? "text") === "text";

/** Which of the first rows names the columns. People put a title, a date or a unit above it. */
export function headerIndex(rows: readonly Row[]): number {
  const sample = rows.slice(0, SHAPE_ROWS).map(textsOf);
  const wide = sample.filter((row) => filledIn(row).length > 1);
  // One line with a comma in it does not make a list into a table.
  if (wide.length < Math.min(2, sample.length - 1)) return 0;
  const usualExtent = usual(wide.map(extentOf));
  const usualCount = usual(wide.map((row) => filledIn(row).length));
  const index = sample.findIndex((row, at) => {
    const filled = filledIn(row);
    const next = sample[at + 1] ?? [];
    // The corner of a cross table is often empty.
    const isCornered = !row[0] && filled.length === usualExtent - 1 && !next.every(isWord);
    if ((filled.length < 2 && !isCornered) || 2 * filled.length < usualCount) return false;
    if (groupsColumns(row, next, sample[at + 2])) return false;
    if (extentOf(row) >= usualExtent) return !filled[0]?.endsWith(":") || filled.length > 2;
    // In a header of two rows, a name that is merged over both leaves a gap at the start of the second.
    if (row[0] && next[0] === "" && isName(row[0])) return true;
    // A header may leave its last columns unnamed, and then what follows it is data and not more names.
    return filled.every(isName) && filledIn(next).length >= usualCount && !filledIn(next).every(isName);
  });
  // What stands above the widest table may be a narrower one.
  const earlier = sample.findIndex((row, at) => at + 2 < index && headsFigures(row, sample.slice(at + 1, at + 3)));
  return earlier >= 0 ? earlier : Math.max(index, 0);
}

function headsFigures(names: readonly string[], below: readonly (readonly string[])[]): boolean {
  const isFigures = (name: string, column: number): boolean =>
    name !== "" && below.every((row) => cellKind(row[column]) === "figure" && !row[0]?.endsWith(":"));
  return (
    filledIn(names).length > 1 && filledIn(names).every((name) => isName(name) && isWord(name)) && names.some(isFigures)
  );
}

/** The names of the columns from the header at `start`, and how many rows it takes up from there. */
export function headerAt(rows: readonly Row[], start: number): { names: string[]; height: number } {
  const [above = [], first = [], second] = [start - 1, start, start + 1].map((at) => rows[at] && textsOf(rows[at]));
  const isAdjacent = rows[start - 1]?.number === (rows[start]?.number ?? 0) - 1;
  const repeats = new Set(filledIn(first)).size < filledIn(first).length;
  const names = isAdjacent && repeats && filledIn(above).length > 1 ? underGroups(above, first) : first;
  return second && extendsHeader(first, second, rows.slice(start + 2, start + SHAPE_ROWS))
    ? { names: joinedNames(names, second), height: 2 }
    : { names, height: 1 };
}

/** Such a row has words where the rows below have numbers or dates, and no label of its own. */
function extendsHeader(upper: readonly string[], texts: readonly string[], below: readonly Row[]): boolean {
  const isFigures = (column: number): boolean => usualKind(below.map(({ cells }) => cells[column])) !== "text";
  const under = (column: number): string[] => below.map(({ cells }) => cellText(cells[column]));
  const hasSpans = texts.some(
    (text, column) => column > 0 && text && (upper[column] || upper[column - 1]) === upper[column - 1],
  );
  // Such as 2024 under a name that spans several columns, or (1000 EUR) over plain numbers.
  const isOddFigure = (text: string, column: number): boolean =>
    isYear(text) ? hasSpans && !under(column).some(isYear) : isName(text) && !under(column).some(isName);
  const isUnit = (text: string, column: number): boolean =>
    (isWord(text) || isOddFigure(text, column)) &&
    (isFigures(column) || isMissing(text) || BRACKETED.test(text) || text === upper[column]);
  // A lone word over a single column of numbers is one of its values.
  const isMarked = (text: string): boolean => upper.length > 1 || BRACKETED.test(text);
  return texts.every(isUnit) && texts.some((text, column) => text && isFigures(column) && isMarked(text));
}

/** A name that spans several columns is told apart by the words under it, as in `Sales Q1` and `Sales Q2`. */
function joinedNames(upper: readonly string[], lower: readonly string[]): string[] {
  let group = "";
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    group = upper[at] || group;
    const isShared = !upper[at] || group === upper[at - 1] || (lower[at + 1] && (upper[at + 1] || group) === group);
    return lower[at] && isShared && lower[at] !== group ? `${group} ${lower[at]}`.trim() : (upper[at] ?? "");
  });
}

/** Names that repeat take that of the group above them. */
function underGroups(groups: readonly string[], names: readonly string[]): string[] {
  return names.map((name, at) =>
    name && names.indexOf(name) !== names.lastIndexOf(name)
      ? `${groups.slice(0, at + 1).findLast(Boolean) ?? ""} ${name}`.trim()
      : name,
  );
}

/** Every column gets a name of its own, in any letter case. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((given, index) => {
    const wanted = given.normalize() || `column${index + 1}`;
    let name = wanted;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wanted}_${count}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
