import type { PlannedCall, Tool } from "@keelson/core";
import { quotedIn } from "../request/named-paths.js";
import { checkRuns } from "../turn/checks.js";
import type { Task } from "./task.js";

/** The call that shows success: the check that ran last, or else one that the request spells out. */
export function checkOf({ turn, files }: Task, tools: readonly Tool[]): PlannedCall | undefined {
  const ran = checkRuns(turn).at(-1);
  if (ran) return { name: ran.name, input: ran.input };
  const words = turn.text.split(/\s+/);
  const commands = [
    ...quotedIn(turn.text),
    ...files.flatMap((path) => words.flatMap((word, at) => (word.startsWith(path) ? `${words[at - 1]} ${path}` : []))),
  ];
  // Only a test or a build is run unasked. Any other command may be text to put in a file.
  const runner = tools.find(({ name }) => name === "process");
  const command = commands.find((each) => runner?.checks?.({ command: each })?.some((kind) => kind !== "diff"));
  return command ? { name: "process", input: { command } } : undefined;
}
