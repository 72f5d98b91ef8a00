// Slips that a weak model makes beside a right change, and that the change itself shows up.
import { addressesIn, sharedTerms, termsOf } from "../../request/words.js";
import { withoutOverwrittenRow, withoutStrayCells, withoutTwinRow } from "./cells.js";
import { kindOf, type LineChange, newPieces } from "./line-changes.js";
import { newWords, type Order } from "./order.js";
import { withSaidName } from "./spelling.js";
import { commonEnds, piecesOf, swapIn, swapped } from "./swap.js";

/** It blends a new address with the old one. */
function withSaidAddress(change: LineChange, { lines, text }: Order): LineChange {
  const [old = "", [fresh = ""]] = [lines[change.at], change.added];
  const [said, ...others] = addressesIn(text).filter((address) => !lines.some((line) => line.includes(address)));
  const blend = addressesIn(fresh).find((address) => !old.includes(address) && !text.includes(address));
  const isBlend = said && blend && others.length === 0 && blend.includes("@") === said.includes("@");
  return isBlend && kindOf(change) === "replace"
    ? {
        ...change,
        added: change.added.with(
          0,
          fresh.replace(blend, () => said),
        ),
      }
    : change;
}

/** With a new number, it drops the words that followed the old one. */
function withOwnEnding(change: LineChange, { lines, subject }: Order): LineChange {
  const [old = [], fresh = []] = [lines[change.at], change.added[0]].map((line = "") => piecesOf(line.trimEnd()));
  const { head } = commonEnds(old, fresh);
  const ending = old.slice(head + 1).join("");
  const isCut =
    change.removes && fresh.length === head + 1 && [old, fresh].every((line) => /^\d/.test(line[head] ?? ""));
  const isLost = isCut && /^\s\D+$/.test(ending) && sharedTerms(ending, subject).length === 0;
  return isLost ? { ...change, added: change.added.with(0, fresh.join("") + ending) } : change;
}

const REPAIRS = [
  withoutTwinRow,
  withoutOverwrittenRow,
  withoutStrayCells,
  withSaidAddress,
  withSaidName,
  withOwnEnding,
];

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
    changes.map((change) => REPAIRS.reduce((repaired, repair) => repair(repaired, order), change)),
    order,
  );
}
