// How a run begins and ends in the log.
import type { NewEntry } from "../log/entry.js";
import { textMessage, textOf } from "../messages/inspect.js";
import type { Message } from "../messages/message.js";
import { missingResult } from "../messages/repair.js";
import { errorMessage } from "../model/error.js";
import { sumUsage } from "../model/usage.js";
import type { Ending, RunResult } from "./events.js";
import { resultOf } from "./finish.js";
import type { Input } from "./options.js";
import { AGENT, runState } from "./run-state.js";
import type { Runtime } from "./runtime.js";

/** Answers the calls that a crash left open. They are never run again, since they may have taken effect. */
export async function closeOpenCalls(runtime: Runtime): Promise<void> {
  const results = runState(runtime.log).openCalls.map(missingResult);
  await runtime.append(
    results.map((result) => ({ type: "message", message: { role: "tool", content: [result] } })),
    AGENT,
  );
}

/** Strict servers refuse a request that ends with the model's own answer, and others answer a second time. */
function awaitsAnswer(last: Message | undefined): boolean {
  return last !== undefined && (last.role !== "assistant" || textOf(last).trim() === "");
}

/** Starts a run with the user's input. With no input, a run that is still open goes on. */
export async function beginRun(runtime: Runtime, input: Input | undefined): Promise<void> {
  await closeOpenCalls(runtime);
  if (input === undefined && runState(runtime.log).isOpen) return;
  if (input === undefined ? !awaitsAnswer(runtime.log.view.at(-1)?.message) : isEmptyInput(input)) {
    throw new Error("There is nothing to answer. Give the run some input.");
  }
  runtime.emit({ type: "run_start", conversationId: runtime.setup.conversationId });
  await runtime.append([{ type: "note", key: "run_start" }, ...(input === undefined ? [] : [userEntry(input)])], AGENT);
}

export const isEmptyInput = (input: Input): boolean => (typeof input === "string" ? input.trim() : input).length === 0;

export function userEntry(input: Input): NewEntry {
  const message = typeof input === "string" ? textMessage("user", input) : { role: "user" as const, content: input };
  return { type: "message", origin: "user", message };
}

/** The ending of a run that something threw out of. */
export function endingFor(thrown: unknown, signal: AbortSignal): Ending & Pick<RunResult, "error"> {
  return signal.aborted ? { outcome: "cancelled", reason: "The run was cancelled." } : failure(thrown);
}

function failure(thrown: unknown): Ending & Pick<RunResult, "error"> {
  const fields = typeof thrown === "object" ? thrown : undefined;
  const error = thrown instanceof Error ? thrown : Object.assign(new Error(errorMessage(thrown)), fields);
  return { outcome: "failed", reason: errorMessage(error), error };
}

/** The result of a run that never reached the log, whose latest text and usage are another run's. */
export function unbegunResult(thrown: unknown, signal: AbortSignal, conversationId: string): RunResult {
  return { ...endingFor(thrown, signal), text: "", conversationId, steps: 0, usage: sumUsage([]) };
}

/** Closes the run in the log. Input that came too late for a reply is kept there for the next run. */
export async function endRun(runtime: Runtime, ending: Ending, unread: readonly Input[]): Promise<RunResult> {
  let result = resultOf(runtime, ending);
  try {
    const { outcome, reason } = ending;
    const note: NewEntry = { type: "note", key: "run_end", data: { outcome, reason } };
    await closeOpenCalls(runtime);
    await runtime.append([...unread.map(userEntry), note], AGENT);
  } catch (error) {
    // If the run had failed already, that first cause is the one to report.
    if (result.outcome !== "failed") result = resultOf(runtime, failure(error));
  }
  runtime.emit({ type: "run_end", result });
  return result;
}

export async function afterRun(runtime: Runtime, result: RunResult): Promise<void> {
  for (const extension of runtime.setup.extensions.filter((candidate) => candidate.afterRun)) {
    try {
      const returned = await extension.afterRun?.(result, await runtime.context());
      await runtime.append(returned?.entries, extension.name);
    } catch (error) {
      runtime.emit({ type: "warning", text: `${extension.name} failed after the run: ${errorMessage(error)}` });
    }
  }
}
