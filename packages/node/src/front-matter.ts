import { createRequire } from "node:module";
import type { z } from "zod";

/** A Markdown file, split. Where there is a `problem`, there are no fields. */
export interface FrontMatter<Fields> {
  fields?: Fields;
  body: string;
  /** The file's line on which the body begins. */
  bodyLine: number;
  problem?: { line: number; text: string };
}

/** One key's lines, and the index of the first. */
interface Field {
  key: string;
  at: number;
  lines: string[];
}

const require = createRequire(import.meta.url);

const FENCE = /^\s*---\s*$/;
const KEY = /^["']?([\p{L}\p{N}_][\p{L}\p{N}_ .-]*?)["']?\s*:/u;
/** These hold words for people, in which brackets and `#` mean nothing. */
const PROSE = new Set(["title", "subtitle", "author", "date", "description", "argument-hint"]);
/** A value that people leave unquoted and YAML refuses: a glob such as `*.ts`, or a sentence with a colon. */
const BARE_VALUE = /^(\s*- +|[\w-]+: +)([*!{@`%&].*|[^\s"'[|>].*:(?: .*)?|\[.*\] +[^\s#].*)$/;

/**
 * Reads front matter as people write it, which is not always YAML. Keys are matched in any letter case, and with `_`
 * for `-`. Every scalar is a string.
 */
export function parseFrontMatter<Fields>(text: string, schema: z.ZodType<Fields>): FrontMatter<Fields> {
  const lines = text.split(/\r?\n/);
  const open = lines.findIndex((line) => line.trim());
  const close = lines.findIndex((line, n) => n > open && FENCE.test(line));
  const whole = { body: text, bodyLine: 1 };
  const fields = FENCE.test(lines[open] ?? "") ? fieldsIn(lines, open + 1, close < 0 ? open + 2 : close) : [];
  // Without a field, the dashes are a horizontal rule.
  if (!fields.some(({ key }) => /^[\w-]+$/.test(key))) return { ...whole, fields: schema.parse({}) };
  if (close < 0) return { ...whole, problem: { line: open + 1, text: 'the front matter has no closing "---"' } };

  const split = { body: lines.slice(close + 1).join("\n"), bodyLine: close + 2 };
  const broken = (at: number, why: string): FrontMatter<Fields> => ({
    ...split,
    problem: { line: at + 1, text: `the front matter is broken (${why})` },
  });
  const values = new Map<string, unknown>();
  for (const field of fields) {
    if (values.has(field.key)) return broken(field.at, `${field.key} is given twice`);
    const reading = readField(field);
    if ("error" in reading) return broken(field.at, reading.error);
    values.set(field.key, reading.value);
  }
  const { success, data, error } = schema.safeParse(Object.fromEntries(values));
  if (success) return { ...split, fields: data };
  const { path: [key] = [], message } = error.issues[0] ?? {};
  const at = fields.find((field) => field.key === key)?.at ?? open + 1;
  return broken(at, key === undefined ? `${message}` : `${String(key)}: ${message}`);
}

function fieldsIn(lines: readonly string[], from: number, to: number): Field[] {
  const fields: Field[] = [];
  // YAML refuses tabs, and the no-break and full-width spaces that come with pasted or Korean text.
  const head = lines.slice(from, to).map((line) =>
    line
      .replaceAll("\t", "  ")
      .replaceAll(/\p{Zs}/gu, " ")
      .trimEnd(),
  );
  for (const [index, line] of head.entries()) {
    const [lead, key = ""] = KEY.exec(line) ?? [];
    if (line.startsWith("#") || (!line && fields.length === 0)) continue;
    const at = from + index;
    if (lead) fields.push({ key: key.toLowerCase().replaceAll("_", "-"), at, lines: [line.slice(lead.length).trim()] });
    else if (fields.length > 0) fields.at(-1)?.lines.push(line);
    else fields.push({ key: "", at, lines: [line] });
  }
  return fields;
}

function readField({ key, lines: [first = "", ...rest] }: Field): { value: unknown } | { error: string } {
  if (!key) return { error: 'write it as "key: value" lines' };
  const asProse = {
    value: [first, ...rest]
      .map((line) => line.trim())
      .join(" ")
      .trim(),
  };
  if (PROSE.has(key) && /^[^"'|>]/.test(first)) return asProse;

  // Loaded here, since most runs read no front matter.
  const { parseDocument }: typeof import("yaml") = require("yaml");
  const quote = (line: string): string => line.replace(BARE_VALUE, (_, lead, value) => lead + JSON.stringify(value));
  const lines = [`value: ${first}`, ...rest];
  let error = "";
  for (const source of [lines, lines.map(quote)]) {
    const document = parseDocument(source.join("\n"), { schema: "failsafe" });
    try {
      const [fault] = [...document.errors, ...document.warnings];
      if (fault) throw fault;
      return document.toJS();
    } catch (fault) {
      error = (fault as Error).message.replace(/ at line \d+[\s\S]*/, "");
    }
  }
  return PROSE.has(key) ? asProse : { error };
}
