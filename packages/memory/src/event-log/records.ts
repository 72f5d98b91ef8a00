import { type AgentEvent, isCall, isToolResult, type MessageEntry, textOf } from "@keelson/core";

/** One line of the event log, without its version and time. */
export type EventRecord = { type: string } & Record<string, unknown>;

/** Gives a function that turns one conversation's events into records, timing the model and the tools as it goes. */
export function createRecorder(): (event: AgentEvent) => EventRecord[] {
  let runStart = performance.now();
  let modelMs = 0;
  let request: { step: number; model: string; start: number; firstTokenMs?: number } | undefined;
  const toolStarts = new Map<string, number>();
  const since = (start: number): number => Math.round(performance.now() - start);

  function endRequest(): EventRecord[] {
    if (!request) return [];
    const { start, ...rest } = request;
    const ms = since(start);
    request = undefined;
    modelMs += ms;
    return [{ type: "model_wait", ...rest, ms }];
  }

  return (event) => {
    switch (event.type) {
      case "run_start":
        runStart = performance.now();
        modelMs = 0;
        return [{ type: "run_start" }];
      case "step_start": {
        const unfinished = endRequest();
        request = { step: event.step, model: event.model, start: performance.now() };
        return unfinished;
      }
      case "text_delta":
      case "reasoning_delta":
      case "tool_call_delta":
      case "part":
        if (request) request.firstTokenMs ??= since(request.start);
        return [];
      case "reset":
        return [{ type: event.retry ? "retry" : "reset", reason: event.reason, ...event.retry }];
      case "entry":
        if (event.entry.type !== "message") return [];
        return [...(event.entry.origin === "model" ? endRequest() : []), ...messageRecords(event.entry)];
      case "tool_start":
        toolStarts.set(event.call.id, performance.now());
        return [];
      case "tool_end": {
        const { call, result } = event;
        const start = toolStarts.get(call.id);
        toolStarts.delete(call.id);
        const outcome = { isError: result.isError === true, ran: start !== undefined, ms: start && since(start) };
        return [{ type: "tool_result", callId: call.id, name: call.name, ...outcome, text: textOf(result) }];
      }
      case "answer": {
        const { request: asked, answer } = event;
        if (asked.type !== "approval") return [{ type: "answer", request: asked, ...answer }];
        return [{ type: "permission", callId: asked.call.id, name: asked.call.name, reason: asked.reason, ...answer }];
      }
      case "custom":
        return [{ type: event.name, data: event.data }];
      case "repair":
      case "warning":
        return [event];
      case "run_end": {
        const { outcome, reason, steps, usage } = event.result;
        return [...endRequest(), { type: "run_end", outcome, reason, steps, usage, ms: since(runStart), modelMs }];
      }
      default:
        return [];
    }
  };
}

function messageRecords({ id: entry, origin, message, usage, stopReason }: MessageEntry): EventRecord[] {
  if (message.content.some(isToolResult)) return [];
  const text = textOf(message);
  if (origin === "user") return [{ type: "user_message", entry, text }];
  if (origin !== "model") return [{ type: "extension_message", entry, origin, text }];
  const requests = message.content.filter(isCall).map((call) => ({
    type: "tool_request",
    callId: call.id,
    name: call.name,
    input: call.type === "tool_call" ? call.input : call.rawInput,
  }));
  return [{ type: "assistant_message", entry, text, stopReason, usage }, ...requests];
}
