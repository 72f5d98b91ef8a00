import type { Extension, StepOptions } from "@keelson/core";
import type { ProfileOf } from "./profiles.js";

/** Turns the profile into the options of each step. */
export function execution(profileOf: ProfileOf): Extension {
  return {
    name: "profile",
    beforeStep(context) {
      const { temperatureCap: cap, forceCalls, parallelReads, earlyReads } = profileOf(context);
      const options: StepOptions = { parallelism: parallelReads, earlyStart: earlyReads };
      if (cap !== undefined && context.offeredTools.length > 0) {
        // A call that copies text from a file has one right spelling.
        options.temperature = Math.min(cap, context.options.temperature ?? (forceCalls ? 0 : cap));
      }
      return { options };
    },
  };
}
