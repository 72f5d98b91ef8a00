import type { Extension } from "@keelson/core";
import { type Call, isFailure, onlyReads } from "../turn/call.js";
import { type Loop, loopGuard, trailing } from "./loop-guard.js";

const TIMES = 3;
const TIMES_WITH_CHANGES = 4;
const LOOK_BACK = 40;

/** The same failure whatever the arguments, with nothing changed in between. */
function unchangedAttempts(calls: readonly Call[], last: Call): Loop | undefined {
  const attempts = trailing(calls, (call) => call.failed || onlyReads(call));
  const same = attempts.filter(({ name, got }) => name === last.name && got === last.got);
  if (same.length < TIMES) return undefined;
  return {
    calls: same,
    fault: `got the same failure from ${last.name} ${same.length} times`,
    advice: "Read the error and remove its cause, try another way, or say what blocks you.",
    grace: TIMES,
  };
}

/** One call that fails word for word as before, whatever is changed in between. */
function fruitlessChanges(calls: readonly Call[], last: Call): Loop | undefined {
  const runs = calls.filter(({ asked }) => asked === last.asked);
  const same = trailing(runs, ({ got }) => got === last.got);
  if (same.length < TIMES_WITH_CHANGES) return undefined;
  return {
    calls: same,
    fault: `got the same failure from ${last.name} ${same.length} times, in spite of changes`,
    advice: "They do not reach the cause. Read the error again and look elsewhere, or say what blocks you.",
    grace: TIMES_WITH_CHANGES,
  };
}

/** The same failure again. A test whose failure changes with the code is progress. */
export function repeatedFailure(): Extension {
  return loopGuard("repeated-failure", (calls) => {
    const recent = calls.slice(-LOOK_BACK);
    const last = recent.findLast((call) => call.replyId === recent.at(-1)?.replyId && isFailure(call));
    return last && (unchangedAttempts(recent, last) ?? fruitlessChanges(recent, last));
  });
}
