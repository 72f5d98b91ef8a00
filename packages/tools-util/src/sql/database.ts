import { rowList, type Spelling } from "@keelson/tables";
import initSqlJs, { type Database, type SqlValue } from "sql.js";
import { counted } from "../wording.js";
import { type Field, fieldOf, type Stored } from "./field.js";
import { type NamedTable, type TableFile, tablesIn } from "./names.js";
import { READINGS } from "./readings.js";
import { quotedName } from "./tokens.js";

const SQL = await initSqlJs();

export interface LoadedTable extends NamedTable {
  fields: Field[];
}

/** A database in memory, with the tables of files added to it. */
export interface Session {
  database: Database;
  /** The names of the tables that the database came with. */
  own: string[];
  tables: LoadedTable[];
  /** The columns of a name in lower case, in any of `tables`. */
  fieldsNamed(key: string): Field[];
}

/** `sought` are the labels that the query asks for, in lower case. */
export function openSession(
  bytes: Uint8Array | undefined,
  files: readonly TableFile[],
  spelling: Spelling,
  sought: ReadonlySet<string>,
): Session {
  const database = new SQL.Database(bytes);
  const own =
    database.exec("SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')")[0]?.values.map(String) ?? [];
  const tables = tablesIn(files, own, spelling).map((table) => load(database, withTotalsSought(table, sought)));
  const fields = new Map<string, Field[]>();
  for (const field of tables.flatMap((table) => table.fields)) {
    const key = field.column.name.toLowerCase();
    fields.set(key, [...(fields.get(key) ?? []), field]);
  }
  const fieldsNamed = (key: string): Field[] => fields.get(key) ?? [];
  for (const [name, read] of Object.entries(READINGS)) {
    database.create_function(name, (value: Stored, key: string) => {
      try {
        return read(value, fieldsNamed(key));
      } catch (error) {
        // sql.js passes on only a string.
        throw (error as Error).message;
      }
    });
  }
  database.run("PRAGMA query_only = ON");
  return { database, own, tables, fieldsNamed };
}

/** A query that looks a total up by its own label, as in `WHERE Item = 'Gross profit'`, gets that row too. */
function withTotalsSought(table: NamedTable, sought: ReadonlySet<string>): NamedTable {
  const labels = table.columns.filter(({ text }) => !table.rows.some((row) => sought.has(text(row).toLowerCase())));
  const wanted = table.totals.filter((row) => labels.some(({ text }) => sought.has(text(row).toLowerCase())));
  if (wanted.length === 0) return table;
  const notes = [...table.notes, `The query names ${rowList(wanted)}, so that was used after all.`];
  return { ...table, notes, rows: [...table.rows, ...wanted].sort((a, b) => a.number - b.number) };
}

/** A row's rowid is its place among the rows of data, from 1. Labels match in any letter case, as in data_pivot. */
function load(database: Database, table: NamedTable): LoadedTable {
  const fields = table.columns.map((column) => fieldOf(column, table.rows));
  const definitions = fields.map(({ column, type }) => `${quotedName(column.name)} ${type} COLLATE NOCASE`);
  database.run(`CREATE TABLE ${quotedName(table.name)} (${definitions.join(", ")}); BEGIN`);
  const insert = database.prepare(`INSERT INTO ${quotedName(table.name)} VALUES (${fields.map(() => "?").join()})`);
  for (const row of table.rows) insert.run(fields.map(({ value }) => value(row)));
  database.run("COMMIT");
  return { ...table, fields };
}

function cellText(value: SqlValue | bigint): string {
  if (value === null) return "NULL";
  if (value instanceof Uint8Array) return `[${counted(value.length, "byte")}]`;
  // SQLite's own shell shows as many digits, which hides the dust of binary sums.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return /[\t\r\n]/.test(String(value)) ? JSON.stringify(value) : String(value);
}

/** The first rows of a query's result, one line for each. */
export function linesOf(database: Database, query: string, limit: number): string[] {
  const statement = database.prepare(query);
  // The types lack the option that keeps 64-bit integers whole.
  const get = statement.get.bind(statement) as (params: null, config: object) => (SqlValue | bigint)[];
  const lines: string[] = [];
  try {
    while (lines.length < limit && statement.step())
      lines.push(get(null, { useBigInt: true }).map(cellText).join("\t"));
    return lines;
  } finally {
    statement.free();
  }
}

const SAMPLE_ROWS = 3;
const SAMPLE_CHARS = 300;

/** Each table's definition, and its first rows. */
export function schemaOf({ database, own, tables }: Session): string[] {
  const sample = (name: string): string[] =>
    linesOf(database, `SELECT * FROM ${quotedName(name)}`, SAMPLE_ROWS).map((line) => line.slice(0, SAMPLE_CHARS));
  return [
    ...own.flatMap((name) => {
      const sql = String(database.exec("SELECT sql FROM sqlite_schema WHERE name = ?", [name])[0]?.values[0]);
      // A virtual table may need a module that this build lacks.
      return [sql, ...(/^CREATE VIRTUAL/i.test(sql) ? [] : sample(name))];
    }),
    ...tables.flatMap(({ name, fields, rows, title }) => {
      const columns = fields.map(({ column, type }) => `${quotedName(column.name)} ${type}`).join(", ");
      const remark = [...title.slice(0, 2), `${counted(rows.length, "row")}, in the order of rowid`].join("; ");
      return [`CREATE TABLE ${quotedName(name)} (${columns}) -- ${remark}`, ...sample(name)];
    }),
  ];
}
