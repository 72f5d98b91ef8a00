import type { Extension, StepOptions } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import { turnOf } from "../turn/turn.js";
import type { ProfileOf } from "./profiles.js";

/** Turns the profile into the options of each step. */
export function execution(profileOf: ProfileOf): Extension {
  return {
    name: "profile",
    beforeStep(context) {
      const { forceFirstCall, temperatureCap: cap, parallelReads, earlyReads } = profileOf(context);
      const { request, calls, replies } = turnOf(context.log);
      const options: StepOptions = { parallelism: parallelReads, earlyStart: earlyReads };
      if (context.offeredTools.length === 0) return { options };

      if (cap !== undefined && (request.needsAction || calls.length > 0)) {
        options.temperature = Math.min(cap, context.options.temperature ?? cap);
      }
      if (forceFirstCall && request.needsAction && replies.length === 0 && !isPlanning(context.log)) {
        options.toolChoice = context.options.toolChoice ?? "required";
      }
      return { options };
    },
  };
}
