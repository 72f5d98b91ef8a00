// A name that was replaced in one file is replaced in the next without the model, which might spell it another way.
import { answerTo } from "../../request/interview.js";
import { howOften } from "../../request/parts.js";
import { speaksOf } from "../../request/words.js";
import { rewordingsOf } from "../../turn/edits.js";
import { changesFiles } from "../../turn/effect.js";
import type { Turn } from "../../turn/turn.js";
import type { LineChange } from "./line-changes.js";
import type { Order } from "./order.js";
import { type Swap, swapIn, swapped } from "./swap.js";

/** What the first change of the turn has replaced, and with what. */
export function firstSwap({ calls, text }: Turn): Swap | undefined {
  const edits = calls.slice(0, 1).filter(changesFiles).flatMap(rewordingsOf);
  return edits.flatMap(({ old, fresh }) => (old && fresh ? swapIn(old, fresh, text) : []))[0];
}

/** An address is the same thing in any file, and so is a name that the request spells out. A number is not. */
export const isName = ({ from }: Swap, request: string): boolean =>
  /\w[@/]\w/.test(from) || (/\p{L}/u.test(from) && speaksOf(request, from));

/** The same replacement in each line of this file, where the model has said that the request means every place. */
export function carriedOver(turn: Turn, { lines }: Order): LineChange[] {
  const [swap, answer] = [firstSwap(turn), answerTo(turn, howOften(turn.text))];
  if (!swap || !isName(swap, turn.text) || (answer !== "every" && answer !== "rename")) return [];
  return lines.flatMap((line, at) =>
    swapped(line, swap) === line ? [] : { at, removes: true, added: [swapped(line, swap)] },
  );
}
