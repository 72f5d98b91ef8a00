import { parseValue } from "numfmt";

/** One of a sheet's own errors, such as `#DIV/0!`. It is thrown inside a function, and is a value outside it. */
export class SheetError {
  constructor(readonly code: string) {}
}

/** Thrown where the result cannot be known here. Excel then works it out on opening: a wrong value would be worse. */
export class Unknown {
  constructor(readonly reason: string) {}
}

/** An empty cell is null. */
export type Value = number | string | boolean | null | SheetError;
/** A reference, even to one cell, gives rows of values. */
export type Grid = Value[][];
export type Operand = Value | Grid;

export function fail(code: "#DIV/0!" | "#N/A" | "#NUM!" | "#REF!" | "#VALUE!"): never {
  throw new SheetError(code);
}

export function attempt<Result>(compute: () => Result): Result | SheetError {
  try {
    const result = compute();
    return typeof result === "number" && !Number.isFinite(result) ? fail("#NUM!") : result;
  } catch (thrown) {
    if (thrown instanceof SheetError) return thrown;
    throw thrown;
  }
}

export const gridOf = (operand: Operand | undefined): Grid => (Array.isArray(operand) ? operand : [[operand ?? null]]);

export const isMany = (operand: Operand | undefined): operand is Grid =>
  Array.isArray(operand) && (operand.length !== 1 || operand[0]?.length !== 1);

const cuts = new WeakMap<Grid, number>();

/** Notes that a grid of whole columns leaves out so many cells, which are all like its last. */
export function markCut(grid: Grid, cells: number): Grid {
  if (cells > 0) cuts.set(grid, cells);
  return grid;
}

export const cutFrom = (operand: Operand | undefined): number => (Array.isArray(operand) && cuts.get(operand)) || 0;

const flattened = new WeakMap<Grid, Value[]>();

/** Row by row. Many formulas look into one range, so the list is kept for as long as the range is. */
export function listOf(operand: Operand | undefined): Value[] {
  if (!Array.isArray(operand)) return [operand ?? null];
  if (operand.length === 1) return operand[0] ?? [];
  const list = flattened.get(operand) ?? operand.flat();
  flattened.set(operand, list);
  return list;
}

/** The one value of an operand. It throws an error value. */
export function single(operand: Operand | undefined): Exclude<Value, SheetError> {
  if (isMany(operand)) throw new Unknown("a range in place of one value");
  const value = (Array.isArray(operand) ? operand[0]?.[0] : operand) ?? null;
  if (value instanceof SheetError) throw value;
  return value;
}

/** The number or date that a text spells, if any. */
export function numberIn(text: string): number | undefined {
  const parsed: unknown = parseValue(text)?.v;
  return typeof parsed === "number" ? parsed : undefined;
}

export function toNumber(operand: Operand | undefined): number {
  const value = single(operand);
  return typeof value === "string" ? (numberIn(value) ?? fail("#VALUE!")) : Number(value);
}

/** Excel keeps 15 digits, which hides the noise in sums such as 0.1 + 0.2. */
export const rounded = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(15)));

export function toText(operand: Operand | undefined): string {
  const value = single(operand) ?? "";
  if (typeof value === "string") return value;
  return String(typeof value === "number" ? rounded(value) : value).toUpperCase();
}

export function toBoolean(operand: Operand | undefined): boolean {
  const value = single(operand);
  if (typeof value !== "string") return Boolean(value);
  return /^(true|false)$/i.test(value) ? /^t/i.test(value) : fail("#VALUE!");
}

const TYPE_ORDER = ["number", "string", "boolean"];
const collator = new Intl.Collator("en", { sensitivity: "accent" });

/** Excel's order: numbers, then text in any letter case, then booleans. An empty cell suits the other side's type. */
export function compare(first: Operand | undefined, second: Operand | undefined): number {
  const blankLike = (other: Value): string | number | boolean =>
    typeof other === "string" ? "" : typeof other === "boolean" ? false : 0;
  const left = single(first) ?? blankLike(single(second));
  const right = single(second) ?? blankLike(left);
  if (typeof left !== typeof right) return TYPE_ORDER.indexOf(typeof left) - TYPE_ORDER.indexOf(typeof right);
  return typeof left === "string" ? collator.compare(left, String(right)) : rounded(+left) - rounded(+right);
}
