// Each part of a request is drafted by itself, and the changes are put together.
import { inBoth, inEnglish } from "../../request/english.js";
import { inFigures } from "../../request/myriads.js";
import { withoutNames } from "../../request/named-paths.js";
import { withoutKept } from "../../request/parts.js";
import type { Task } from "../task.js";
import { carriedOver } from "./carry.js";
import { changesFor } from "./changes.js";
import type { LineChange } from "./line-changes.js";
import { isSpokenOf, newWords, type Order, saysAny, setsSwitch } from "./order.js";
import { swapIn, swapped } from "./swap.js";
import type { Copy, Writer } from "./write-out.js";

/** Two parts may each change a word of one line. */
function merge(change: LineChange, changes: LineChange[], lines: readonly string[]): void {
  const earlier = changes.find(({ at, removes }) => at === change.at && removes === change.removes);
  if (!earlier) changes.push(change);
  else if (!change.removes) earlier.added = [...new Set([...earlier.added, ...change.added])];
  else if (change.added[0] !== undefined) {
    const swap = swapIn(lines[change.at] ?? "", change.added[0]);
    earlier.added = earlier.added.map((line) => (line === change.added[0] ? line : swapped(line, swap)));
  }
}

export type Request = Pick<Task, "turn" | "kind" | "parts" | "named">;

/** The changes for all of the request's parts. `known` is the file as it was shown. */
export async function changesOfFile(
  path: string,
  known: string,
  lines: readonly string[],
  { turn, kind, parts, named }: Request,
  writer: Writer,
): Promise<Copy> {
  function orderOf({ text: said, english, kind }: Pick<Order, "text" | "english" | "kind">): Order {
    const text = inFigures(said, known);
    const subject = withoutKept(turn, withoutNames(said === english ? text : inBoth(text, english), [path, ...named]));
    return {
      path,
      lines,
      whole: lines,
      text,
      english,
      subject,
      kind,
      isPart: parts.length > 1,
      hasOthers: named.length > 1,
    };
  }
  async function copyFor(order: Order): Promise<Copy> {
    const carried = carriedOver(turn, order);
    return carried.length > 0 ? { changes: carried, isUnchanged: false } : changesFor(order, writer);
  }

  const whole = orderOf({ text: turn.text, english: inEnglish(turn), kind });
  if (parts.length < 2) return copyFor(whole);
  const changes: LineChange[] = [];
  const open: Order[] = [];
  let isUnchanged = true;
  for (const order of parts.map(orderOf)) {
    const copy = await copyFor(order);
    isUnchanged &&= copy.isUnchanged;
    // What was taken for a part may be only a remark.
    if (!copy.changes.some((change) => isSpokenOf(change, order) || setsSwitch(change, order))) open.push(order);
    else for (const change of copy.changes) merge(change, changes, lines);
  }
  // By itself, "and its level to debug" does not say whose.
  const late = open.length > 0 && changes.length > 0 ? (await copyFor(whole)).changes : [];
  for (const change of late.filter(({ at }) => !changes.some((made) => made.at === at))) {
    if (open.some(({ subject }) => saysAny(subject, newWords(lines, change)))) changes.push(change);
  }
  return { changes, isUnchanged };
}
