// "It has been paid" and "it says 40, but I count 27" are taken for removals. With the line in view, the model can tell.
import type { Question } from "../../request/interview.js";
import { clipped } from "../../request/questions.js";
import { kindOf, type LineChange } from "./line-changes.js";
import { newWords, type Order } from "./order.js";
import { rewriteLine, type Writer } from "./write-out.js";

const subjectOf = (request: string, line: string): string => `Line: ${clipped(line)}\n\nRequest: ${clipped(request)}`;

const fateOf = (request: string, line: string): Question<"delete" | "update"> => ({
  id: "fate",
  instructions: `A user's request is about this line of a file. Say what must happen to the line.
"delete": the whole line must go.
"update": the line stays, with another value or status.`,
  answers: ["delete", "update"],
  examples: [
    [subjectOf("Dana hat für Freitag abgesagt.", "Dana,Freitag"), "delete"],
    [subjectOf("The rent has been paid.", "rent | March | open"), "update"],
    [subjectOf("Drop the bit about the sauna.", "The sauna opens at 9."), "delete"],
    [subjectOf("Schalte das Logging aus.", "logging = on"), "update"],
  ],
  subject: subjectOf(request, line),
});

/** Settles whether a lone line goes or changes. Undefined where it must stay, and the model writes nothing new in it. */
export async function removedOrUpdated(
  changes: readonly LineChange[],
  order: Order,
  writer: Writer,
): Promise<readonly LineChange[] | undefined> {
  const [change, ...others] = changes;
  if (!change?.removes || others.length > 0) return changes;
  const [{ at }, isRemoval] = [change, kindOf(change) === "remove"];
  const line = order.lines[at] ?? "";
  // One that only loses words has had its removal.
  if (!isRemoval && (order.kind !== "remove" || newWords(order.lines, change).length === 0)) return changes;
  const fate = await writer.ask(fateOf(order.text, line.trim()));
  if (fate === "delete") return [{ at, removes: true, added: [] }];
  if (fate !== "update" || !isRemoval) return changes;
  const rewritten = await rewriteLine({ ...order, kind: "replace" }, at, writer);
  const updates = rewritten.filter((each) => kindOf(each) === "replace");
  return updates.length > 0 ? updates : undefined;
}
