import type { Extension, StepContext } from "@keelson/core";
import { caveatsOn } from "../gates/verification.js";
import { type Call, stepsIn } from "../turn/call.js";
import { nudge } from "../turn/nudge.js";
import { lastBatch, turnOf } from "../turn/turn.js";

/** A loop that reaches up to the latest step. */
export interface Loop {
  calls: Call[];
  /** What the model is doing, to follow "You" or "The model". */
  fault: string;
  advice: string;
  /** How many more fruitless steps it may take after the nudge. */
  grace: number;
}

const PREFIX = "loop:";
/** A loop that has had its nudge ends at this length, whatever it still turns up. */
const MOST_STEPS = 15;

/** Nudges when `find` first sees a loop, and ends the run as stuck if the loop outlives the nudge. */
export function loopGuard(
  name: string,
  find: (calls: readonly Call[], context: StepContext) => Loop | undefined | Promise<Loop | undefined>,
): Extension {
  return {
    name: PREFIX + name,
    async beforeStep(context) {
      const turn = turnOf(context.log);
      const loop = lastBatch(turn).length > 0 ? await find(turn.calls, context) : undefined;
      const start = loop?.calls[0];
      if (!loop || !start) return;

      // One loop often trips several guards. They share a nudge, so that the model is told once.
      const warning = turn.remarks.find(({ id, origin }) => id > start.id && origin.startsWith(PREFIX));
      if (!warning) return { entries: [nudge(turn, `You ${loop.fault}. ${loop.advice}`)] };

      const since = loop.calls.filter(({ id }) => id > warning.id);
      const isOverdue = since.length > 0 && stepsIn(loop.calls) >= MOST_STEPS;
      if (!isOverdue && stepsIn(since.filter(({ isNew }) => !isNew)) < loop.grace) return;
      const reason = `The model ${loop.fault}, and went on after a warning.`;
      return { stop: { outcome: "stuck", reason, caveats: caveatsOn(turn) } };
    },
  };
}

/** The longest run of calls at the end that all pass the test. */
export function trailing(calls: readonly Call[], test: (call: Call, index: number) => boolean): Call[] {
  return calls.slice(calls.findLastIndex((call, index) => !test(call, index)) + 1);
}
