import type { ParagraphRole } from "../read/flow.js";
import { numeral } from "../read/numerals.js";

const BULLET = 23;
const STYLES: Record<number, string | undefined> = {
  1: "upperRoman",
  2: "lowerRoman",
  3: "upperLetter",
  4: "lowerLetter",
  18: "decimalEnclosedCircle",
  22: "decimalZero",
  24: "ganada",
  25: "chosung",
};
const [LIST_BYTES, LEVEL_BYTES, USE_BYTES] = [28, 28, 16];

interface Level {
  start: number;
  style: number;
  /** Its characters 0 to 8 stand for the count at that level. */
  pattern: string;
}

/** Counts the items of lists. `lists` begins at the file's list table, and `uses` are the entries that paragraphs name. */
export function numbering(lists: Buffer, uses: Buffer): (use: number, level: number) => ParagraphRole["item"] {
  const known = new Map<number, { levels: Level[]; counts: number[] }>();
  const count = uses.length > 0 && lists.length > 0 ? lists.readInt16LE() : 0;
  let at = 2 + count * LIST_BYTES;
  for (let list = 0; list < count; list++) {
    const entry = 2 + list * LIST_BYTES;
    const levels = Array.from({ length: lists.readUInt8(entry + 26) & 1 ? 1 : 9 }, (): Level => {
      const [start, style] = [lists.readInt32LE(at), lists.readUInt8(at + 4)];
      const text = at + LEVEL_BYTES + lists.readUInt8(at + 24) + lists.readUInt8(at + 25);
      at = text + 2 + 2 * lists.readUInt16LE(text);
      return {
        start: Math.min(Math.max(start, 0), 32_767),
        style,
        pattern: lists.toString("utf16le", text + 2, Math.min(at, text + 130)),
      };
    });
    known.set(lists.readInt32LE(entry), { levels, counts: [] });
  }
  return (use, level) => {
    const entry = 4 + (use - 1) * USE_BYTES;
    const { levels = [], counts = [] } =
      (use > 0 && entry + 4 <= uses.length && known.get(uses.readInt32LE(entry))) || {};
    const own = levels[level];
    if (!own) return undefined;
    counts.splice(level + 1);
    counts[level] = (counts[level] ?? own.start - 1) + 1;
    if (own.style === BULLET) return { level };
    const marker = Array.from(own.pattern, (mark) => {
      const named = levels[mark.charCodeAt(0)];
      return named ? numeral(counts[mark.charCodeAt(0)] ?? named.start, STYLES[named.style]) : mark;
    }).join("");
    return marker ? { level, marker } : undefined;
  };
}
