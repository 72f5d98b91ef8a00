import type { ContentBlock, PlanEntry, SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk";
import {
  type AgentEvent,
  type CallPart,
  type Entry,
  isCall,
  type MessageEntry,
  type ModelInfo,
  type Part,
  type RunResult,
  type ToolResult,
} from "@keelson/core";
import type { Todo } from "@keelson/memory";
import { describeCall, locationsOf, resultContent, textContent } from "./tool-calls.js";

type Chunk = "user_message_chunk" | "agent_message_chunk" | "agent_thought_chunk";

const chunk = (sessionUpdate: Chunk, content: string | ContentBlock): SessionUpdate => ({
  sessionUpdate,
  content: typeof content === "string" ? { type: "text", text: content } : content,
});

/** Turns a conversation's events, or its log, into the updates that an editor draws. */
export class Narrator {
  /** Models reuse ids from one reply to the next, and an editor would then redraw the earlier call. */
  readonly #usedIds = new Set<string>();
  readonly #open = new Map<string, { id: string; call: CallPart }>();
  /** The text that this run has shown since its last call. */
  #said = "";
  #needsBreak = false;

  constructor(
    readonly cwd: string,
    private readonly model: ModelInfo,
    private readonly showsNotices: boolean,
  ) {}

  /** The editor's id for a call that awaits its result. A subagent's call has none, even if it shares an id. */
  idOf(call: CallPart): string | undefined {
    const open = this.#open.get(call.id);
    const inputOf = (part: CallPart): string => JSON.stringify([part.name, "input" in part && part.input]);
    return open && inputOf(open.call) === inputOf(call) ? open.id : undefined;
  }

  /** The editor's id for the call of this tool that is now running. */
  runningId(name: string): string | undefined {
    return [...this.#open.values()].find(({ call }) => call.name === name)?.id;
  }

  tell(event: AgentEvent): SessionUpdate[] {
    switch (event.type) {
      case "run_start":
        this.#said = "";
        return [];
      case "step_start":
        this.#needsBreak = this.#said !== "";
        return [];
      case "text_delta":
        return [this.#say(event.text)];
      case "reasoning_delta":
        return [chunk("agent_thought_chunk", event.text)];
      case "reset":
        return this.#retract(event.reason);
      case "warning":
        return [this.#warn(event.text)];
      case "finish": {
        const used = event.usage ? event.usage.inputTokens + event.usage.outputTokens : 0;
        const size = this.model.contextWindow;
        return used && size ? [{ sessionUpdate: "usage_update", used, size }] : [];
      }
      case "entry":
        return event.entry.type === "message" ? event.entry.message.content.filter(isCall).map(this.#announce) : [];
      case "tool_start":
        return this.#change(event.call.id, { status: "in_progress", locations: locationsOf(event.access, this.cwd) });
      case "tool_progress":
        return this.#change(event.callId, { content: [textContent(event.text)] });
      case "tool_end":
        return this.#conclude(event.call.id, event.result);
      case "run_end":
        return this.#sumUp(event.result);
      default:
        return [];
    }
  }

  /** The whole log. What extensions told the model is no part of what the user said, so it is left out. */
  recount(entries: readonly Entry[]): SessionUpdate[] {
    this.#usedIds.clear();
    return entries.flatMap((entry) =>
      entry.type === "message" ? entry.message.content.flatMap((part) => this.#recountPart(part, entry)) : [],
    );
  }

  #recountPart(part: Part, { origin, message, details }: MessageEntry): SessionUpdate[] {
    if (isCall(part)) return [this.#announce(part)];
    if (part.type === "tool_result") return this.#conclude(part.callId, { ...part, details });
    if (part.type === "reasoning") return [chunk("agent_thought_chunk", part.text)];
    if (message.role !== "assistant" && origin !== "user") return [];
    const speaker = message.role === "assistant" ? "agent_message_chunk" : "user_message_chunk";
    if (part.type === "image") return [chunk(speaker, { type: "image", mimeType: part.mediaType, data: part.data })];
    return part.type === "text" ? [chunk(speaker, part.text)] : [];
  }

  #say(text: string): SessionUpdate {
    const shown = this.#needsBreak ? `\n\n${text}` : text;
    this.#needsBreak = false;
    this.#said += shown;
    return chunk("agent_message_chunk", shown);
  }

  #paragraph(text: string): SessionUpdate {
    this.#needsBreak = this.#said !== "";
    const update = this.#say(text);
    this.#needsBreak = true;
    return update;
  }

  /** The protocol cannot take text back, so the reader is told where a reply broke off. */
  #retract(reason: string): SessionUpdate[] {
    const hasBegun = this.#said !== "" && !this.#needsBreak;
    return [hasBegun ? this.#paragraph("*(That reply broke off, and begins again.)*") : [], this.#warn(reason)].flat();
  }

  #warn(title: string): SessionUpdate {
    return this.showsNotices
      ? { sessionUpdate: "notice", severity: "warning", title }
      : chunk("agent_thought_chunk", `\n\nWarning: ${title}\n\n`);
  }

  readonly #announce = (call: CallPart): SessionUpdate => {
    const id = this.#usedIds.has(call.id) ? `${call.id}#${this.#usedIds.size}` : call.id;
    this.#usedIds.add(id);
    this.#open.set(call.id, { id, call });
    this.#said = "";
    return { sessionUpdate: "tool_call", toolCallId: id, status: "pending", ...describeCall(call, this.cwd) };
  };

  #change(callId: string, changes: Omit<ToolCallUpdate, "toolCallId">): SessionUpdate[] {
    const toolCallId = this.#open.get(callId)?.id;
    return toolCallId ? [{ sessionUpdate: "tool_call_update", toolCallId, ...changes }] : [];
  }

  #conclude(callId: string, result: ToolResult): SessionUpdate[] {
    const status = result.isError ? "failed" : "completed";
    const updates = this.#change(callId, { status, content: resultContent(result, this.cwd) });
    this.#open.delete(callId);
    const todos = result.details?.todos as Todo[] | undefined;
    const entries = todos?.map((todo): PlanEntry => ({ ...todo, priority: "medium" }));
    return entries ? [...updates, { sessionUpdate: "plan", entries }] : updates;
  }

  /** An extension may end a run with an answer of its own, which no reply has streamed. */
  #sumUp({ outcome, text, reason, caveats = [] }: RunResult): SessionUpdate[] {
    if (outcome === "cancelled" || outcome === "failed") return [];
    const unsaid = outcome === "done" && !this.#said.includes(text.trim()) ? text : undefined;
    return [unsaid, reason, ...caveats].flatMap((remark) => (remark ? this.#paragraph(remark) : []));
  }
}
