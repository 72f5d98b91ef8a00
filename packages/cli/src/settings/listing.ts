import { existsSync } from "node:fs";
import { formatKey } from "./key.js";
import type { Layer } from "./layers.js";
import type { Origin } from "./origins.js";

const HIDDEN = "(hidden)";
/** One long value does not push the whole table aside. */
const WIDEST_COLUMN = 40;

/** People paste this listing into bug reports, so it leaves out whatever tends to hold a secret. */
export function withoutSecrets(origin: Origin): Origin {
  const isSecret = origin.key.some((name) => name === "env" || name === "headers" || name === "apiKeyCommand");
  return { ...origin, value: isSecret ? HIDDEN : withoutPasswords(origin.value) };
}

function withoutPasswords(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutPasswords);
  if (typeof value !== "string") return value;
  return value.replace(/(?<=:\/\/)[^/\s]+(?=@)/g, HIDDEN).replace(/(?<=(key|token|secret|password)=)[^&\s]+/gi, HIDDEN);
}

export function table(rows: readonly string[][]): string {
  const widths = rows[0]?.map((_, column) =>
    rows.reduce((widest, row) => {
      const width = row[column]?.length ?? 0;
      return width > WIDEST_COLUMN ? widest : Math.max(widest, width);
    }, 0),
  );
  const lineOf = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths?.[column] ?? 0)).join("  ");
  return rows.map((row) => lineOf(row).trimEnd()).join("\n");
}

/** The values in force, then those without effect, then the files. */
export function describeOrigins(origins: readonly Origin[], layers: readonly Layer[]): string {
  const rows = (wanted: Origin[]): string[][] =>
    wanted
      .map(({ key, value, layer, source, ignored }) => {
        const from = layer === "environment" || layer === "flags" ? source : layer;
        return [formatKey(key), JSON.stringify(value), ignored ? `${from}: ${ignored}` : from];
      })
      .sort(([a = ""], [b = ""]) => a.localeCompare(b, "en"));
  const inForce = rows(origins.filter(({ ignored }) => !ignored));
  const ignored = rows(origins.filter((origin) => origin.ignored));
  const files = layers.flatMap(({ name, file }) =>
    file ? [[name, existsSync(file) ? file : `${file} (absent)`]] : [],
  );
  return [
    table(inForce) || "Nothing is set.",
    ...(ignored.length > 0 ? [`Without effect:\n${table(ignored)}`] : []),
    `Files:\n${table(files)}`,
    "Every other key has its default. See them with: keelson config keys",
  ].join("\n\n");
}
