import type { Log } from "../log/log.js";
import type { Model, RequestOptions } from "../model/model.js";
import type { Answer, AskRequest } from "../tools/ask.js";
import type { Tasks } from "../tools/tasks.js";
import type { Tool } from "../tools/tool.js";
import type { Workspace } from "../tools/workspace.js";

/** What hooks and tools can reach. */
export interface AgentContext {
  readonly conversationId: string;
  /** The id of the entry that began the latest run, so `log.entries.slice(runId)` is that run. */
  readonly runId: number;
  readonly log: Log;
  readonly model: Model;
  /** The agent's own instructions, followed by its extensions'. They hold still during a run. */
  readonly instructions: string;
  /** Every tool that can be called, whether or not it is offered in this step. */
  readonly tools: readonly Tool[];
  readonly workspace: Workspace;
  readonly tasks: Tasks;
  readonly signal: AbortSignal;
  /**
   * Puts a request to the user. Requests wait their turn, and the answer is `no` where nobody can be asked. A `signal`
   * withdraws the request.
   */
  ask(request: AskRequest, options?: { signal?: AbortSignal }): Promise<Answer>;
  /** Sends an event of your own to the app and to other extensions. Name it like `compaction.started`. */
  emit(name: string, data?: unknown): void;
  /** Tells the user of a problem that does not end the run. */
  warn(text: string): void;
}

/** The settings of one step. */
export interface StepOptions extends RequestOptions {
  /** Another model for this step, or the same one wrapped. */
  model?: Model;
  /** The names of the tools to offer, in order. The others can still be called. The default is all. */
  activeTools?: readonly string[];
  /** Changes how an offered tool is described to the model. Its calls are still checked and run by the tool itself. */
  presentTool?(tool: Tool): Tool;
  /** How many read-only calls run at once. The default is 6. */
  parallelism?: number;
  /** Start permitted file reads while the reply still streams. */
  earlyStart?: boolean;
}

/** The context of a step, as the extensions before this one have left it. */
export interface StepContext extends AgentContext {
  /** Counts from 1 in each run. */
  readonly step: number;
  /** Counts from 1, and rises when `onModelError` has the step tried again. */
  readonly attempt: number;
  readonly options: StepOptions;
  /** The tools that this step's request describes. */
  readonly offeredTools: readonly Tool[];
}
