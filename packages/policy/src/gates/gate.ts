import type { Extension, RunResult, StepContext } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import type { ProfileOf } from "../profiles/profiles.js";
import { nudge } from "../turn/nudge.js";
import { asksUser } from "../turn/reply.js";
import { remarksOf, type Turn, turnOf } from "../turn/turn.js";

/** Why the work cannot be called finished. */
export interface Objection {
  /** What the model should do about it. Absent where it can do nothing. */
  demand?: string;
  /** What the user is told if the objection stands. */
  caveat?: string;
}

/** Sends the model back while the profile allows. After that the answer stands, with the objection as a caveat. */
export function gate(
  name: "verification" | "document" | "review",
  profileOf: ProfileOf,
  object: (
    turn: Turn,
    result: RunResult,
    context: StepContext,
  ) => Objection | undefined | Promise<Objection | undefined>,
): Extension {
  const origin = `gate:${name}`;
  return {
    name: origin,
    async beforeFinish(result, context) {
      const turn = turnOf(context.log);
      const { demand, caveat } = (await object(turn, result, context)) ?? {};
      const canGoOn = result.outcome === "done" && !isPlanning(context.log);
      const isWaiting = turn.calls.length === 0 && asksUser(result.text);
      if (demand && canGoOn && !isWaiting && remarksOf(turn, origin).length < profileOf(context).retries[name]) {
        return { entries: [nudge(turn, demand)] };
      }
      return caveat ? { ending: { caveats: [...(result.caveats ?? []), caveat] } } : undefined;
    },
  };
}
