// A weak model does not see one letter's difference, and copies the wrong spelling as it stands.
import type { LineChange } from "./line-changes.js";
import { correctsSpelling, type Order } from "./order.js";
import { piecesOf, swapped } from "./swap.js";

/** Where the request spells a word in two ways, and the file in only one of them: each line with the other. */
export function respelt(order: Order): LineChange[] {
  const { lines, text, kind } = order;
  if (kind === "add" || kind === "remove") return [];
  const [said, held] = [[...new Set(piecesOf(text))], new Set(lines.flatMap(piecesOf))];
  // Two endings of one word are grammar, and so is a capital.
  const isOtherSpelling = (from: string, to: string): boolean =>
    !held.has(to) && from.at(-1) === to.at(-1) && from.toLowerCase() !== to.toLowerCase();
  const [changes = [], ...others] = said
    .filter((from) => held.has(from))
    .flatMap((from) => said.flatMap((to) => (isOtherSpelling(from, to) && from[0] === to[0] ? { from, to } : [])))
    .map((swap) =>
      lines
        .map((line, at) => ({ at, removes: true, added: [swapped(line, swap)] }))
        .filter((change) => change.added[0] !== lines[change.at] && correctsSpelling(change, order)),
    )
    .filter(({ length }) => length > 0);
  return others.length === 0 ? changes : [];
}
