import type { Extension, StepOptions } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import { isCallDemanded } from "../turn/nudge.js";
import { hasActedUnseen, hasNotBegun, turnOf } from "../turn/turn.js";
import type { ProfileOf } from "./profiles.js";

/** Turns the profile into the options of each step. */
export function execution(profileOf: ProfileOf): Extension {
  return {
    name: "profile",
    beforeStep(context) {
      const { forceCalls, temperatureCap: cap, parallelReads, earlyReads } = profileOf(context);
      const turn = turnOf(context.log);
      const { request, calls, replies } = turn;
      const options: StepOptions = { parallelism: parallelReads, earlyStart: earlyReads };
      if (context.offeredTools.length === 0) return { options };

      if (cap !== undefined && (request.needsAction || calls.length > 0)) {
        options.temperature = Math.min(cap, context.options.temperature ?? cap);
      }
      const owesCall =
        replies.length === 0 ? hasNotBegun(turn) : isCallDemanded(turn) && !hasActedUnseen(turn, context.tools);
      if (forceCalls && owesCall && !isPlanning(context.log)) {
        options.toolChoice = context.options.toolChoice ?? "required";
      }
      return { options };
    },
  };
}
