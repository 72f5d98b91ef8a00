import { type Call, isFailure } from "./call.js";
import { allCalls, type Turn } from "./turn.js";

/** Did it run a command that the request spells out? One that only answers "no", as `grep` does, checks nothing. */
const wasOrdered = (call: Call, { text }: Turn): boolean =>
  call.exitCode !== undefined &&
  (!call.failed || isFailure(call)) &&
  call.access.commands.some((command) => command.includes(" ") && text.includes(command));

const isCheck = (call: Call, turn: Turn): boolean =>
  wasOrdered(call, turn) || call.checked.some((kind) => kind !== "diff");

/** The latest run of a command that the request spells out. */
export const latestOrdered = (turn: Turn): Call | undefined =>
  allCalls(turn).findLast((call) => wasOrdered(call, turn));

/** The runs of commands that show whether the work is right: tests, builds, and those that the request spells out. */
export const checkRuns = (turn: Turn): Call[] => allCalls(turn).filter((call) => isCheck(call, turn));
