import type { Ending, RunResult } from "./events.js";
import { beginRun, endingFor, endRun, unbegunResult, userEntry } from "./lifecycle.js";
import type { Input } from "./options.js";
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
  input: Input | undefined,
  inbox: Inbox,
  stepLimit = Number.POSITIVE_INFINITY,
): Promise<RunResult | undefined> {
  try {
    await beginRun(runtime, input);
  } catch (error) {
    inbox.isClosed = true;
    const result = unbegunResult(error, runtime.signal, runtime.setup.conversationId);
    runtime.emit({ type: "run_end", result });
    return result;
  }

  let ending: Ending | undefined;
  try {
    for (let taken = 0; !ending; taken++) {
      if (taken === stepLimit) return undefined;
      await runtime.append(inbox.waiting.splice(0).map(userEntry), "user");
      ending = await takeStep(runtime);
      if (inbox.waiting.length > 0 && ending?.outcome !== "max_steps") ending = undefined;
    }
  } catch (error) {
    ending = endingFor(error, runtime.signal);
  }
  inbox.isClosed = true;
  return endRun(runtime, ending, inbox.waiting);
}
