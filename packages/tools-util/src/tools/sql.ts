import { statSync } from "node:fs";
import { parse } from "node:path";
import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import { decode } from "../decode.js";
import { isolate } from "../isolate.js";
import type { JobInput } from "../job-runner.js";
import type { UtilityOptions } from "../options.js";
import { readBytes, readsOf } from "../source.js";
import { MEGABYTE } from "../wording.js";

const SQLITE_HEADER = "SQLite format 3\0";
const MAX_DATABASE_MEGABYTES = 512;
const MAX_CSV_MEGABYTES = 64;
const MAX_JOINED = 20;

/** A name that needs no quotes: `2024 sales.csv` is `_2024_sales`. */
const tableName = (path: string): string =>
  parse(path)
    .name.normalize()
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .replace(/^(?=\d)/, "_");

export function sqlTool({ encoding, timeoutSeconds }: UtilityOptions): Tool {
  return defineTool({
    name: "sql",
    description: "Run a read-only SQL query on a SQLite database or a CSV file. sales.csv is the table sales.",
    input: z.lazy(() =>
      z.object({
        path: z.string().min(1),
        query: z.string().trim().optional().describe("Leave it out to see the tables and their columns"),
        join: z.array(z.string()).max(MAX_JOINED).optional().describe("More CSV files, to join with"),
      }),
    ),
    readOnly: true,
    access: ({ path, join = [] }) => readsOf(path, ...join),
    async execute({ path, join = [], query }, { workspace, signal }) {
      const job: JobInput<"sql"> = { tables: [], query };
      let warning = "";
      for (const file of new Set([path, ...join].filter(Boolean))) {
        const bytes = await readBytes(file, workspace, file === path ? MAX_DATABASE_MEGABYTES : MAX_CSV_MEGABYTES);
        if (bytes.toString("latin1", 0, SQLITE_HEADER.length) === SQLITE_HEADER) {
          if (file !== path) throw new Error(`${file} is a database. Give it as path, and only CSV files in join.`);
          job.database = bytes;
          const pending = statSync(`${await workspace.resolve(file, "read")}-wal`, { throwIfNoEntry: false });
          if (pending?.size)
            warning = `[The latest changes are in ${file}-wal, and are missing here. Close the program that uses it.]\n`;
        } else if (bytes.length > MAX_CSV_MEGABYTES * MEGABYTE) {
          throw new Error(`${file} is over the limit of ${MAX_CSV_MEGABYTES} MB for a CSV file. Work on a part of it.`);
        } else job.tables.push({ name: tableName(file), text: await decode(bytes, file, encoding) });
      }
      return warning + (await isolate("sql", job, signal, timeoutSeconds));
    },
  });
}
