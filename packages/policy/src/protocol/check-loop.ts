import type { Extension, PlannedCall, StepContext } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import type { ProfileOf } from "../profiles/profiles.js";
import { quotedIn } from "../request/named-paths.js";
import { checkRuns } from "../turn/checks.js";
import { changesFiles } from "../turn/effect.js";
import { allCalls } from "../turn/turn.js";
import { currentAttempt } from "./attempts.js";
import { type Task, taskOf } from "./task.js";

const NAME = "check-loop";
/** At the same temperature, the same files would bring the same wrong change. */
const RETRY_TEMPERATURE = 0.8;

/** The call that shows success: the check that ran last, or else one that the request spells out. */
function checkOf({ turn, files }: Task, { tools }: StepContext): PlannedCall | undefined {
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

/** Runs the check before a weak model begins and after each change, so that it works from real output. */
export function checkLoop(profileOf: ProfileOf, canRunCommands: () => boolean): Extension {
  return {
    name: NAME,
    async beforeStep(context) {
      if (!profileOf(context).supervise || isPlanning(context.log) || !canRunCommands()) return;
      const task = await taskOf(context);
      const check = task.intent === "change" && checkOf(task, context);
      if (!check || allCalls(task.turn).some(({ name, refused }) => refused && name === check.name)) return;

      const { number, calls } = currentAttempt(task.turn);
      const runs = checkRuns(task.turn);
      const run = calls.findLast((call) => call.origin === NAME || runs.includes(call));
      if (!run || calls.some((call) => call.id > run.id && changesFiles(call))) return { calls: [check] };
      return number > 1 && run.failed ? { options: { temperature: RETRY_TEMPERATURE } } : undefined;
    },
  };
}
