import type { Inline, TextRun } from "../model/inline.js";

export type Format = Omit<TextRun, "type" | "text">;

/** A run that names only the formats that it has. */
export function formatted(text: string, format: Format): TextRun {
  return { type: "text", text, ...Object.fromEntries(Object.entries(format).filter(([, value]) => value)) };
}

export const isBlank = (content: readonly Inline[]): boolean =>
  content.every((inline) => inline.type === "text" && !inline.text.trim());
