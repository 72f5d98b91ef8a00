import type { Extension } from "@keelson/core";
import type { Call } from "../turn/call.js";
import { type Loop, loopGuard, trailing } from "./loop-guard.js";

const LONGEST_CYCLE = 5;
const ROUNDS = 3;
/** A long cycle gets fewer rounds, so that it still ends within 16 steps. */
const MOST_CALLS = 10;

const repeats = (call: Call, earlier?: Call): boolean =>
  !call.waited && call.asked === earlier?.asked && call.got === earlier.got;

function findCycle(calls: readonly Call[]): Loop | undefined {
  for (let period = 1; period <= LONGEST_CYCLE; period++) {
    const length = period + trailing(calls, (call, index) => repeats(call, calls[index - period])).length;
    if (length < Math.min(period * ROUNDS, MOST_CALLS)) continue;
    // The round before may have had other results, as when a write created its file. The loop began there all the same.
    const rounds = trailing(calls, (call, index) => call.asked === calls[index - period]?.asked);
    const names = calls.slice(-period).map(({ name }) => name);
    const what = period === 1 ? `the same ${names[0]} call` : `the same ${period} calls (${names.join(", ")})`;
    return {
      calls: calls.slice(-Math.min(length, rounds.length) - period),
      fault: `repeated ${what} with the same result`,
      advice: "It will not change. Use what you have, try another way, or say what blocks you.",
      grace: Math.max(period, ROUNDS),
    };
  }
  return undefined;
}

/** The same call again, or a cycle of calls. A result that changes, as when polling, is no repeat. */
export const repeatedCalls = (): Extension => loopGuard("repeated-calls", findCycle);
