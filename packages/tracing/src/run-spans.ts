import {
  type AgentEvent,
  type CallPart,
  type MessageEntry,
  type RunResult,
  type StepContext,
  type ToolResult,
  textOf,
} from "@keelson/core";
import {
  type Attributes,
  type Context,
  type Span,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from "@opentelemetry/api";
import { finishReason, messageOf, modelAttributes, requestAttributes, usageAttributes } from "./conventions.js";

/** The spans of one run: its own, and under it one for each request and each call. */
export interface RunSpans {
  /** The step whose request is about to be sent. */
  plan(step: StepContext): void;
  record(event: AgentEvent): void;
  /** The context under a call that is running, for the subagent that it starts. */
  under(callId: string): Context;
}

interface Setting {
  tracer: Tracer;
  conversationId: string;
  captureContent: boolean;
  parent: Context;
  /** Absent for a call that is made outside a run. */
  agentName?: string;
}

export function startSpans({ tracer, conversationId, captureContent, parent, agentName }: Setting): RunSpans {
  const calls = new Map<string, Span>();
  let step: StepContext | undefined;
  let chat: Span | undefined;
  let inside = parent;

  function start(operation: string, subject: string, attributes: Attributes, kind = SpanKind.INTERNAL): Span {
    const common = { "gen_ai.operation.name": operation, "gen_ai.conversation.id": conversationId };
    return tracer.startSpan(`${operation} ${subject}`, { kind, attributes: { ...common, ...attributes } }, inside);
  }

  /** The one way by which anything that was said reaches a span. */
  function capture(span: Span, key: string, content: () => unknown): void {
    const value = captureContent && span.isRecording() ? content() : undefined;
    if (value) span.setAttribute(key, typeof value === "string" ? value : JSON.stringify(value));
  }

  /** An error's text may quote a message or a file, so it counts as content. */
  function fail(span: Span, type: string, message?: string): void {
    span.setAttribute("error.type", type);
    span.setStatus({ code: SpanStatusCode.ERROR, message: captureContent ? message : undefined });
  }

  const run =
    agentName === undefined ? undefined : start("invoke_agent", agentName, { "gen_ai.agent.name": agentName });
  if (run) inside = trace.setSpan(parent, run);

  function abandonChat(type: string, message?: string): void {
    if (chat) fail(chat, type, message);
    chat?.end();
    chat = undefined;
  }

  function startChat(modelId: string): void {
    abandonChat("retried");
    const model = modelAttributes(modelId);
    run?.setAttributes(model);
    chat = start(
      "chat",
      model["gen_ai.request.model"],
      { ...model, ...requestAttributes(step?.options) },
      SpanKind.CLIENT,
    );
    capture(
      chat,
      "gen_ai.system_instructions",
      () => step?.instructions && [{ type: "text", content: step.instructions }],
    );
    capture(chat, "gen_ai.input.messages", () => step?.log.view.map(({ message }) => messageOf(message)));
  }

  function endChat({ message, usage, stopReason }: MessageEntry): void {
    if (!chat) return;
    const reason = finishReason(stopReason);
    chat.setAttributes({ ...usageAttributes(usage), "gen_ai.response.finish_reasons": [reason] });
    capture(chat, "gen_ai.output.messages", () => [{ ...messageOf(message), finish_reason: reason }]);
    chat.end();
    chat = undefined;
  }

  function startCall(call: CallPart): Span {
    const span = start("execute_tool", call.name, {
      "gen_ai.tool.name": call.name,
      "gen_ai.tool.call.id": call.id,
      "gen_ai.tool.type": "function",
    });
    capture(span, "gen_ai.tool.call.arguments", () => (call.type === "tool_call" ? call.input : call.rawInput));
    return span;
  }

  function endCall(call: CallPart, result: ToolResult): void {
    const span = calls.get(call.id) ?? startCall(call);
    const hasRun = calls.delete(call.id);
    if (result.isError) fail(span, hasRun ? "tool_error" : "refused", textOf(result));
    else capture(span, "gen_ai.tool.call.result", () => textOf(result));
    span.end();
  }

  function endRun({ outcome, steps, usage, reason, error }: RunResult): void {
    abandonChat(error?.kind ?? outcome, reason);
    run?.setAttributes({ ...usageAttributes(usage), "keelson.outcome": outcome, "keelson.steps": steps });
    if (run && !["done", "cancelled", "waiting"].includes(outcome)) fail(run, error?.kind ?? outcome, reason);
    run?.end();
  }

  return {
    plan(context) {
      step = context;
    },
    under(callId) {
      const span = calls.get(callId);
      return span ? trace.setSpan(inside, span) : inside;
    },
    record(event) {
      if (event.type === "step_start") startChat(event.model);
      else if (event.type === "reset" && event.retry) chat?.addEvent("keelson.retry", event.retry);
      else if (event.type === "repair") chat?.addEvent("keelson.repair", { kind: event.kind });
      else if (event.type === "entry" && event.entry.type === "message" && event.entry.origin === "model")
        endChat(event.entry);
      else if (event.type === "tool_start") calls.set(event.call.id, startCall(event.call));
      else if (event.type === "tool_end") endCall(event.call, event.result);
      else if (event.type === "custom" && !event.name.startsWith("subagent.")) run?.addEvent(event.name);
      else if (event.type === "run_end") endRun(event.result);
    },
  };
}
