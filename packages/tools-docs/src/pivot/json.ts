import { errorMessage } from "@keelson/core";
import { isRecord } from "./table.js";

/** The rows of a JSON text: a list of objects, the one such list in an object, rows under a header, or JSON Lines. */
export function recordsOf(text: string): unknown[] {
  const records = listIn(parse(text));
  const [header, ...rows] = records;
  if (!Array.isArray(header)) return records;
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, Array.isArray(row) ? row[at] : null])));
}

function parse(text: string): unknown {
  const isLines = /^\s*\{.*\}[ \t]*\n\s*\{/.test(text);
  try {
    return isLines
      ? text
          .split("\n")
          .filter((line) => line.trim())
          .map((line) => JSON.parse(line))
      : JSON.parse(text);
  } catch (error) {
    throw new Error(`The file is not valid JSON: ${errorMessage(error)}. Mend it, or save it as CSV.`);
  }
}

function listIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const lists = listsUnder(value, "");
  if (lists.length > 1) {
    const names = lists.map(([name]) => name).join(", ");
    throw new Error(`The JSON holds several lists (${names}). Save the one that you mean by itself.`);
  }
  return lists[0]?.[1] ?? [value];
}

function listsUnder(value: unknown, name: string): [string, unknown[]][] {
  if (Array.isArray(value)) return typeof value[0] === "object" ? [[name, value]] : [];
  return isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => listsUnder(inner, key)) : [];
}
