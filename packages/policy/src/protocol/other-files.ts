// "In the Dockerfile and the CI workflow" names one file and describes another. The value that was replaced finds it.
import { parse } from "node:path";
import { type StepContext, textOf } from "@keelson/core";
import { interview } from "../request/interview.js";
import { withoutNames } from "../request/named-paths.js";
import { howOften } from "../request/parts.js";
import { speaksOf } from "../request/words.js";
import { foundNothing, withdrawal } from "../turn/call.js";
import { rewordingsOf } from "../turn/edits.js";
import { changesFiles } from "../turn/effect.js";
import { swapIn } from "./draft/swap.js";
import type { Finding } from "./find-files.js";
import type { Task } from "./task.js";

/** After a first change: the other files that still hold the old value, as far as the request speaks of them. */
export async function otherFiles({ turn, files, named }: Task, context: StepContext): Promise<Finding> {
  const { tools, log } = context;
  const [change, ...later] = turn.calls;
  if (!change || !changesFiles(change) || later.length > 0 || named.length !== 1) return {};
  const search = turn.planned.find(({ name, id }) => name === "grep" && id > change.id);
  if (!search) {
    const [pattern] = rewordingsOf(change).flatMap(({ old, fresh }) =>
      old && fresh ? swapIn(old, fresh, turn.text).from : [],
    );
    const isUseful = pattern && pattern.trim().length > 1 && !pattern.includes("\n");
    if (!isUseful || !tools.some(({ name }) => name === "grep")) return {};
    return { calls: [{ name: "grep", input: { pattern, literal: true, files_only: true } }] };
  }
  if (!log.view.some(({ id }) => id === search.id)) return {};

  const subject = withoutNames(turn.text, files);
  const holders = (search.failed || foundNothing(search) ? [] : textOf(search.result).split("\n")).filter(
    (path) => !path.startsWith("[") && !files.includes(path),
  );
  const { ask, notes } = interview(context);
  // An address is the same thing in any file. A number is not, and a request that names its file means that one.
  const mayBeAll = holders.length > 0 && subject === turn.text && /\w[@/]\w/.test(String(search.input.pattern));
  const isAll = mayBeAll && (await ask(howOften(turn.text))) === "every";
  const found = holders.filter((path) => isAll || speaksOf(subject, parse(path).name));
  // The list is of no use to the model.
  return { found, entries: [...notes, withdrawal(search)] };
}
