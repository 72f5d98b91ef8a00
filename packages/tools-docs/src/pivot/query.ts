import type { TableOptions } from "@keelson/tables";
import type { CellValue } from "../model/sheet.js";

export const OPERATORS = ["=", "!=", ">", ">=", "<", "<=", "contains", "in"] as const;
export const AGGREGATES = ["sum", "avg", "min", "max", "median", "count", "count_distinct"] as const;

/** What to compute from a table. A column is its name, or `year(Name)`, `quarter(Name)`, `month(Name)` or `day(Name)`. */
export interface PivotQuery extends TableOptions {
  /** A row counts if it meets all of these. `in` takes a list. */
  filter?: { column: string; op: (typeof OPERATORS)[number]; value: CellValue | CellValue[] }[];
  groupBy?: string[];
  /** A column whose values become the result's columns. */
  across?: string;
  /** By default rows are counted. Only `count` can do without a column. */
  aggregate?: { op: (typeof AGGREGATES)[number]; column?: string }[];
  /** A column of the result, with `-` before it for descending order. By default the groups ascend. */
  sort?: string;
  /** Which of several tables on a sheet, from 1. By default it is the one that has the columns. */
  table?: number;
}

/** A computed table. */
export interface PivotResult {
  columns: string[];
  rows: CellValue[][];
  /** The aggregates over all rows that passed the filter, in the order of the last columns. */
  totals: CellValue[];
  /** How many rows passed the filter. */
  matched: number;
  /** What was left out or assumed. */
  notes: string[];
}
