// Asked for a summary or an extract, a weak model may write out all of the source.
import { textOf } from "@keelson/core";
import { inEnglish } from "../request/english.js";
import type { Question } from "../request/interview.js";
import { clipped } from "../request/questions.js";
import { onlyReads } from "../turn/call.js";
import { allCalls, type Turn } from "../turn/turn.js";
import type { Hearing } from "./gate.js";

/** All of a shorter file may be just the part that was asked for. */
const LEAST_LINES = 4;

const howMuch = (turn: Turn): Question<"everything" | "selection"> => ({
  id: "how much",
  instructions: `A user wants a new file to be made from another one. Say what of the old file goes into the new one.
"everything": all of it is copied, merged or sorted.
"selection": only some of it, or a summary.`,
  answers: ["everything", "selection"],
  examples: [
    ["List the unpaid invoices from bills.txt in open.txt.", "selection"],
    ["Make a copy of club.md as club2.md, with a line on guests at the end.", "everything"],
    ["Sum up memo.txt in short.md.", "selection"],
    ["Put the lines of a.txt and b.txt together in all.txt, by date.", "everything"],
  ],
  subject: clipped(inEnglish(turn)),
});

/** Why the run is not done, if a new file has every line of its source and the request wants only some. */
export async function copiedSource({ turn, ask }: Hearing): Promise<string | undefined> {
  const made = turn.calls.findLast(({ name, created }) => name === "file_write" && created.length > 0);
  const path = made?.created[0];
  if (!made || !path || turn.calls.some(({ id, targets }) => id > made.id && targets.includes(path))) return undefined;
  const content = String(made.input.content);
  const source = allCalls(turn).find((call) => {
    const lines = textOf(call.result).match(/(?<=^\d+\t).*\S/gm) ?? [];
    const isSource = call.id < made.id && onlyReads(call) && lines.length >= LEAST_LINES;
    return isSource && lines.every((line) => content.includes(line));
  });
  if (!source || (await ask(howMuch(turn))) !== "selection") return undefined;
  return `${path} holds all of ${source.access.reads.join()}, though the request seems to want only a part.`;
}
