import type { Extension } from "@keelson/core";
import { stepsIn } from "../turn/call.js";
import { loopGuard, trailing } from "./loop-guard.js";

const STEPS = 8;
const GRACE = 5;

/** A long stretch of calls that only show again what was seen, find nothing, or fail. */
export function nothingNew(): Extension {
  return loopGuard("nothing-new", (calls) => {
    const stretch = trailing(calls, ({ isNew }) => !isNew);
    const steps = stepsIn(stretch);
    if (steps < STEPS) return undefined;
    return {
      calls: stretch,
      fault: `learned nothing new in ${steps} steps`,
      advice: "Act on what you know, or say what is missing.",
      grace: GRACE,
    };
  });
}
