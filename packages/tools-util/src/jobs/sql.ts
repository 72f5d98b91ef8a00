import initSqlJs, { type Database, type SqlValue, type Statement } from "sql.js";
import { readTable } from "../csv/table.js";
import { counted, listing } from "../wording.js";

interface Input {
  /** SQLite works on this copy in memory, and cannot reach the disk. */
  database?: Uint8Array;
  tables: { name: string; text: string }[];
  query?: string;
}

const SQL = await initSqlJs();
const MAX_ROWS = 200;
const SAMPLE_ROWS = 3;

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Loads a CSV, and returns what the model should know of how it was read. */
function load(database: Database, name: string, text: string): string[] {
  const { columns, rows, notes } = readTable(text, name);
  const definitions = columns.map((column) => `${quoted(column.name)} ${column.type}`);
  database.run(`CREATE TABLE ${quoted(name)} (${definitions.join(", ")}); BEGIN`);
  const insert = database.prepare(`INSERT INTO ${quoted(name)} VALUES (${columns.map(() => "?").join(",")})`);
  for (const row of rows) insert.run(columns.map(({ read }, n) => (row[n] ? read(row[n]) : null)));
  database.run("COMMIT");
  return notes.map((note) => `[${name}: ${note}]`);
}

function cell(value: SqlValue | bigint): string {
  if (value === null) return "NULL";
  if (value instanceof Uint8Array) return `[${counted(value.length, "byte")}]`;
  // SQLite's own shell shows as many digits, which hides the dust of binary sums.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return /[\t\r\n]/.test(String(value)) ? JSON.stringify(value) : String(value);
}

function rowsOf(statement: Statement, limit: number): { lines: string[]; hasMore: boolean } {
  // The types lack the option that keeps 64-bit integers whole.
  const get = statement.get.bind(statement) as (params: null, config: object) => (SqlValue | bigint)[];
  const lines = [statement.getColumnNames().join("\t")];
  while (statement.step()) {
    if (lines.length > limit) return { lines, hasMore: true };
    lines.push(get(null, { useBigInt: true }).map(cell).join("\t"));
  }
  return { lines, hasMore: false };
}

function schemaOf(database: Database, withSamples: boolean): string[] {
  const [found] = database.exec("SELECT name, sql FROM sqlite_schema WHERE type IN ('table', 'view')");
  return (found?.values ?? []).flatMap(([name, sql]) => {
    const sample = (): string[] => rowsOf(database.prepare(`SELECT * FROM ${quoted(`${name}`)}`), SAMPLE_ROWS).lines;
    // A virtual table may need a module that this build lacks.
    return [`${sql}`, ...(withSamples && !/^CREATE VIRTUAL/i.test(`${sql}`) ? sample().slice(1) : [])];
  });
}

function answer(database: Database, query: string): string[] {
  const statements = Array.from(database.iterateStatements(query), (statement) => statement.getSQL());
  if (statements.length !== 1) throw new Error("Give exactly one statement.");
  const { lines, hasMore } = rowsOf(database.prepare(query), MAX_ROWS);
  return [hasMore ? `The first ${MAX_ROWS} rows. For more, use OFFSET.` : counted(lines.length - 1, "row"), ...lines];
}

function explain(error: unknown, database: Database): string {
  const message = error instanceof Error ? error.message : String(error);
  if (message.includes("readonly")) return "This tool only reads, and nothing was changed. Use SELECT.";
  return /^no such (table|column)/.test(message)
    ? listing(`${message}. These exist:`, schemaOf(database, false), String)
    : message;
}

export function run({ database: bytes, tables, query }: Input): string {
  const database = new SQL.Database(bytes);
  const notes = tables.flatMap(({ name, text }) => load(database, name, text));
  database.run("PRAGMA query_only = ON");
  try {
    const [heading = "There are no tables.", ...lines] = query ? answer(database, query) : schemaOf(database, true);
    return listing(heading, [...notes, ...lines], String);
  } catch (error) {
    throw new Error(explain(error, database));
  }
}
