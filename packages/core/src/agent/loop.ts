import type { Ending, RunResult } from "./events.js";
import { beginRun, endingFor, endRun, type Start, unbegunResult, userEntry } from "./lifecycle.js";
import { closeOpenCalls } from "./open-calls.js";
import type { Input } from "./options.js";
import { runState } from "./run-state.js";
import type { Runtime } from "./runtime.js";
import { takeStep } from "./step.js";

/** Input that was sent during a run. It is closed once the run can no longer take any. */
export interface Inbox {
  waiting: Input[];
  isClosed: boolean;
}

/** Takes steps until the run ends. With `stepLimit`, it may stop sooner and leave the run open. It never rejects. */
export async function runLoop(
  runtime: Runtime,
  start: Start,
  inbox: Inbox,
  stepLimit = Number.POSITIVE_INFINITY,
): Promise<RunResult | undefined> {
  const { signal, setup } = runtime;
  const unrun = await beginRun(runtime, start).catch((error) => unbegunResult(error, signal, setup.conversationId));
  if (unrun) {
    inbox.isClosed = true;
    runtime.emit({ type: "run_end", result: unrun });
    return unrun;
  }

  let ending: Ending | undefined;
  try {
    for (let taken = 0; !ending; taken++) {
      if (taken === stepLimit) return undefined;
      if (runState(runtime.log).openCalls.length === 0)
        await runtime.append(inbox.waiting.splice(0).map(userEntry), "user");
      ending = await takeStep(runtime);
      if (inbox.waiting.length === 0 || ending?.outcome === "max_steps" || ending?.outcome === "over_budget") continue;
      // What the user has said meanwhile may change what is wanted, so the model hears it before any call waits.
      await closeOpenCalls(runtime);
      ending = undefined;
    }
  } catch (error) {
    ending = endingFor(error, runtime.signal);
  }
  inbox.isClosed = true;
  return endRun(runtime, ending, inbox.waiting);
}
