import { type Extension, textOf } from "@keelson/core";
import { type Call, onlyReads } from "../turn/call.js";
import { loopGuard, trailing } from "./loop-guard.js";

const TIMES = 3;
const LOOK_BACK = 40;

/** A command that prints nothing but its status, as `grep` and `which` do, has answered "no" rather than failed. */
const isFailure = ({ failed, details, result }: Call): boolean =>
  failed && (details.exitCode === undefined || textOf(result).trim().includes("\n"));

/** The same failure again, whatever the arguments, with nothing changed in between. */
export function repeatedFailure(): Extension {
  return loopGuard("repeated-failure", (calls) => {
    const attempts = trailing(calls.slice(-LOOK_BACK), (call) => call.failed || onlyReads(call));
    const last = attempts.findLast((call) => isFailure(call) && call.replyId === calls.at(-1)?.replyId);
    const same = attempts.filter(({ name, got }) => name === last?.name && got === last.got);
    if (!last || same.length < TIMES) return undefined;
    return {
      calls: same,
      fault: `got the same failure from ${last.name} ${same.length} times`,
      advice: "Read the error and remove its cause, try another way, or say what blocks you.",
      grace: TIMES,
    };
  });
}
