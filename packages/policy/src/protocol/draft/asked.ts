// A weak model's copy of a file has changes of its own. The request's words tell them from those that were asked for.
import { isSource } from "../../gates/changes.js";
import { copiesRequest, wordsAdded, wordsOf } from "../../request/words.js";
import { isTable } from "../formats.js";
import { kindOf, type LineChange, movesComma } from "./line-changes.js";
import { numberChangeOf } from "./numbers.js";
import { entriesOf, newWords, type Order, removableLines, replacesWhatIsSaid, saysAny } from "./order.js";
import { withoutSlips } from "./slips.js";

/** The changes that the request can have asked for. */
export function askedChanges(written: readonly LineChange[], order: Order): LineChange[] {
  const { path, lines, subject, kind } = order;
  const all = withoutSlips(written, order);
  const changes = all.filter((change) => !movesComma(lines, change));
  const removable = removableLines(lines, subject);
  const removableEntries = removableLines(entriesOf(order), subject);
  const mayRemove = kind === "mixed" || kind === "remove" || changes.length === 1;
  // A count that has grown is taken for an addition to its table.
  const isAddition = kind === "add" && !order.isPart && !isTable(path);
  // "Turn it off" is taken for a removal, but a row has no switch.
  const mayReplace = (change: LineChange): boolean =>
    kindOf(change) === "replace" &&
    !isAddition &&
    (kind !== "remove" || (!isTable(path) && newWords(lines, change).length <= 1));

  function isAsked(change: LineChange): boolean {
    const [line = "", fresh] = [lines[change.at], newWords(lines, change)];
    if (kindOf(change) === "remove") return mayRemove && removableEntries.includes(line);
    if ((kindOf(change) === "add" && kind === "remove") || copiesRequest(change.added.join(" "), order.text))
      return false;
    // Asked for an entry, it writes over a like one.
    if (isAddition && change.removes && wordsAdded(change.added.join(" "), line).length > 0) {
      return false;
    }
    if (saysAny(subject, fresh)) return true;
    const [before, after] = [wordsOf(line), wordsOf(change.added[0] ?? "")];
    // Amid prose, a word that nobody asked for is a slip in copying.
    const isValue = before.at(-1) !== after.at(-1) || isTable(path) || numberChangeOf(change, lines) !== undefined;
    const keepsKey = (isValue && before[0] === after[0]) || /^\W*\[/.test(line);
    // A switch is set, and a number worked out, without the value being said.
    const isSwitch = mayReplace(change) && fresh.length === 1 && wordsAdded(change.added.join(" "), line).length === 1;
    return isSwitch && keepsKey && removable.includes(line) && saysAny(subject, wordsOf(line));
  }

  const asked = changes.filter(isAsked);
  if (asked.length === 0) {
    // The request may be in another language than the file, or may only point out a fault.
    const values = new Set(
      all.map((change) => (numberChangeOf(change, lines) ? "" : newWords(lines, change).join(" "))),
    );
    return values.size === 1 && all.every(mayReplace) ? all : [];
  }
  const replacements = asked.filter((change) => kindOf(change) === "replace");
  const kept = kind === "replace" && replacements.length > 0 ? replacements : asked;
  // In source code one line may need another, unless the request spells out the whole change.
  if (isSource(path) && kept.length < changes.length && !kept.every((change) => replacesWhatIsSaid(change, order)))
    return [];
  const isBeside = (comma: LineChange): boolean => kept.some(({ at }) => Math.abs(at - comma.at) === 1);
  return all.filter((change) => kept.includes(change) || (movesComma(lines, change) && isBeside(change)));
}
