import type { LogStore } from "../log/store.js";
import type { ContentPart } from "../messages/message.js";
import type { Model, RequestOptions } from "../model/model.js";
import type { Ask } from "../tools/ask.js";
import type { Tasks } from "../tools/tasks.js";
import type { Tool } from "../tools/tool.js";
import type { Workspace } from "../tools/workspace.js";
import type { AgentEvent } from "./events.js";
import type { Extension } from "./extension.js";

/** What an agent is made of. */
export interface AgentOptions extends Omit<RequestOptions, "toolChoice"> {
  model: Model;
  instructions?: string;
  tools?: readonly Tool[];
  extensions?: readonly Extension[];
  /** The most requests in one run. The default is 250. */
  maxSteps?: number;
  /** How often a passing fault is retried in each request. The default is 3. */
  maxRetries?: number;
  /** Answers approvals and questions. Without it, every answer is no. */
  ask?: Ask;
  workspace?: Workspace;
  /** The default keeps the conversation in memory. */
  store?: LogStore;
  /** The conversation to resume or to create. The default is a new one. */
  conversationId?: string;
  /** A registry that you keep. Disposing of the agent then leaves its tasks running. */
  tasks?: Tasks;
}

/** What a user says: text, or parts where there are attachments. */
export type Input = string | ContentPart[];

/** The options of anything that an agent does. */
export interface RunOptions {
  signal?: AbortSignal;
  /** Called at once with each event. */
  onEvent?(event: AgentEvent): void;
}
