import type { LanguageClient } from "./client.js";
import { clip } from "./listing.js";
import { columnsOf } from "./mentions.js";
import type { Hit, Place } from "./replies.js";
import { linesOf, readSource } from "./source-files.js";

interface Aim {
  line?: number;
  character?: number;
  query?: string;
}

/** Models miscount lines as well as columns. */
const NEARBY = [0, -1, 1, -2, 2];

const columnOf = (name: string, source = "", from = 1): number | undefined =>
  columnsOf(name, source).sort((a, b) => Math.abs(a - from) - Math.abs(b - from))[0];

/** `Cart.total()`, `(*Cart).total` and `Cart::total` are all Cart and total. */
const namesIn = (text: string): string[] => text.replace(/(?<=[^\s.(])\(.*/s, "").match(/#?[\p{L}\p{N}_$-]+/gu) ?? [];

/** Where the last name is declared: first under the other names, and then at the least depth. */
function declarationLines(symbols: readonly Hit[], names: readonly string[]): number[] {
  const missing = (own: string[]): number => names.filter((name) => !own.includes(name)).length;
  return symbols
    .map(({ line, label = "" }) => ({ line, own: namesIn(label) }))
    .filter(({ own }) => own.at(-1) === names.at(-1))
    .sort((a, b) => missing(a.own) - missing(b.own) || a.own.length - b.own.length)
    .map(({ line }) => line);
}

/** The place that the model means. A name beats a column, and with no line it means the name's declaration. */
export async function findTarget(
  client: LanguageClient,
  path: string,
  { line, character, query }: Aim,
  signal: AbortSignal,
): Promise<Place> {
  const names = namesIn(query ?? "");
  const name = names.at(-1);
  if (!name) {
    if (line && character) return { path, line, character };
    throw new Error("Say which symbol: give its name in query, or both line and character.");
  }
  const lines = linesOf(await readSource(path));
  const candidates = line
    ? NEARBY.map((offset) => line + offset)
    : [...declarationLines(await client.symbols(path, signal), names), ...lines.map((_, index) => index + 1)];
  for (const candidate of candidates) {
    const column = columnOf(name, lines[candidate - 1], character);
    if (column) return { path, line: candidate, character: column };
  }
  if (line && character) return { path, line, character };
  throw new Error(
    line
      ? `"${name}" is not on line ${line}, which reads: ${clip(lines[line - 1] ?? "")}\nCorrect the line, or leave it out.`
      : `"${name}" is not in this file. Find it with workspace_symbols.`,
  );
}
