// "In the Dockerfile and the CI workflow" names one file and describes another. The value that was replaced finds it.
import { parse } from "node:path";
import { type StepContext, textOf } from "@keelson/core";
import { withoutNames } from "../request/named-paths.js";
import { speaksOf } from "../request/words.js";
import { rewordingsOf } from "../turn/edits.js";
import { changesFiles } from "../turn/effect.js";
import { swapIn } from "./draft/swap.js";
import type { Finding } from "./find-files.js";
import type { Task } from "./task.js";

/** After a first change: the other files that still hold the old value, and whose names the request speaks of. */
export function otherFiles({ turn, files, named }: Task, { tools, log }: StepContext): Finding {
  const [change, ...later] = turn.calls;
  if (!change || !changesFiles(change) || later.length > 0 || named.length !== 1) return {};
  const search = turn.planned.find(({ name, id }) => name === "grep" && id > change.id);
  if (!search) {
    const [pattern] = rewordingsOf(change).flatMap(({ old, fresh }) => (old && fresh ? swapIn(old, fresh).from : []));
    const isUseful = pattern && pattern.trim().length > 1 && !pattern.includes("\n");
    if (!isUseful || !tools.some(({ name }) => name === "grep")) return {};
    return { calls: [{ name: "grep", input: { pattern, literal: true, files_only: true } }] };
  }
  if (!log.view.some(({ id }) => id === search.id)) return {};

  const subject = withoutNames(turn.text, files);
  const found = (search.failed ? [] : textOf(search.result).split("\n")).filter(
    (path) => !path.startsWith("[") && !files.includes(path) && speaksOf(subject, parse(path).name),
  );
  // The list is of no use to the model.
  return { found, entries: [{ type: "replacement", from: search.replyId, to: search.id }] };
}
