import type { Document } from "../model/document.js";
import type { CellValue, SheetRow } from "../model/sheet.js";
import { aggregate } from "./aggregate.js";
import { type Column, columnOf, folded } from "./column.js";
import { compareText, rowTest } from "./filter.js";
import type { PivotQuery, PivotResult } from "./query.js";
import { rowList, tableOfDocument, tableOfRecords } from "./table.js";

const MAX_ACROSS = 200;

interface Group {
  labels: string[];
  rows: SheetRow[];
}

export function computePivot(source: Document | readonly unknown[], query: PivotQuery): PivotResult {
  const notes = new Set("blocks" in source ? source.warnings : []);
  const table = "blocks" in source ? tableOfDocument(source, query.headerRow, notes) : tableOfRecords(source);
  const column = (name: string): Column => columnOf(table, name, query, notes);
  const tests = (query.filter ?? []).map((condition) => rowTest(column(condition.column), condition));
  const keys = (query.groupBy ?? []).map(column);
  const across = query.across ? [column(query.across)] : [];
  const measures = (query.aggregate?.length ? query.aggregate : [{ op: "count" as const }]).map(
    ({ op, column: name }) => {
      const measured = name && name !== "*" ? column(name) : undefined;
      if (!measured && op !== "count") throw new Error(`aggregate: ${op} needs a column.`);
      return {
        name: measured ? `${op}(${measured.name})` : op,
        of: (rows: readonly SheetRow[]) => aggregate(op, measured, rows),
      };
    },
  );

  const matched = table.rows.filter((row) => tests.every((test) => test(row)));
  for (const key of [...keys, ...across]) noteUnlabelled(key, matched, notes);
  const slices = groupsOf(matched, across);
  if (slices.size > MAX_ACROSS)
    throw new Error(`across: "${query.across}" has over ${MAX_ACROSS} values. Group by it instead.`);
  const figures = (rows: readonly SheetRow[]): CellValue[] => {
    const own = groupsOf(rows, across);
    return [...slices.keys()].flatMap((key) => measures.map(({ of }) => of(own.get(key)?.rows ?? [])));
  };
  const headings = [...slices.values()].flatMap(({ labels: [label] }) =>
    measures.map(({ name }) =>
      label === undefined ? name : `${label || "(empty)"}${measures.length > 1 ? ` ${name}` : ""}`,
    ),
  );
  const columns = [...keys.map(({ name }) => name), ...headings];
  const rows = Array.from(groupsOf(matched, keys).values(), (group) => [...group.labels, ...figures(group.rows)]);
  if (query.sort) sortRows(rows, columns, query.sort);
  return { columns, rows, totals: figures(matched), matched: matched.length, notes: [...notes] };
}

/** Such rows are often not data at all, but a remark or a line of units. */
function noteUnlabelled({ name, text }: Column, rows: readonly SheetRow[], notes: Set<string>): void {
  const unlabelled = rows.filter((row) => !text(row));
  if (unlabelled.length > 0) notes.add(`"${name}" is empty in ${rowList(unlabelled)}, which makes a group of its own.`);
}

/** In ascending order. Labels that differ only in letter case or spacing are one group, under its first spelling. */
function groupsOf(rows: readonly SheetRow[], keys: readonly Column[]): Map<string, Group> {
  if (keys.length === 0) return new Map([["", { labels: [], rows: [...rows] }]]);
  const groups = new Map<string, Group>();
  for (const row of rows) {
    const labels = keys.map((key) => (key.kind === "day" ? (key.day(row) ?? "") : key.text(row)));
    const id = labels.map(folded).join("\n");
    const group = groups.get(id) ?? { labels, rows: [] };
    group.rows.push(row);
    groups.set(id, group);
  }
  return new Map([...groups].sort(([a], [b]) => compareText(a, b)));
}

function sortRows(rows: CellValue[][], columns: readonly string[], sort: string): void {
  const name = folded(sort.replace(/^\s*[-+]|\s(asc|desc)$/i, ""));
  const names = columns.map(folded);
  const index = names.includes(name)
    ? names.indexOf(name)
    : names.findIndex((other) => other.endsWith(`(${name})`) || other.startsWith(`${name}(`));
  if (index < 0) throw new Error(`sort: the result has no column "${name}". It has: ${columns.join(", ")}.`);
  const direction = /^\s*-|\sdesc$/i.test(sort) ? -1 : 1;
  rows.sort(({ [index]: a = null }, { [index]: b = null }) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return direction * (typeof a === "number" && typeof b === "number" ? a - b : compareText(String(a), String(b)));
  });
}
