// "In the Dockerfile and the CI workflow" names one file and describes another. The value that was replaced finds it.
import { type StepContext, textOf } from "@keelson/core";
import { inEnglish } from "../request/english.js";
import { interview, type Question } from "../request/interview.js";
import { spellsName, withoutNames } from "../request/named-paths.js";
import { howOften } from "../request/parts.js";
import { clipped, howManyFiles } from "../request/questions.js";
import { foundNothing, isVisible, withdrawal } from "../turn/call.js";
import { firstSwap, isName } from "./draft/carry.js";
import type { Finding } from "./find-files.js";
import type { Task } from "./task.js";

/** A value that more files hold is a common one. */
const MOST_ASKED = 3;
const LINE_CHARS = 100;

const subjectOf = (request: string, changed: string, other: string, line: string): string =>
  `Changed: ${changed}\nNot changed: ${other}, which says: ${line.trim().slice(0, LINE_CHARS)}\n\nRequest: ${clipped(request)}`;

const whichFiles = (request: string, changed: string, other: string, line: string): Question<"first" | "both"> => ({
  id: `also ${other}`,
  instructions: `One of two files has been changed for a user. Say which the request speaks of.
"first": only the one that was changed.
"both": the other one too.`,
  answers: ["first", "both"],
  examples: [
    [subjectOf("In live.ini the year is 2024.", "live.ini", "test.ini", "year = 2019"), "first"],
    [subjectOf("Die Nummer ist jetzt 77, im Brief und auf dem Plakat.", "brief.txt", "aushang.txt", "Tel. 55"), "both"],
    [subjectOf("Guests now pay 8.", "club.md", "archive.md", "Guests pay 5."), "first"],
  ],
  subject: subjectOf(request, changed, other, line),
});

/** The first line of each file in what `grep` gave. A document has a page or a heading where others have a line number. */
function firstMatches(result: string): Map<string, string> {
  const lines = new Map<string, string>();
  for (const [, path = "", line = ""] of result.matchAll(/^(?!\[.*\]$)(.+?):.+?:(.*)$/gm))
    if (!lines.has(path)) lines.set(path, line);
  return lines;
}

/** After a first change: the other files that still hold the old value, as far as the request speaks of them. */
export async function otherFiles({ turn, files, named }: Task, context: StepContext): Promise<Finding> {
  const { tools, log } = context;
  const [[change, ...later], swap] = [turn.calls, firstSwap(turn)];
  if (!change || !swap || later.length > 0 || named.length !== 1) return {};
  const search = turn.planned.find(({ name, id }) => name === "grep" && id > change.id);
  if (!search) {
    const isUseful = swap.from.trim().length > 1 && !swap.from.includes("\n");
    if (!isUseful || !tools.some(({ name }) => name === "grep")) return {};
    return { calls: [{ name: "grep", input: { pattern: swap.from, literal: true } }] };
  }
  if (!isVisible(log, search)) return {};

  const subject = withoutNames(turn.text, files);
  const holders = firstMatches(search.failed || foundNothing(search) ? "" : textOf(search.result));
  const paths = [...holders.keys()].filter((path) => !files.includes(path));
  const { ask, notes } = interview(context);
  // A request that names its file means that one.
  const mayBeAll = paths.length > 0 && subject === turn.text && isName(swap, turn.text);
  const answer = mayBeAll && (await ask(howOften(inEnglish(turn))));
  const found = paths.filter((path) => answer === "every" || answer === "rename" || spellsName(subject, path));
  // "In the config and the README" may not have the name of the config.
  for (const path of found.length === 0 && paths.length <= MOST_ASKED ? paths : []) {
    const question = whichFiles(turn.text, named.join(), path, holders.get(path) ?? "");
    if ((await ask(question)) === "both" && (await ask(howManyFiles(turn))) === "several") found.push(path);
  }
  // The matches are of no use to the model.
  return { found, entries: [...notes, withdrawal(search)] };
}
