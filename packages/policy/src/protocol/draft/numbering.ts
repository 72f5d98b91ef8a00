// A weak model that adds or removes a step numbers the later ones anew, or forgets to. Either way, that is done here.
import { kindOf, type LineChange } from "./line-changes.js";

const NUMBER = /^\d+(?=[.)] )/;

export const withoutNumber = (line: string): string => line.replace(NUMBER, "");

const numberOf = (line = ""): number => Number(NUMBER.exec(line)?.[0]);

/** The copy, in which each step that has only changed its number is as it was. */
export const withOldNumbers = (copy: readonly string[], shown: readonly string[]): string[] => {
  const left = [...shown];
  return copy.map((line) => {
    const at = left.findIndex((old) => NUMBER.test(old) && withoutNumber(old) === withoutNumber(line));
    return at < 0 ? line : (left.splice(0, at + 1).at(-1) ?? line);
  });
};

/** The indexes of the steps, counting up by one, among or beside which this index stands. */
function listAround(lines: readonly string[], at: number): number[] {
  const lists: number[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const last = lists.at(-1) ?? [];
    const follows = numberOf(line) === numberOf(lines[last.at(-1) ?? -1]) + 1;
    if (follows) last.push(index);
    else if (NUMBER.test(line)) lists.push([index]);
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
  let next = numberOf(lines[list[0] ?? 0]) + list.filter((at) => at < change.at).length;
  const counted = (line: string): string => line.replace(NUMBER, () => String(next++));
  const own = { ...change, added: change.added.map(counted) };
  const later = list
    .filter((at) => at >= change.at + Number(change.removes))
    .map((at) => ({ at, removes: true, added: [counted(lines[at] ?? "")] }));
  return [own, ...later.filter(({ at, added }) => added[0] !== lines[at])];
}
