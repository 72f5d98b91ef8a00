import { escapeHtml, tag } from "../render/html-inline.js";
import { textWidth } from "../theme/text-width.js";

export const FONT_SIZE = 12;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

type Attributes = Record<string, string | number | undefined>;

export const round = (value: number): number => Math.round(value * 10) / 10;
export const widthOf = (text: string, size = FONT_SIZE): number => textWidth(text) * size * 1.05;

export function shape(name: string, attributes: Attributes, inner = ""): string {
  const entries = Object.entries(attributes).map(([key, value]) => [
    key,
    typeof value === "number" ? round(value) : value,
  ]);
  return tag(name, Object.fromEntries(entries), inner);
}

/** Text whose middle is at the height `y`. */
export function label(text: string, x: number, y: number, color: string, attributes: Attributes = {}): string {
  return shape(
    "text",
    { x, y: y + FONT_SIZE / 3, fill: `#${color}`, "text-anchor": "middle", ...attributes },
    escapeHtml(text),
  );
}

/** Breaks a text into lines of a width, between words where it can. The last line that is allowed ends in "…". */
export function wrap(text: string, width: number, most: number, size = FONT_SIZE): string[] {
  const pieces = text.split(/(?<= )/).flatMap((word) => (widthOf(word.trim(), size) > width ? [...word] : [word]));
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces) {
    if (line && widthOf((line + piece).trim(), size) > width) {
      if (lines.length === most - 1) return [...lines, `${[...line].slice(0, -1).join("")}…`];
      lines.push(line.trim());
      line = "";
    }
    line += piece;
  }
  return [...lines, line.trim()];
}

export const figure = (value: number, decimals: number): string =>
  value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
