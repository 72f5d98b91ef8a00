// A paragraph is one line, and may hold the same value twice.
import type { Interview } from "../../request/interview.js";
import { kindOf, type LineChange } from "./line-changes.js";
import type { Order } from "./order.js";
import { placed } from "./places.js";

const sentencesOf = (line = ""): string[] =>
  Array.from(new Intl.Segmenter("en", { granularity: "sentence" }).segment(line), ({ segment }) => segment);

/** Settles a change's place among the sentences of its line, as among the lines of a file. Undefined where it has none. */
export async function inRightSentence(
  change: LineChange,
  order: Order,
  questions: Interview,
): Promise<LineChange | undefined> {
  const [old, fresh] = [sentencesOf(order.lines[change.at]), sentencesOf(change.added[0])];
  if (kindOf(change) !== "replace" || old.length < 2 || old.length !== fresh.length) return change;
  const made = fresh.flatMap((sentence, at) => (sentence === old[at] ? [] : { at, removes: true, added: [sentence] }));
  const kept = await placed(made, { ...order, lines: old }, questions);
  const line = old.map((sentence, index) => kept.find(({ at }) => at === index)?.added[0] ?? sentence).join("");
  return kept.length > 0 ? { ...change, added: [line] } : undefined;
}
