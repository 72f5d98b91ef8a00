// "In the Dockerfile and the CI workflow" names one file and describes another. The value that was replaced finds it.
import { parse } from "node:path";
import { type StepContext, textOf } from "@keelson/core";
import { inEnglish } from "../request/english.js";
import { interview } from "../request/interview.js";
import { withoutNames } from "../request/named-paths.js";
import { howOften } from "../request/parts.js";
import { speaksOf } from "../request/words.js";
import { foundNothing, isVisible, withdrawal } from "../turn/call.js";
import { firstSwap, isName } from "./draft/carry.js";
import type { Finding } from "./find-files.js";
import type { Task } from "./task.js";

/** After a first change: the other files that still hold the old value, as far as the request speaks of them. */
export async function otherFiles({ turn, files, named }: Task, context: StepContext): Promise<Finding> {
  const { tools, log } = context;
  const [[change, ...later], swap] = [turn.calls, firstSwap(turn)];
  if (!change || !swap || later.length > 0 || named.length !== 1) return {};
  const search = turn.planned.find(({ name, id }) => name === "grep" && id > change.id);
  if (!search) {
    const isUseful = swap.from.trim().length > 1 && !swap.from.includes("\n");
    if (!isUseful || !tools.some(({ name }) => name === "grep")) return {};
    return { calls: [{ name: "grep", input: { pattern: swap.from, literal: true, files_only: true } }] };
  }
  if (!isVisible(log, search)) return {};

  const subject = withoutNames(turn.text, files);
  const holders = (search.failed || foundNothing(search) ? [] : textOf(search.result).split("\n")).filter(
    (path) => !path.startsWith("[") && !files.includes(path),
  );
  const { ask, notes } = interview(context);
  // A request that names its file means that one.
  const mayBeAll = holders.length > 0 && subject === turn.text && isName(swap, turn.text);
  const answer = mayBeAll && (await ask(howOften(inEnglish(turn))));
  const isAll = answer === "every" || answer === "rename";
  const found = holders.filter((path) => isAll || speaksOf(subject, parse(path).name));
  // The list is of no use to the model.
  return { found, entries: [...notes, withdrawal(search)] };
}
