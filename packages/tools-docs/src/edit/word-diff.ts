import { diffArrays } from "diff";
import { asTyped, type Replacement } from "./find.js";

/** Words, whole numbers, and any other character. Chinese and Japanese have no spaces, so there each letter counts. */
export const wordsIn = (text: string): string[] =>
  text.match(
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}])+|\p{N}+(?:[.,]\p{N}+)*|./gsu,
  ) ?? [];

/** Past this many changed words, two texts count as wholly different. */
const MAX_CHANGES = 2000;

/**
 * The replacements that turn one text into another, by whole words. Two that only a space parts become one, if `joins`
 * allows it for the characters at the two given places.
 */
export function differences(
  old: string,
  fresh: string,
  joins: (left: number, right: number) => boolean,
): Replacement[] {
  const [before, after] = [wordsIn(old), wordsIn(fresh)];
  const steps = diffArrays(before.map(asTyped), after.map(asTyped), { maxEditLength: MAX_CHANGES });
  if (!steps) return [{ start: 0, end: old.length, text: fresh }];
  const found: Replacement[] = [];
  let [at, read] = [0, 0];
  for (const { value, added, removed } of steps) {
    const { length } = value.join("");
    const step = { start: at, end: added ? at : at + length, text: added ? fresh.slice(read, read + length) : "" };
    at = step.end;
    if (!removed) read += length;
    if (!added && !removed) continue;
    const last = found.at(-1);
    const gap = old.slice(last?.end, step.start);
    if (last && (gap === "" || (gap === " " && joins(last.end - 1, step.start)))) {
      Object.assign(last, { end: step.end, text: last.text + gap + step.text });
    } else found.push(step);
  }
  return found;
}
