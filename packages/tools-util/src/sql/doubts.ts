// Runs a query again with some cells changed, to learn whether its result rests on a guess.
import { doubtAbout, mixedUnits, type Row, rowsByUnit } from "@keelson/tables";
import type { Database } from "sql.js";
import type { LoadedTable } from "./database.js";
import { calls, is, quotedName, SUMS, type Token } from "./tokens.js";

/** A query that has been run. */
export interface Trial {
  database: Database;
  tokens: readonly Token[];
  lines: string[];
  rerun(): string[];
}

const MAX_UNITS = 30;

function rerunAfter({ database, rerun }: Trial, change: string): string[] {
  database.run(`PRAGMA query_only = OFF; BEGIN; ${change}; PRAGMA query_only = ON`);
  try {
    return rerun();
  } finally {
    database.run("ROLLBACK");
  }
}

function rowids({ rows }: LoadedTable, some: readonly Row[]): string {
  const wanted = new Set(some);
  return `(${rows.flatMap((row, at) => (wanted.has(row) ? at + 1 : [])).join()})`;
}

/** Throws if a figure or a ranking depends on a row that may be a total. A plain listing just shows the row. */
export function checkTotals(table: LoadedTable, trial: Trial): void {
  const { tokens, lines } = trial;
  const ranks = tokens.some((token) => is(token, "order")) && tokens.some((token) => is(token, "limit"));
  if (table.doubtful.length === 0 || !(ranks || calls(tokens, ...SUMS, "count", "min", "max"))) return;
  const ids = rowids(table, table.doubtful);
  if (rerunAfter(trial, `DELETE FROM ${quotedName(table.name)} WHERE rowid IN ${ids}`).join() === lines.join()) return;
  const aim = table.isMain ? "" : " Those apply to the first sheet of path, so name this table with path and sheet.";
  throw new Error(`${table.name}: ${doubtAbout(table.doubtful)}${aim}`);
}

/** Throws if a sum takes in two currencies. Each row of a sound result also comes out when only one has figures. */
export function checkUnits(table: LoadedTable, trial: Trial): void {
  const summed = summedNames(trial.tokens);
  for (const column of table.columns.filter(({ name }) => summed.has(name.toLowerCase()))) {
    const groups = rowsByUnit(column, table.rows);
    if (groups.size < 2) continue;
    const [all, name] = [[...groups.values()].flat(), quotedName(column.name)];
    const sound = [...groups.keys()].slice(0, MAX_UNITS).flatMap((unit) => {
      const others = rowids(
        table,
        all.filter((row) => column.unit(row) !== unit),
      );
      return rerunAfter(trial, `UPDATE ${quotedName(table.name)} SET ${name} = NULL WHERE rowid IN ${others}`);
    });
    if (trial.lines.every((line) => sound.includes(line))) continue;
    throw new Error(`${mixedUnits(column, groups)} Keep to one with WHERE, or give each its own row with GROUP BY.`);
  }
}

/** The names inside a sum. Where a subquery may have renamed one, any name may be. */
function summedNames(tokens: readonly Token[]): Set<string> {
  const isNested = tokens.filter((token) => is(token, "select")).length > 1 && calls(tokens, ...SUMS);
  const open: boolean[] = [];
  const inside = tokens.filter((token, at) => {
    if (is(token, "(")) open.push(is(tokens[at - 1], ...SUMS));
    else if (is(token, ")")) open.pop();
    return isNested || open.includes(true);
  });
  return new Set(inside.map(({ key }) => key));
}
