import type { Call } from "../turn/call.js";
import { allCalls, type Turn } from "../turn/turn.js";

/** The key of the note that marks a fresh start. */
export const RESTART = "restart.v1";

/** What has happened since the model last started afresh. `number` counts from 1. */
export function currentAttempt(turn: Turn): { number: number; calls: Call[] } {
  const restarts = turn.remarks.filter((entry) => entry.type === "note" && entry.key === RESTART);
  const start = restarts.at(-1)?.id ?? 0;
  return { number: restarts.length + 1, calls: allCalls(turn).filter(({ id }) => id > start) };
}

/** The first attempts are one rewrite each, which is what a weak model does best. The last is free, and longer. */
export const QUICK_ATTEMPTS = 5;
