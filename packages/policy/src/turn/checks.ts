import type { Call } from "./call.js";
import { allCalls, type Turn } from "./turn.js";

/** Did it run a command that the request spells out? */
const wasOrdered = ({ exitCode, access }: Call, { text }: Turn): boolean =>
  exitCode !== undefined && access.commands.some((command) => command.includes(" ") && text.includes(command));

const isCheck = (call: Call, turn: Turn): boolean =>
  wasOrdered(call, turn) || call.checked.some((kind) => kind !== "diff");

/** The latest run of a command that the request spells out. */
export const latestOrdered = (turn: Turn): Call | undefined =>
  allCalls(turn).findLast((call) => wasOrdered(call, turn));

/** The runs of commands that show whether the work is right: tests, builds, and those that the request spells out. */
export const checkRuns = (turn: Turn): Call[] => allCalls(turn).filter((call) => isCheck(call, turn));
