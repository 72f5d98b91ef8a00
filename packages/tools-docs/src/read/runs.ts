import type { Inline, TextRun } from "../model/inline.js";
import { markedText } from "../model/inspect.js";

export type Format = Omit<TextRun, "type" | "text">;

/** A run that names only the formats that it has. */
export function formatted(text: string, format: Format): TextRun {
  return { type: "text", text, ...Object.fromEntries(Object.entries(format).filter(([, value]) => value)) };
}

export const isBlank = (content: readonly Inline[]): boolean =>
  content.every((inline) => inline.type === "text" && !inline.text.trim());

/** A sheet's cell of these runs: its text, with the runs too if any is struck out or raised. */
export function markedCell(runs: readonly TextRun[]): string | { value: string; runs: TextRun[] } {
  if (!runs.some(({ strike, script }) => strike || script)) return runs.map(({ text }) => text).join("");
  // A cell that is struck out whole still has its value.
  const value = markedText(runs.every(({ strike }) => strike) ? runs.map((run) => ({ ...run, strike: false })) : runs);
  return { value, runs: runs.map(({ text, strike, script }) => formatted(text, { strike, script })) };
}

/** The text of such a cell as it is stored, and as formulas see it. */
export const unmarked = (cell: ReturnType<typeof markedCell>): string =>
  typeof cell === "string" ? cell : cell.runs.map(({ text }) => text).join("");
