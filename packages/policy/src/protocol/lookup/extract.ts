// A weak model that copies some rows of a table into a new file takes wrong ones too. So they are looked up first.
import { inEnglish } from "../../request/english.js";
import type { Interview, Question } from "../../request/interview.js";
import { isOutputName, withoutNames } from "../../request/named-paths.js";
import { clipped } from "../../request/questions.js";
import { speaksOf } from "../../request/words.js";
import type { Task } from "../task.js";
import type { Lookup } from "./form.js";

export const mayExtract = ({ intent, missing, kind }: Task): boolean =>
  intent === "change" && missing.some(isOutputName) && kind !== "rename";

const whichRows = (request: string): Question<"some" | "all"> => ({
  id: "rows",
  instructions: `A user wants a new file made from a table. Say which of its rows belong in that file.
"some": only those that meet a condition.
"all": every row, though perhaps not every column.`,
  answers: ["some", "all"],
  examples: [
    ["Put the names and the status from crew.csv into out.txt.", "all"],
    ["Schreib in offen.txt, wer noch nicht zugesagt hat.", "some"],
    ["Mi serve spese.csv in formato Excel.", "all"],
  ],
  subject: clipped(request),
});

/** The lookup, if the request bears out each of its conditions. One that the model made up would drop rows unasked. */
export async function asExtract(
  lookup: Lookup,
  { turn, files, missing }: Task,
  { ask }: Interview,
): Promise<Lookup | undefined> {
  if (!("where" in lookup)) return undefined;
  const subject = withoutNames(turn.text, [...files, ...missing]);
  const unspelt = lookup.where.filter(({ value }) => !speaksOf(subject, String(value)));
  // "Who hasn't paid" names the column, but not its "no".
  if (unspelt.some(({ column }) => !speaksOf(subject, column))) return undefined;
  if (unspelt.length > 0 && (await ask(whichRows(inEnglish(turn)))) !== "some") return undefined;
  if (lookup.find === "sum" || lookup.find === "average") return lookup;
  return lookup.where.length > 0 ? { find: "rows", where: lookup.where } : undefined;
}
