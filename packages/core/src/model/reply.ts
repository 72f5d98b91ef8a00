import { createIdClaims } from "../messages/call-ids.js";
import { isBlank, isCall } from "../messages/inspect.js";
import type { Message, Part, ReasoningPart, TextPart } from "../messages/message.js";
import type { ModelEvent, StopReason } from "./model.js";
import type { Usage } from "./usage.js";

/** A model's whole answer to one request. */
export interface Reply {
  message: Message;
  usage: Usage;
  stopReason: StopReason;
}

/** Builds a reply from its events. */
export function createReplyBuilder(): { add(event: ModelEvent): void; build(): Reply } {
  let parts: Part[] = [];
  let open: TextPart | ReasoningPart | undefined;
  let finish: Extract<ModelEvent, { type: "finish" }> | undefined;

  function extend(type: "text" | "reasoning", text: string): void {
    if (open?.type === type) open.text += text;
    else {
      const part = { type, text };
      parts.push(part);
      open = part;
    }
  }

  function add(event: ModelEvent): void {
    switch (event.type) {
      case "text_delta":
        extend("text", event.text);
        break;
      case "reasoning_delta":
        extend("reasoning", event.text);
        break;
      case "part_end":
        if (open && event.vendor) open.vendor = event.vendor;
        open = undefined;
        break;
      case "part":
        parts.push(event.part);
        open = undefined;
        break;
      case "reset":
        parts = [];
        open = undefined;
        finish = undefined;
        break;
      case "finish":
        finish = event;
    }
  }

  function build(): Reply {
    const claimId = createIdClaims();
    const content = parts
      .filter((part) => !isBlank(part))
      .map((part) => (isCall(part) ? { ...part, id: claimId(part.id) } : part));
    const { stopReason = "end", usage = { inputTokens: 0, outputTokens: 0 } } = finish ?? {};
    // Servers disagree on what to report beside calls, so the content decides.
    const natural = content.some(isCall) ? "tool_calls" : "end";
    const wasCut = stopReason === "length" || stopReason === "content_filter";
    return { message: { role: "assistant", content }, usage, stopReason: wasCut ? stopReason : natural };
  }

  return { add, build };
}
