import { xmlSafe } from "../ooxml/markup.js";

/** Excel's limit for one cell. */
export const MAX_CELL_CHARS = 32_767;

export function checkLength(value: unknown, field: string): void {
  if (typeof value !== "string" || value.length <= MAX_CELL_CHARS) return;
  throw new Error(`${field}: a cell holds at most ${MAX_CELL_CHARS} characters.`);
}

/** Excel reads `_x0041_` as the letter A, so text that looks like that has its underscore escaped. */
export const storedText = (text: string): string =>
  xmlSafe(text)
    .replace(/\r\n?/g, "\n")
    .replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");

/** The serial number of a date written as `2026-03-01` or `2026-03-01 09:30`, with a format that shows it so. */
export function isoDate(text: string): { value: number; format: string } | undefined {
  const [, day, time, seconds] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?)?$/.exec(text) ?? [];
  const moment = new Date(`${day}T${time ?? "00:00"}${seconds ?? ""}Z`);
  // JavaScript rolls 30 February over into March.
  if (!day || day < "1900-03-01" || !moment.toJSON()?.startsWith(day)) return undefined;
  const value = (moment.getTime() - Date.UTC(1899, 11, 30)) / 86_400_000;
  return { value, format: `yyyy-mm-dd${time ? " hh:mm" : ""}${seconds ? ":ss" : ""}` };
}

/** Models often mean a formula or a number where they write text. It stays text, and they are told. */
export function textWarning(value: unknown, field: string): string[] {
  if (typeof value !== "string") return [];
  const kept = `${field}: "${value.slice(0, 40)}" was kept as text.`;
  if (/^=\w/.test(value)) return [`${kept} For a formula, give {"formula": "…"}.`];
  return /^-?[1-9][\d,]{0,11}(\.\d+)?$/.test(value)
    ? [`${kept} Sums skip it. For a number, leave out the quotes.`]
    : [];
}
