// What differs between some lines and a weak model's copy of them.
import { piecesOf } from "./swap.js";

/** At this line, one line is replaced or removed, or some are added. */
export interface LineChange {
  at: number;
  removes: boolean;
  added: string[];
}

/** Two lines with this share of their words in common are versions of one line. */
const LEAST_LIKENESS = 0.5;

export const kindOf = ({ removes, added }: LineChange): "replace" | "add" | "remove" =>
  removes ? (added.length > 0 ? "replace" : "remove") : "add";

/** The pieces that a replacement brings into its line. */
export function newPieces(lines: readonly string[], { at, added }: LineChange): string[] {
  const old = piecesOf(lines[at] ?? "");
  return added.flatMap(piecesOf).filter((piece) => !old.includes(piece));
}

/** A list's last entry gains or loses a comma when another comes or goes after it. */
export const movesComma = (lines: readonly string[], { at, removes, added: [fresh] }: LineChange): boolean =>
  removes && (`${lines[at]},` === fresh || lines[at] === `${fresh},`);

/** A line with a new value keeps the comma that it ends in, unless the next entry goes. */
export function withOwnCommas(changes: readonly LineChange[], lines: readonly string[]): LineChange[] {
  return changes.map((change) => {
    const [{ at, added }, [fresh = ""]] = [change, change.added];
    const isLast = changes.some((other) => other.at === at + 1 && kindOf(other) === "remove");
    const isLost = kindOf(change) === "replace" && /["\d\]}],$/.test(lines[at] ?? "") && /["\d\]}]$/.test(fresh);
    return isLost && !isLast && !movesComma(lines, change) ? { ...change, added: added.with(0, `${fresh},`) } : change;
  });
}

/** Are they versions of one line, or two entries of one form? */
export const areAlike = (one: string, other: string): boolean => likeness(one, other) >= LEAST_LIKENESS;

function likeness(one: string, other: string): number {
  const [own = [], others = []] = [one, other].map((line) =>
    piecesOf(line).filter((piece) => /[\p{L}\d]/u.test(piece)),
  );
  return own.filter((word) => others.includes(word)).length / Math.max(1, own.length, others.length);
}

/** The changes that make one run of lines another. Undefined where nothing says which line became which. */
function paired(run: readonly string[], written: readonly string[], start: number): LineChange[] | undefined {
  const old = run.flatMap((line, offset) => (line.trim() ? { line, at: start + offset } : []));
  const fresh = written.filter((line) => line.trim());
  if (old.length === fresh.length) return old.map(({ at }, n) => ({ at, removes: true, added: fresh.slice(n, n + 1) }));

  const changes: LineChange[] = old.map(({ at }) => ({ at, removes: true, added: [] }));
  const isShorter = fresh.length < old.length;
  let [lastOld, lastFresh] = [-1, -1];
  // Each line of the shorter run takes the likest of those that are left in the longer.
  for (const n of (isShorter ? fresh : old).keys()) {
    const fits = isShorter
      ? old.map(({ line }, index) => (index > lastOld ? likeness(line, fresh[n] ?? "") : 0))
      : fresh.map((line, index) => (index > lastFresh ? likeness(old[n]?.line ?? "", line) : 0));
    const best = Math.max(...fits);
    if (best < LEAST_LIKENESS) return undefined;
    const [from, to] = isShorter ? [fits.indexOf(best), n] : [n, fits.indexOf(best)];
    changes[from]?.added.push(fresh[to] ?? "");
    changes.push({ at: old[from]?.at ?? start, removes: false, added: fresh.slice(lastFresh + 1, to) });
    [lastOld, lastFresh] = [from, to];
  }
  return [...changes, { at: start + run.length, removes: false, added: fresh.slice(lastFresh + 1) }];
}

/** Undefined where a passage was rewritten, so that no line of it can be judged by itself. */
export async function changesOf(old: readonly string[], fresh: readonly string[]): Promise<LineChange[] | undefined> {
  const { diffArrays } = await import("diff");
  const parts = diffArrays([...old], [...fresh], { comparator: (one, other) => one.trimEnd() === other.trimEnd() });
  const changes: LineChange[] = [];
  let at = 0;
  for (const [index, { added, removed, value }] of parts.entries()) {
    const next = parts[index + 1];
    if (added && !parts[index - 1]?.removed) changes.push({ at, removes: false, added: value });
    const made = removed ? paired(value, next?.added ? next.value : [], at) : [];
    if (!made) return undefined;
    changes.push(...made);
    if (!added) at += value.length;
  }
  return changes.filter(({ removes, added }) => removes || added.join("").trim());
}
