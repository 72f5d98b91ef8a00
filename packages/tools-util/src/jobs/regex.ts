import { clip, counted, listing } from "../wording.js";

const MAX_LISTED = 5000;
/** Models often write `(?i)` ahead of a pattern, as Python and Go have it. */
const INLINE_FLAGS = /^(?:\(\?([ims]+)\))?(.*)$/s;

export function run(input: { text: string; pattern: string; flags?: string; replacement?: string }): string {
  const { text, replacement } = input;
  const [, inline = "", pattern = ""] = INLINE_FLAGS.exec(input.pattern) ?? [];
  const flags = inline + (input.flags ?? "");
  // Without the flag, \p{…} would quietly match a "p".
  const implied = /\\p\{/i.test(pattern) && !flags.includes("v") ? "gu" : "g";
  const expression = new RegExp(pattern, [...new Set(flags + implied)].join(""));
  if (replacement !== undefined) return clip(text.replace(expression, replacement), "Use a shorter text.");

  const lines: string[] = [];
  let [count, line, counting] = [0, 1, 0];
  for (const match of text.matchAll(expression)) {
    if (++count > MAX_LISTED) continue;
    for (; counting < match.index; counting++) if (text[counting] === "\n") line++;
    const groups = match.length > 1 ? ` ${JSON.stringify(match.groups ?? match.slice(1))}` : "";
    lines.push(`${line}: ${JSON.stringify(match[0])}${groups}`);
  }
  return count === 0 ? "No match." : listing(`${counted(count, "match", "matches")}, by line`, lines, String);
}
