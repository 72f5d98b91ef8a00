import type { NewEntry } from "../log/entry.js";
import type { CallPart } from "../messages/message.js";
import { errorMessage } from "../model/error.js";
import type { Access } from "../tools/access.js";
import { errorResult, type ToolResult } from "../tools/tool.js";
import { amendResult, checkCall, executeCall, permitCall, type ReadyCall } from "./call.js";
import type { AgentContext } from "./context.js";
import type { EarlyReads } from "./early-reads.js";
import type { Runtime } from "./runtime.js";

/** A call with its result, and what it declared if it ran. */
export interface Answered {
  call: CallPart;
  result: ToolResult;
  access?: Access;
}

export const DEFAULT_PARALLELISM = 6;

/**
 * Answers each call exactly once, in call order. Neighbouring read-only calls run side by side, and any other call
 * runs alone, after `record` has taken the results before it.
 */
export async function answerCalls(
  runtime: Runtime,
  calls: readonly CallPart[],
  context: AgentContext,
  options: { parallelism?: number; early?: EarlyReads; record(answered: Answered): Promise<void> | void },
): Promise<void> {
  const { parallelism = DEFAULT_PARALLELISM, early, record } = options;
  const running: Promise<Answered>[] = [];

  async function recordUntil(stillRunning: number): Promise<void> {
    for (const answered of running.splice(0, Math.max(0, running.length - stillRunning))) await record(await answered);
  }

  for (const call of calls) {
    const checked = await checkCall(call, context);
    const runsAlone = "tool" in checked && !checked.call.readOnly;
    await recordUntil(runsAlone ? 0 : Math.max(0, parallelism - 1));

    // Calls are permitted one by one, so that the user is asked in order and "always" covers the next call.
    const start = "tool" in checked ? await admit(runtime, checked, context, early) : checked;
    const pending = typeof start === "function" ? start() : Promise.resolve({ call, result: start });
    running.push(
      pending.then((answered) => {
        runtime.emit({ type: "tool_end", call, result: answered.result });
        return answered;
      }),
    );
    if (runsAlone) await recordUntil(0);
  }
  await recordUntil(0);
}

/** A function that runs the call, or the reason why it may not run. */
async function admit(
  runtime: Runtime,
  ready: ReadyCall,
  context: AgentContext,
  early: EarlyReads | undefined,
): Promise<(() => Promise<Answered>) | ToolResult> {
  const { call } = ready;
  const { access, readOnly } = call;
  try {
    context.signal.throwIfAborted();
    const permits = await permitCall(runtime, ready, context);
    if (typeof permits === "string") return errorResult(permits);
    context.signal.throwIfAborted();
    return async () => {
      runtime.emit({ type: "tool_start", call, access, readOnly });
      const result = (await early?.take(call)) ?? (await executeCall(runtime, ready, permits, context));
      return { call, access, result: await amendResult(runtime, result, call, context) };
    };
  } catch (error) {
    return errorResult(context.signal.aborted ? "Cancelled before it ran." : errorMessage(error));
  }
}

export function resultEntry({ call, access, result: { content, isError, details, usage } }: Answered): NewEntry {
  const part = { type: "tool_result", callId: call.id, name: call.name, content, ...(isError && { isError }) } as const;
  return { type: "message", message: { role: "tool", content: [part] }, access, details, usage };
}
