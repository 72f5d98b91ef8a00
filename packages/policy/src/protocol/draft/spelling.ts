// A weak model does not see one letter's difference, and copies the wrong spelling as it stands.
import { kindOf, type LineChange } from "./line-changes.js";
import { correctsSpelling, type Order } from "./order.js";
import { commonEnds, piecesOf, swapped } from "./swap.js";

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

/** Such as North and South, or 본관 and 별관. Small words are grammar, and so are two endings of one word. */
function looksAlike(one: string, other: string): boolean {
  const same = [...one].filter((letter, at) => letter === other[at]).length;
  const isName = /^(\p{L}{4,}|\p{L}\p{Lo}+)$/u.test(one) && one.toLowerCase() !== other.toLowerCase();
  return isName && one.length === other.length && one.at(-1) === other.at(-1) && same * 2 >= one.length;
}

/** Told to make "North Hall 3" into "South Hall 5", it changes the number, and keeps the name before it. */
export function withSaidName(change: LineChange, { lines, text }: Order): LineChange {
  if (kindOf(change) !== "replace") return change;
  const [old = [], fresh = []] = [lines[change.at], change.added[0]].map((line = "") => piecesOf(line));
  const { head, tail } = commonEnds(old, fresh);
  const [lost = "", gained = ""] = [old, fresh].map((pieces) => pieces.slice(head, pieces.length - tail).join(""));
  const lead = old.slice(0, head).join("");
  for (const { 0: name, index } of lead.matchAll(/\p{L}+/gu)) {
    const rest = lead.slice(index + name.length);
    if (!text.includes(name + rest + lost) || text.includes(name + rest + gained)) continue;
    const said = text
      .split(rest + gained)
      .slice(0, -1)
      .map((before) => /\p{L}+$/u.exec(before)?.[0] ?? "")
      .find((word) => looksAlike(name, word));
    if (said)
      return {
        ...change,
        added: change.added.with(0, lead.slice(0, index) + said + rest + fresh.slice(head).join("")),
      };
  }
  return change;
}
