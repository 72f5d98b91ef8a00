import { BOM } from "@keelson/node";
import { reindent } from "./indentation.js";
import { findMatches, type Span, type Tolerance } from "./match.js";
import { describeMiss, lineNumberAt } from "./nearest.js";

export interface Replacement {
  text: string;
  /** Where the old text stood. */
  spans: Span[];
  overlooked: Tolerance;
}

const LINE_END = /\r\n?|\n/g;

/** Replaces `wanted` in `text`, and keeps every character outside the match. It throws unless the match is unique. */
export function replaceText(text: string, wanted: string, fresh: string, replaceAll = false): Replacement {
  const { spans: found, overlooked } = findMatches(text, wanted);
  if (found.length === 0) throw new Error(describeMiss(text, wanted, fresh));
  if (found.length > 1 && !replaceAll) {
    const lines = new Set(found.slice(0, 10).map(({ start }) => lineNumberAt(text, start)));
    throw new Error(
      `old_string matches ${found.length} places, at line ${[...lines].join(", ")}${found.length > 10 ? ", …" : ""}. ` +
        "Add neighbouring lines to make it unique, or set replace_all.",
    );
  }

  const spans: Span[] = [];
  const pieces: string[] = [];
  const lineEndAt = lineEndFinder(text);
  let done = 0;
  for (const match of found) {
    if (match.start < done) continue;
    const { span, lines } =
      overlooked === "nothing" ? { span: match, lines: fresh.split(LINE_END) } : fit(text, match, wanted, fresh);
    const start = Math.max(done, span.start);
    pieces.push(text.slice(done, start), joinLike(text.slice(start, span.end), lines, lineEndAt(start)));
    spans.push({ start, end: span.end });
    done = span.end;
  }
  return { text: pieces.join("") + text.slice(done), spans, overlooked };
}

/** For rising positions, the line end that the file uses there: the next one, or else its last. */
function lineEndFinder(text: string): (position: number) => string {
  const ends = text.matchAll(LINE_END);
  let current = ends.next().value;
  return (position) => {
    while (current && current.index < position) {
      const next = ends.next().value;
      if (!next) break;
      current = next;
    }
    return current?.[0] ?? "\n";
  };
}

/** Joins lines with the ends that the old ones had, so that a file with mixed line ends keeps them. */
function joinLike(old: string, lines: string[], fallback: string): string {
  const oldLines = old.split(LINE_END);
  const ends = old.match(LINE_END) ?? [];
  const shift = oldLines.length - lines.length;
  const endOf = (line: string, index: number): string => {
    const hasMoved = oldLines[index] !== line && oldLines[index + shift] === line;
    return ends[hasMoved ? index + shift : index] ?? fallback;
  };
  return lines.map((line, index) => (index < lines.length - 1 ? line + endOf(line, index) : line)).join("");
}

/** Fits the model's text to a loose match, which runs from the first to the last visible character of `wanted`. */
function fit(text: string, match: Span, wanted: string, fresh: string): { span: Span; lines: string[] } {
  let { start, end } = match;
  const quoted = wanted.split(LINE_END);
  const lines = fresh.split(LINE_END);

  // Blank lines that both strings have at an edge are context. Those of `wanted` alone go with the match.
  while (!quoted[0]?.trim()) {
    quoted.shift();
    if (lines.length > 1 && !lines[0]?.trim()) lines.shift();
  }
  while (!quoted.at(-1)?.trim()) {
    quoted.pop();
    if (lines.length > 1 && !lines.at(-1)?.trim()) lines.pop();
    else end += /^[ \t]*(\r\n?|\n)/.exec(text.slice(end, end + 200))?.[0].length ?? 0;
  }

  let margin = start;
  while (text[margin - 1] === " " || text[margin - 1] === "\t") margin--;
  const startsLine = margin === 0 || `\r\n${BOM}`.includes(text.charAt(margin - 1));
  const actual = text.slice(startsLine ? margin : start, match.end).split(LINE_END);
  // Models often begin at the first word, and indent the later lines in full. Then the first says nothing of depth.
  const omitsMargin = !/^\s/.test(quoted[0] ?? "") && quoted.length > 1 && quoted.slice(1).every(isIndentedOrBlank);
  const skip = startsLine && !(omitsMargin && margin < start && !isDedented(quoted, actual)) ? 0 : 1;
  if (skip === 0) start = margin;
  const head = lines.slice(0, skip).map((line) => (/^\s/.test(quoted[0] ?? "") ? line.trimStart() : line));
  const fitted = [...head, ...reindent(lines.slice(skip), quoted.slice(skip), actual.slice(skip))];
  return { span: { start, end }, lines: keepUnchanged(fitted, lines, quoted, text.slice(start, match.end)) };
}

const isIndentedOrBlank = (line: string): boolean => !/^\S/.test(line);
const depthOf = (line = ""): number => line.length - line.trimStart().length;

/** Was the whole block moved left, so that its second line lies as far from its first as in the file? */
function isDedented(quoted: string[], actual: string[]): boolean {
  const second = quoted.findIndex((line, index) => index > 0 && line.trim());
  return depthOf(quoted[second]) === depthOf(actual[second]) - depthOf(actual[0]);
}

/** A line that the model only repeated stays as the file has it, with its own spacing and quotes. */
function keepUnchanged(fitted: string[], lines: string[], quoted: string[], old: string): string[] {
  const actual = old.split(LINE_END);
  const shift = quoted.length - lines.length;
  return fitted.map((line, index) => {
    const same = [index, index + shift].find((at) => quoted[at] === lines[index] && (at === 0) === (index === 0));
    if (same !== undefined) return actual[same] ?? line;
    return shift === 0 ? keepTypography(line, quoted[index]?.trim() ?? "", actual[index]?.trim() ?? "") : line;
  });
}

/** So does the start and the end of a changed line, where the file's differs from the model's letter for letter. */
function keepTypography(line: string, quoted: string, actual: string): string {
  if (quoted.replace(/\S/g, "x") !== actual.replace(/\S/g, "x")) return line;
  const body = line.trim();
  const limit = Math.min(body.length, quoted.length);
  let [head, tail] = [0, 0];
  while (head < limit && body[head] === quoted[head]) head++;
  while (head + tail < limit && body.at(-1 - tail) === quoted.at(-1 - tail)) tail++;
  const kept = actual.slice(0, head) + body.slice(head, body.length - tail) + actual.slice(actual.length - tail);
  return line.replace(body, () => kept);
}
