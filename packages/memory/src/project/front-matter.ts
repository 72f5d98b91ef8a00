import type { z } from "zod";

/** A Markdown file, split. Where there is a `problem`, there are no fields. */
export interface FrontMatter<Fields> {
  fields?: Fields;
  body: string;
  /** The file's line on which the body begins. */
  bodyLine: number;
  problem?: { line: number; text: string };
}

const FENCE = /^---\s*$/;
const FIELD = /^[\w-]+\s*:/;
/** A value that people leave unquoted and YAML refuses: a glob such as `*.ts`, or a sentence with a colon. */
const BARE_VALUE = /^(\s*- +|[\w-]+: +)([*!{@`].*|[^\s"'[|>].*:(?: .*)?)$/;

/** Keys are matched in any letter case, and with `_` for `-`. */
export async function parseFrontMatter<Fields>(text: string, schema: z.ZodType<Fields>): Promise<FrontMatter<Fields>> {
  const lines = text.split("\n");
  const open = lines.findIndex((line) => line.trim());
  const close = lines.findIndex((line, n) => n > open && FENCE.test(line));
  const head = lines.slice(open + 1, close < 0 ? open + 2 : close);
  const whole = { body: text, bodyLine: 1 };
  // Without a field, the dashes are a horizontal rule.
  if (!FENCE.test(lines[open] ?? "") || !head.some((line) => FIELD.test(line)))
    return { ...whole, fields: schema.parse({}) };
  if (close < 0) return { ...whole, problem: { line: open + 1, text: 'the front matter has no closing "---"' } };

  const split = { body: lines.slice(close + 1).join("\n"), bodyLine: close + 2 };
  const broken = (offset: number, why: string): FrontMatter<Fields> => ({
    ...split,
    problem: {
      line: open + 2 + Math.min(Math.max(0, offset), head.length - 1),
      text: `the front matter is broken (${why})`,
    },
  });

  const { parseDocument, isMap } = await import("yaml");
  // YAML refuses tabs, and the no-break and full-width spaces that come with pasted or Korean text.
  const source = head.map((line) =>
    line
      .replaceAll("\t", "  ")
      .replaceAll(/\p{Zs}/gu, " ")
      .trimEnd(),
  );
  const parse = (yaml: string[]): ReturnType<typeof parseDocument> =>
    parseDocument(yaml.join("\n"), { schema: "failsafe" });
  const quoted = source.map((line) => line.replace(BARE_VALUE, (_, lead, value) => lead + JSON.stringify(value)));
  const strict = parse(source);
  const isSound =
    strict.errors.length + strict.warnings.length === 0 && !source.some((line) => /(^\s*-|:) +\*/.test(line));
  const document = isSound ? strict : parse(quoted);
  const [error] = document.errors;
  if (error) return broken((error.linePos?.[0].line ?? 1) - 1, error.message.replace(/ at line \d+[\s\S]*/, ""));
  if (!isMap(document.contents)) return broken(0, 'write it as "key: value" lines');

  let values: Record<string, unknown>;
  try {
    values = document.toJS();
  } catch {
    return broken(
      source.findIndex((line) => line.includes("*")),
      'put quotes around a value that begins with "*"',
    );
  }
  const normal = (key: string): string => key.toLowerCase().replaceAll("_", "-");
  const result = schema.safeParse(
    Object.fromEntries(Object.entries(values).map(([key, value]) => [normal(key), value])),
  );
  if (result.success) return { ...split, fields: result.data };
  const [issue] = result.error.issues;
  const key = String(issue?.path[0]);
  return broken(
    source.findIndex((line) => normal(line).startsWith(key)),
    `${key}: ${issue?.message}`,
  );
}
