import { createHash } from "node:crypto";

/** What differs between two runs of one command. */
const INCIDENTAL = new RegExp(
  [
    String.raw`(?<![\d.])[\d.]{1,20} ?(ms|s|secs?|seconds)\b|duration_ms:? [\d.]+`,
    String.raw`(?<![\d:])\d\d:\d\d:\d\d([.,]\d+)?`,
    String.raw`\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{8,}`,
    String.raw`\b(pid[ :=]{1,2}|node:|subagent-|process-)\d+`,
  ].join("|"),
  "gi",
);
const WORD = /[\p{L}\p{N}_./-]+/gu;

/** Equal for equal values, whatever the order of their keys. */
export const digest = (value: unknown): string =>
  createHash("sha1").update(JSON.stringify(value, sortKeys)).digest("base64");

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The text without its durations, times of day, addresses and generated ids. */
export const withoutIncidentals = (text: string): string => text.replace(INCIDENTAL, "");

/** The text without the words that it repeats from the arguments, as in "foo: command not found". */
export function withoutEchoes(text: string, input: Record<string, unknown>): string {
  const given = new Set(JSON.stringify(Object.values(input)).match(WORD));
  return text.replace(WORD, (word) => (given.has(word) ? "" : word));
}
