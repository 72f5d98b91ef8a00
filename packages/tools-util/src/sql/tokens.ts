/** One word or symbol of a query. */
export interface Token {
  kind: "word" | "quoted" | "string" | "number" | "symbol";
  /** What is written out again. */
  text: string;
  /** The spaces and comments before it. */
  gap: string;
  /** Without its quotes. */
  value: string;
  /** The value in lower case, to look a name up by. */
  key: string;
}

const TOKEN =
  /(?<gap>(?:\s|--.*|\/\*[\s\S]*?\*\/)*)(?:(?<string>'(?:[^']|'')*')|(?<quoted>"(?:[^"]|"")*"|`(?:[^`]|``)*`|\[[^\]]*\])|(?<number>\d+(?:\.\d+)?(?![\p{L}\d_]))|(?<word>[\p{L}\p{N}_][\p{L}\p{M}\p{N}_$]*)|(?<symbol>[<>!=]=|<>|\|\||\S)|$)/gu;
const KINDS = ["string", "quoted", "number", "word", "symbol"] as const;

export function tokenize(query: string): Token[] {
  return [...query.normalize().matchAll(TOKEN)].flatMap(({ groups = {} }) => {
    const kind = KINDS.find((name) => groups[name]);
    if (!kind) return [];
    const text = groups[kind] ?? "";
    const mark = text.charAt(0);
    const value = kind === "string" || kind === "quoted" ? text.slice(1, -1).replaceAll(mark + mark, mark) : text;
    return { kind, text, gap: groups.gap ?? "", value, key: value.toLowerCase() };
  });
}

export const written = (tokens: readonly Token[]): string => tokens.map(({ gap, text }) => gap + text).join("");

/** Is it one of these keywords or symbols? */
export const is = (token: Token | undefined, ...keys: string[]): boolean =>
  (token?.kind === "word" || token?.kind === "symbol") && keys.includes(token.key);

export const isName = (token: Token | undefined): boolean => token?.kind === "word" || token?.kind === "quoted";

export const calls = (tokens: readonly Token[], ...functions: string[]): boolean =>
  tokens.some((token, at) => is(token, ...functions) && is(tokens[at + 1], "("));

/** The names that the query itself defines with AS. */
export const aliasesIn = (tokens: readonly Token[]): Set<string> =>
  new Set(
    tokens
      .filter((_, at) => is(tokens[at - 1], "as") || (is(tokens[at + 1], "as") && is(tokens[at + 2], "(")))
      .map(({ key }) => key),
  );

export const quotedName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const literal = (value: string | number | null): string =>
  typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value);

export const SUMS = ["sum", "avg", "total"];
export const EQUALITY = ["=", "==", "!=", "<>"];
export const ORDERING = ["<", "<=", ">", ">=", "between"];

/** The words that a query with a WHERE and no OR or NOT tests a column for. */
export function labelsSought(tokens: readonly Token[]): Set<string> {
  const where = tokens.findIndex((token) => is(token, "where"));
  const isNarrowing = where >= 0 && !tokens.some((token) => is(token, "or", "not", "union"));
  const texts = tokens.filter(({ kind }, at) => at > where && kind === "string" && is(tokens[at - 1], "=", "like"));
  return new Set(isNarrowing ? texts.map(({ key }) => key).filter((key) => /\p{L}/u.test(key)) : []);
}
