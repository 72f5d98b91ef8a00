// A weak model that adds or removes a step numbers the later ones anew, or forgets to. Either way, that is done here.
import { monthsIn } from "../../request/words.js";
import { kindOf, type LineChange } from "./line-changes.js";

const NUMBER = /^\d+(?=[.)] )/;

/** "3. Mai" and "3. 5. 2027" are days. */
function isStep(line: string): boolean {
  const next = /^\d+[.)] +(\S+)/.exec(line)?.[1];
  return next !== undefined && !/^\d+\./.test(next) && monthsIn(next.replace(/\d/g, "")).length === 0;
}

export const withoutNumber = (line: string): string => (isStep(line) ? line.replace(NUMBER, "") : line);

const numberOf = (line = ""): number => (isStep(line) ? Number.parseInt(line, 10) : Number.NaN);

/** The copy, in which each step that has only changed its number is as it was. */
export const withOldNumbers = (copy: readonly string[], shown: readonly string[]): string[] => {
  const steps = shown.filter(isStep).map((line) => ({ line, words: withoutNumber(line) }));
  return copy.map((line) => {
    const own = withoutNumber(line);
    const at = steps.findIndex(({ words }) => words === own);
    return steps.splice(0, at + 1).at(-1)?.line ?? line;
  });
};

/** The indexes of the steps, counting up from 1, among or beside which this index stands. */
function listAround(lines: readonly string[], at: number): number[] {
  const lists: number[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const last = lists.at(-1) ?? [];
    const follows = numberOf(line) === numberOf(lines[last.at(-1) ?? -1]) + 1;
    if (follows) last.push(index);
    else if (numberOf(line) === 1) lists.push([index]);
    else if (/^\S/.test(line)) lists.push([]);
  }
  return lists.find((list) => list.length > 1 && (list[0] ?? 0) <= at && at <= (list.at(-1) ?? 0) + 1) ?? [];
}

/** A lone step that comes or goes, with its right number, and then the changes to the numbers of the later ones. */
export function renumbered(changes: readonly LineChange[], lines: readonly string[]): LineChange[] {
  const [change, ...others] = changes;
  if (!change || others.length > 0 || kindOf(change) === "replace") return [...changes];
  const list = listAround(lines, change.at);
  if (list.length === 0 || (change.removes && !list.includes(change.at))) return [change];
  let next = 1 + list.filter((at) => at < change.at).length;
  const counted = (line: string): string => (isStep(line) ? line.replace(NUMBER, String(next++)) : line);
  const own = { ...change, added: change.added.map(counted) };
  const later = list
    .filter((at) => at >= change.at + Number(change.removes))
    .map((at) => ({ at, removes: true, added: [counted(lines[at] ?? "")] }));
  return [own, ...later.filter(({ at, added }) => added[0] !== lines[at])];
}
