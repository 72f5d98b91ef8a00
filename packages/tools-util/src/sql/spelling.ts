// Takes a query's names as they were meant, and keeps SQLite from taking a misspelt one for text.
import type { NamedTable } from "./names.js";
import { aliasesIn, EQUALITY, is, isName, ORDERING, quotedName, SUMS, type Token, tokenize } from "./tokens.js";

const loose = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const named = (token: Token, name: string): Token => ({
  ...token,
  kind: "quoted",
  text: quotedName(name),
  value: name,
  key: name.toLowerCase(),
});

/** `others` are the tables of a database, which keep their names. */
export function withTableNames(tokens: readonly Token[], tables: readonly NamedTable[], others: string[]): Token[] {
  const names = new Map([
    ...tables.toReversed().flatMap(({ name, aliases }) => aliases.map((alias) => [alias.toLowerCase(), name] as const)),
    ...[...tables.map(({ name }) => name), ...others].map((name) => [name.toLowerCase(), name] as const),
  ]);
  const own = aliasesIn(tokens);
  const respelled: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const isSource = is(tokens[at - 1], "from", "join");
    // Such as FROM sales.csv.
    const file = isSource && is(tokens[at + 1], ".") && names.get(`${token.key}.${tokens[at + 2]?.key}`);
    const isTable = (isSource || is(tokens[at + 1], ".")) && !own.has(token.key);
    const name = file || (isTable && names.get(token.key));
    // A file may well be named after a keyword, as table.csv and order.csv are.
    respelled.push(name ? named(token, name) : token);
    if (file) at += 2;
  }
  return respelled;
}

export function withColumnNames(tokens: readonly Token[], tables: readonly NamedTable[]): Token[] {
  const columns = tables.flatMap((table) => table.columns.map(({ name }) => name));
  const known = new Set([...columns, ...tables.map(({ name }) => name)].map((name) => name.toLowerCase()));
  const own = aliasesIn(tokens);
  return tokens.map((token, at) => {
    const [before, previous, next] = [tokens[at - 2], tokens[at - 1], tokens[at + 1]];
    if (!isName(token) || known.has(token.key) || own.has(token.key) || is(next, "(")) return token;
    const isPlace =
      is(previous, "select", "distinct", "by") ||
      is(next, ...EQUALITY, ...ORDERING, "like", "in", "is", "from") ||
      (is(previous, "(") && is(before, ...SUMS, "min", "max", "count", "cast"));
    const [alike, twin] = new Set(columns.filter((name) => loose(name) === loose(token.key)));
    // Such as Years_won for "Years won".
    if (alike && !twin && (token.kind === "word" ? token.key.includes("_") : isPlace)) return named(token, alike);
    // In backticks, a name that does not exist is an error.
    return token.kind === "quoted" && isPlace ? { ...token, text: `\`${token.value.replaceAll("`", "``")}\`` } : token;
  });
}

/** Puts quotes around the column names that need them, such as Years won, Money ($) and Order. */
export function withQuotedColumns(tokens: readonly Token[], tables: readonly NamedTable[]): Token[] {
  const columns = tables
    .flatMap((table) => table.columns.map(({ name }) => ({ name, parts: tokenize(name) })))
    .filter(({ parts }) => parts.some(({ kind }) => kind !== "number"))
    .sort((a, b) => b.parts.length - a.parts.length);
  const quoted: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const isPlace = is(
      quoted.at(-1),
      "select",
      "distinct",
      "where",
      "and",
      "or",
      "by",
      "on",
      "when",
      "having",
      ",",
      "(",
      ".",
    );
    const found = columns.find(
      ({ parts }) => isPlace && parts.every(({ text }, n) => tokens[at + n]?.text.toLowerCase() === text.toLowerCase()),
    );
    const isCall = found && is(tokens[at + found.parts.length], "(");
    quoted.push(found && !isCall ? named(token, found.name) : token);
    if (found && !isCall) at += found.parts.length - 1;
  }
  return quoted;
}
