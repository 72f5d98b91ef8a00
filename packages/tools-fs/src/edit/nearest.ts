import { sliceWhole } from "../wording.js";

const MAX_SHOWN_LINES = 20;
const MAX_LINE_CHARS = 300;
/** Comparing this many of the quoted lines is enough to find the place, and keeps the search linear. */
const PROBE_LINES = 8;
const MIN_LIKENESS = 0.4;
const TELLING_CHARS = 20;

export function lineNumberAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Says why an edit found nothing, and shows the text that the model most likely meant. */
export function describeMiss(text: string, wanted: string, fresh: string): string {
  const quoted = wanted.trim().split(/\r?\n/);
  if (quoted.every((line) => /^\s*\d+\t/.test(line))) {
    return "old_string was not found. It holds the line numbers that file_read adds: leave them out.";
  }
  const lines = text.split(/\r?\n/);
  const applied = lineHolding(fresh, text, lines);
  const hint = applied > 0 ? ` new_string already stands at line ${applied}.` : "";
  const first = nearestLine(lines, quoted.slice(0, PROBE_LINES));
  if (first === undefined) return `old_string was not found, nor anything like it.${hint} Read the file again.`;
  const shown = lines
    .slice(first, first + Math.min(quoted.length, MAX_SHOWN_LINES))
    .map((line, index) => `${first + index + 1}\t${sliceWhole(line, 0, MAX_LINE_CHARS)}`);
  return `old_string was not found.${hint} Copy it exactly from the nearest text:\n${shown.join("\n")}`;
}

/** The number of the line where the text stands, or 0. A short one may be there by chance, so it must fill its line. */
function lineHolding(fresh: string, text: string, lines: string[]): number {
  const bare = fresh.trim();
  if (bare.length < TELLING_CHARS) return bare ? lines.findIndex((line) => line.trim() === bare) + 1 : 0;
  return text.includes(fresh) ? lineNumberAt(text, text.indexOf(fresh)) : 0;
}

function pairsOf(line: string): Set<number> {
  const text = line.slice(0, MAX_LINE_CHARS).trim();
  const pairs = new Set<number>();
  for (let at = 1; at < text.length; at++) pairs.add((text.charCodeAt(at - 1) << 15) ^ text.charCodeAt(at));
  return pairs;
}

/** Where the run of lines begins that shares the most letter pairs with the quoted ones, line for line. */
function nearestLine(lines: string[], quoted: string[]): number | undefined {
  const probes = quoted.map(pairsOf);
  const scores = new Float32Array(lines.length);
  for (const [index, line] of lines.entries()) {
    const pairs = pairsOf(line);
    for (const [offset, probe] of probes.slice(0, index + 1).entries()) {
      let shared = 0;
      for (const pair of probe) if (pairs.has(pair)) shared++;
      // The line's other text counts a little against it, so that a fragment still finds the line that holds it.
      scores[index - offset] = (scores[index - offset] ?? 0) + shared - (shared > 0 ? (pairs.size - shared) / 50 : 0);
    }
  }
  const best = scores.reduce((top, score, index) => (score > (scores[top] ?? 0) ? index : top), 0);
  const possible = probes.reduce((sum, probe) => sum + probe.size, 0);
  return (scores[best] ?? 0) > possible * MIN_LIKENESS ? best : undefined;
}
