import type { NewEntry } from "../log/entry.js";
import { createLog, type Log, type WritableLog } from "../log/log.js";
import { type LogWriter, memoryStore } from "../log/store.js";
import { sumUsage } from "../model/usage.js";
import { createTasks } from "../tools/tasks.js";
import type { ToolResult } from "../tools/tool.js";
import { answerCalls } from "./batch.js";
import { resolveCall } from "./call.js";
import type { AgentContext } from "./context.js";
import { createEventQueue } from "./event-queue.js";
import type { AgentEvent, RunResult } from "./events.js";
import type { HookResult } from "./extension.js";
import { afterRun, closeOpenCalls, endingFor, isEmptyInput } from "./lifecycle.js";
import { type Inbox, runLoop } from "./loop.js";
import type { AgentOptions, Input, RunOptions } from "./options.js";
import { AGENT } from "./run-state.js";
import { createRuntime, type Runtime, type Setup } from "./runtime.js";

/** A run in progress. Iterate it for its events, or just await its result. */
export interface Run extends AsyncIterable<AgentEvent> {
  /** It never rejects: a failure is the outcome `failed`. */
  readonly result: Promise<RunResult>;
  /** Adds input, which the model sees after the current batch of calls. False means that the run is over. */
  send(input: Input): boolean;
  cancel(): void;
}

/** One conversation with a model. It does one thing at a time, in the order asked. */
export interface Agent {
  readonly conversationId: string;
  /** Answers the input. With none, it goes on from where the log ends. */
  run(input?: Input, options?: RunOptions): Run;
  /** As `run`, but it stops after one step. Until it returns a result, call it again with no input. */
  step(input?: Input, options?: RunOptions): Promise<RunResult | undefined>;
  /** Runs one tool under the same hooks as a model's call, without a model, and logs nothing. */
  callTool(name: string, input: Record<string, unknown>, options?: RunOptions): Promise<ToolResult>;
  /** Appends what `action` returns, between runs. It serves manual compaction, imports and the like. */
  append(action: (context: AgentContext) => HookResult<NewEntry[]>, options?: RunOptions): Promise<void>;
  /** The conversation, which stays current as the agent works. */
  log(): Promise<Log>;
  /** Cancels what is running, stops background tasks, disposes of the extensions and releases the conversation. */
  dispose(): Promise<void>;
}

/** Makes an agent. It opens its conversation on first use, and holds it until `dispose`. */
export function createAgent(options: AgentOptions): Agent {
  const {
    conversationId = crypto.randomUUID(),
    extensions = [],
    store = memoryStore(),
    tasks = createTasks(),
  } = options;
  const setup: Setup = { ...options, conversationId, extensions, tasks };
  /** The work that has been asked for and has not yet given its result. */
  const unfinished = new Set<AbortController>();
  let queue: Promise<unknown> = Promise.resolve();
  let opening: Promise<{ writer: LogWriter; log: WritableLog }> | undefined;
  let disposal: Promise<void> | undefined;

  function open(): Promise<{ writer: LogWriter; log: WritableLog }> {
    opening ??= store.open(conversationId).then(async (writer) => {
      try {
        return { writer, log: createLog(writer) };
      } catch (error) {
        await writer.close();
        throw error;
      }
    });
    // A conversation that is busy now may be free at the next attempt.
    opening.catch(() => (opening = undefined));
    return opening;
  }

  /** Does `work` in its turn. The result is delivered before `followUp`, which holds up only the next turn. */
  function enqueue<Result>(
    { signal, onEvent }: RunOptions,
    work: (runtime: Runtime) => Promise<Result>,
    followUp?: (runtime: Runtime, result: Result) => Promise<void> | undefined,
  ): Promise<Result> {
    if (disposal) return Promise.reject(new Error("This agent has been disposed of. Create another."));
    const controller = new AbortController();
    const cancel = (): void => controller.abort(signal?.reason);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    unfinished.add(controller);

    const done = queue
      .then(async () => {
        const runtime = createRuntime(setup, (await open()).log, controller.signal, onEvent);
        return { runtime, result: await work(runtime) };
      })
      .finally(() => {
        unfinished.delete(controller);
        signal?.removeEventListener("abort", cancel);
      });
    // The caller hears of a failure through the returned promise. The queue only needs to know that it is over.
    queue = Promise.allSettled([done.then(({ runtime, result }) => followUp?.(runtime, result))]);
    return done.then(({ result }) => result);
  }

  function drive(input: Input | undefined, inbox: Inbox, runOptions: RunOptions, stepLimit?: number) {
    return enqueue(
      runOptions,
      (runtime) => runLoop(runtime, input, inbox, stepLimit),
      (runtime, result) => result && afterRun(runtime, result),
    );
  }

  function run(input?: Input, { signal, onEvent }: RunOptions = {}): Run {
    const events = createEventQueue<AgentEvent>();
    const inbox: Inbox = { waiting: [], isClosed: false };
    const controller = new AbortController();
    const cancelled = signal ? AbortSignal.any([signal, controller.signal]) : controller.signal;
    const report = (event: AgentEvent): void => {
      events.push(event);
      onEvent?.(event);
    };
    const failToOpen = (error: unknown): RunResult => {
      const result = { ...endingFor(error, cancelled), text: "", conversationId, steps: 0, usage: sumUsage([]) };
      inbox.isClosed = true;
      events.push({ type: "run_end", result });
      return result;
    };
    const ended = drive(input, inbox, { signal: cancelled, onEvent: report }) as Promise<RunResult>;
    return {
      result: ended.catch(failToOpen).finally(events.close),
      [Symbol.asyncIterator]: events[Symbol.asyncIterator],
      send(more) {
        if (!inbox.isClosed && !isEmptyInput(more)) inbox.waiting.push(more);
        return !inbox.isClosed;
      },
      cancel: () => controller.abort(),
    };
  }

  async function release(): Promise<void> {
    for (const controller of unfinished) controller.abort();
    await queue;
    const running = options.tasks ? [] : tasks.list().filter((task) => task.status() === "running");
    const outcomes = [
      ...(await Promise.allSettled(running.map((task) => task.stop()))),
      ...(await Promise.allSettled(extensions.map(async (extension) => extension.dispose?.()))),
    ];
    await (await opening)?.writer.close();
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) throw failure.reason;
  }

  return {
    conversationId,
    run,
    step: (input, runOptions = {}) => drive(input, { waiting: [], isClosed: false }, runOptions, 1),
    callTool: (name, input, runOptions = {}) => enqueue(runOptions, (runtime) => callTool(runtime, name, input)),
    append: (action, runOptions = {}) => enqueue(runOptions, (runtime) => appendBetweenRuns(runtime, action)),
    log: async () => (await open()).log,
    dispose: () => (disposal ??= release()),
  };
}

async function callTool(runtime: Runtime, name: string, input: Record<string, unknown>): Promise<ToolResult> {
  const context = await runtime.context();
  const call = await resolveCall(runtime, { type: "tool_call", id: "direct", name, input }, context);
  return new Promise((resolve, reject) => {
    answerCalls(runtime, [call], context, { record: ({ result }) => resolve(result) }).catch(reject);
  });
}

async function appendBetweenRuns(runtime: Runtime, action: Parameters<Agent["append"]>[0]): Promise<void> {
  await closeOpenCalls(runtime);
  const entries = await action(await runtime.context());
  runtime.signal.throwIfAborted();
  await runtime.append(entries ?? [], AGENT);
}
