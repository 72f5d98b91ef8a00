import type { Inline, TextRun } from "../model/inline.js";

export type Format = Omit<TextRun, "type" | "text">;

/** A run that names only the formats that it has. */
export function formatted(text: string, format: Format): TextRun {
  return { type: "text", text, ...Object.fromEntries(Object.entries(format).filter(([, value]) => value)) };
}

export const isBlank = (content: readonly Inline[]): boolean =>
  content.every((inline) => inline.type === "text" && !inline.text.trim());

const RAISED = { super: "⁰¹²³⁴⁵⁶⁷⁸⁹", sub: "₀₁₂₃₄₅₆₇₈₉" };

/** A sheet's cell of these runs: its text, with the runs too if any is struck out or raised. 10³ never reads as 103. */
export function markedCell(runs: readonly TextRun[]): string | { value: string; runs: TextRun[] } {
  const value = runs
    .map(({ text, script }) => (script ? text.replace(/\d/g, (digit) => RAISED[script].charAt(Number(digit))) : text))
    .join("");
  if (!runs.some(({ strike, script }) => strike || script)) return value;
  return { value, runs: runs.map(({ text, strike, script }) => formatted(text, { strike, script })) };
}
