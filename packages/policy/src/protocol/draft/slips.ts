// Slips that a weak model makes beside a right change, and that the change itself shows up.
import { termsOf } from "../../request/words.js";
import { withoutOverwrittenRow, withoutStrayCells, withoutTwinRow } from "./cells.js";
import { kindOf, type LineChange, newPieces } from "./line-changes.js";
import { newWords, type Order } from "./order.js";
import { piecesOf, swapIn, swapped } from "./swap.js";

const ROW_REPAIRS = [withoutTwinRow, withoutOverwrittenRow, withoutStrayCells];

/** A line that has something like the new value, as 1.8 beside 1.8.0, gets the value itself or stays as it was. */
function withoutNearMisses(changes: readonly LineChange[], { lines, subject }: Order): LineChange[] {
  const said = piecesOf(subject);
  // An address or a path is one value, though it has several words.
  const [whole = ""] = (subject.match(/\w+(?:[@/][\w.-]*\w)+/g) ?? []).filter((value) =>
    changes.some(({ at, added }) => added[0]?.includes(value) && !lines[at]?.includes(value)),
  );
  function isVerbatim(change: LineChange): boolean {
    const fresh = newPieces(lines, change);
    return (
      kindOf(change) === "replace" &&
      change.added.join().includes(whole) &&
      fresh.length > 0 &&
      fresh.every((piece) => said.includes(piece))
    );
  }
  const verbatim = changes.find(isVerbatim);
  if (!verbatim) return [...changes];

  const swap = swapIn(lines[verbatim.at] ?? "", verbatim.added[0] ?? "");
  const terms = termsOf(newWords(lines, verbatim).join(" "));
  return changes.flatMap((change) => {
    const isNear = [...termsOf(newWords(lines, change).join(" "))].some((term) => terms.has(term));
    if (kindOf(change) !== "replace" || isVerbatim(change) || !isNear) return change;
    const line = swapped(lines[change.at] ?? "", swap);
    return line === lines[change.at] || !line.includes(whole) ? [] : { ...change, added: [line] };
  });
}

export function withoutSlips(written: readonly LineChange[], order: Order): LineChange[] {
  // It writes a changed line twice.
  const replacements = written.flatMap(({ removes, added }) => (removes ? added : []));
  const changes = written.filter(
    ({ removes, added }) => removes || !added.every((line) => replacements.includes(line)),
  );
  return withoutNearMisses(
    changes.map((change) => ROW_REPAIRS.reduce((repaired, repair) => repair(repaired, order), change)),
    order,
  );
}
