import { withinGrace } from "../abort.js";
import type { NewEntry } from "../log/entry.js";
import { createLog, type Log, type WritableLog } from "../log/log.js";
import { type LogWriter, memoryStore } from "../log/store.js";
import { createTasks } from "../tools/tasks.js";
import type { ToolResult } from "../tools/tool.js";
import { answerCalls } from "./batch.js";
import { resolveCall } from "./call.js";
import type { AgentContext } from "./context.js";
import { createEventQueue } from "./event-queue.js";
import type { AgentEvent, RunResult } from "./events.js";
import type { HookResult } from "./extension.js";
import { afterRun, closeOpenCalls, isEmptyInput, unbegunResult } from "./lifecycle.js";
import { createEmitter, type Listener } from "./listeners.js";
import { type Inbox, runLoop } from "./loop.js";
import type { AgentOptions, Input, RunOptions } from "./options.js";
import { DIRECT_CALL } from "./permit.js";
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

/** Who can cancel a piece of work, and who watches it. */
interface Caller {
  signal?: AbortSignal;
  listeners: Listener[];
}

const callerOf = ({ signal, onEvent }: RunOptions = {}): Caller => ({
  signal,
  listeners: [{ name: "The onEvent callback", onEvent: onEvent && ((event) => onEvent(event)) }],
});

const DISPOSED = "This agent has been disposed of. Create another.";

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
    { signal, listeners }: Caller,
    work: (runtime: Runtime) => Promise<Result>,
    followUp?: (runtime: Runtime, result: Result) => Promise<void> | undefined,
  ): Promise<Result> {
    if (disposal) return Promise.reject(new Error(DISPOSED));
    const controller = new AbortController();
    const cancel = (): void => controller.abort(signal?.reason);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    unfinished.add(controller);

    const done = queue
      .then(async () => {
        const runtime = createRuntime(setup, (await open()).log, controller.signal, listeners);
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

  function drive(input: Input | undefined, inbox: Inbox, caller: Caller, stepLimit?: number) {
    return enqueue(
      caller,
      (runtime) => runLoop(runtime, input, inbox, stepLimit),
      (runtime, result) => result && afterRun(runtime, result),
    );
  }

  function run(input?: Input, runOptions: RunOptions = {}): Run {
    const events = createEventQueue<AgentEvent>();
    const inbox: Inbox = { waiting: [], isClosed: false };
    const controller = new AbortController();
    // The run holds its sources, since Node 20 lets an `AbortSignal.timeout` that only `any` knows be collected.
    const sources = [controller.signal, ...(runOptions.signal ? [runOptions.signal] : [])];
    const signal = AbortSignal.any(sources);
    const listeners = [{ name: "The run", onEvent: events.push }, ...callerOf(runOptions).listeners];
    const failToOpen = (error: unknown): RunResult => {
      const result = unbegunResult(error, signal, conversationId);
      inbox.isClosed = true;
      createEmitter(listeners, conversationId)({ type: "run_end", result });
      return result;
    };
    const ended = drive(input, inbox, { signal, listeners }) as Promise<RunResult>;
    return {
      result: ended.catch(failToOpen).finally(() => {
        sources.length = 0;
        events.close();
      }),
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
      ...(await Promise.allSettled(running.map(async (task) => task.stop()))),
      ...(await Promise.allSettled(extensions.map(async (extension) => extension.dispose?.()))),
    ];
    // Whoever asked for a conversation that would not open has heard why.
    await (await opening?.catch(() => undefined))?.writer.close();
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) throw failure.reason;
  }

  return {
    conversationId,
    run,
    step: (input, runOptions) => drive(input, { waiting: [], isClosed: false }, callerOf(runOptions), 1),
    callTool: (name, input, runOptions) => enqueue(callerOf(runOptions), (runtime) => callTool(runtime, name, input)),
    append: (action, runOptions) => enqueue(callerOf(runOptions), (runtime) => appendBetweenRuns(runtime, action)),
    async log() {
      if (disposal && !opening) throw new Error(DISPOSED);
      return (await open()).log;
    },
    dispose: () => (disposal ??= release()),
  };
}

async function callTool(runtime: Runtime, name: string, input: Record<string, unknown>): Promise<ToolResult> {
  const context = await runtime.context();
  const call = await resolveCall(runtime, { type: "tool_call", id: DIRECT_CALL, name, input }, context);
  return new Promise((resolve, reject) => {
    answerCalls(runtime, [call], context, { record: ({ result }) => resolve(result) }).catch(reject);
  });
}

async function appendBetweenRuns(runtime: Runtime, action: Parameters<Agent["append"]>[0]): Promise<void> {
  await closeOpenCalls(runtime);
  const entries = await withinGrace(action(await runtime.context()), runtime.signal);
  runtime.signal.throwIfAborted();
  await runtime.append(entries ?? [], AGENT);
}
