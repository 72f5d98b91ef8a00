import { addressOf, type Bounds } from "./bounds.js";
import type { Operand, Value } from "./value.js";

export interface Area extends Bounds {
  sheet: BookSheet;
}

export interface BookCell {
  /** Undefined for a formula whose result is not known. */
  value: Value | undefined;
  formula?: string;
}

export interface FormulaCell {
  row: number;
  column: number;
  formula: string;
  hasResult: boolean;
  /** The cells that it fills, if it is an array formula. */
  array?: Bounds;
}

/** A sheet, as formulas see it. Cells are asked for one by one, so that it need not hold them as objects. */
export interface BookSheet {
  name: string;
  /** No cell lies past this many rows and columns. */
  size(): { height: number; width: number };
  cellAt(row: number, column: number): BookCell | undefined;
  /** Row by row. */
  formulas(): Iterable<FormulaCell>;
  hidesRow?(row: number): boolean;
  /** While a filter is on, Excel takes every hidden row of the sheet for filtered out. */
  isFiltered?: boolean;
}

export interface BookTable extends Area {
  name: string;
  columns: string[];
  headerRows: number;
  totalRows: number;
}

export interface DefinedName {
  name: string;
  /** What it stands for. */
  formula: string;
  sheet?: BookSheet;
}

/** What formulas can see of a workbook. */
export interface Book {
  sheets: BookSheet[];
  names?: DefinedName[];
  tables?: BookTable[];
  date1904?: boolean;
  /** Cells whose stored values are out of date, and that only Excel can renew. */
  outdated?: Area[];
}

/** Cells under one another that hold one formula, filled down. A column of 100,000 formulas is mostly one run. */
export interface Run extends Pick<FormulaCell, "column" | "formula" | "hasResult" | "array"> {
  sheet: BookSheet;
  /** The row that `formula` is written for. */
  top: number;
  bottom: number;
}

/** One formula that is to be computed. */
export interface Place {
  run: Run;
  row: number;
  /** Undefined until it is computed, and if it cannot be. */
  result: Operand | undefined;
}

export const labelOf = ({ run, row }: Place): string => `${run.sheet.name}!${addressOf(row, run.column)}`;

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
