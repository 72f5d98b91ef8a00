import { foldLog } from "../log/fold.js";
import type { Log } from "../log/log.js";
import { isCall, isToolResult, textOf } from "../messages/inspect.js";
import type { CallPart } from "../messages/message.js";
import type { Reply } from "../model/reply.js";
import { sumUsage, type Usage } from "../model/usage.js";

/** Where the latest run stands. It comes from the log alone, so any machine can take the next step. */
export interface RunState {
  runId: number;
  isOpen: boolean;
  steps: number;
  /** Replies without a call since the user last spoke. Each was an attempt to finish. */
  finishes: number;
  /** How often extensions have made calls since the model last replied. */
  plannedBatches: number;
  text: string;
  usage: Usage;
  /** Calls that have no result in the log yet. */
  openCalls: CallPart[];
  /** The last message, if it is a whole reply without a call. */
  answer?: Pick<Reply, "message" | "stopReason">;
}

/** The origin of the loop's own entries. */
export const AGENT = "agent";

const freshRun = (runId: number, isOpen: boolean): RunState => ({
  runId,
  isOpen,
  steps: 0,
  finishes: 0,
  plannedBatches: 0,
  text: "",
  usage: sumUsage([]),
  openCalls: [],
});

export const runState: (log: Log) => RunState = foldLog(
  () => freshRun(0, false),
  (state, entry) => {
    if (entry.usage) state.usage = sumUsage([state.usage, entry.usage]);
    if (entry.type === "note" && entry.origin === AGENT) {
      if (entry.key === "run_start") return freshRun(entry.id, true);
      if (entry.key === "run_end") state.isOpen = false;
    }
    if (entry.type !== "message") return state;

    const { message, origin, stopReason } = entry;
    if (message.role === "tool") {
      const answered = message.content.filter(isToolResult).map((result) => result.callId);
      state.openCalls = state.openCalls.filter((call) => !answered.includes(call.id));
    } else state.openCalls = message.content.filter(isCall);

    state.answer =
      origin === "model" && stopReason && state.openCalls.length === 0 ? { message, stopReason } : undefined;
    if (origin === "user") state.finishes = 0;
    if (origin === "model") {
      state.steps++;
      state.text = textOf(message);
      if (state.openCalls.length === 0) state.finishes++;
      state.plannedBatches = 0;
    } else if (message.role === "assistant") state.plannedBatches++;
    return state;
  },
);
