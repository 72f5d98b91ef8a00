// Keelson's data under the names and in the shapes of OpenTelemetry's GenAI conventions.
import { type Message, type Part, type StepOptions, textOf, type Usage } from "@keelson/core";
import type { Attributes } from "@opentelemetry/api";

/** The providers that the conventions name differently. */
const PROVIDERS = new Map([
  ["gemini", "gcp.gemini"],
  ["watsonx", "ibm.watsonx.ai"],
]);

/** `vllm/Qwen/Qwen3-32B` is the provider `vllm` and the model `Qwen/Qwen3-32B`. */
export function modelAttributes(id: string): { "gen_ai.provider.name": string; "gen_ai.request.model": string } {
  const [prefix = id] = id.split("/");
  return {
    "gen_ai.provider.name": PROVIDERS.get(prefix) ?? prefix,
    "gen_ai.request.model": id.slice(id.indexOf("/") + 1),
  };
}

export const requestAttributes = ({ maxOutputTokens, temperature }: StepOptions = {}): Attributes => ({
  "gen_ai.request.max_tokens": maxOutputTokens,
  "gen_ai.request.temperature": temperature,
});

export const usageAttributes = (usage: Usage | undefined): Attributes => ({
  "gen_ai.usage.input_tokens": usage?.inputTokens,
  "gen_ai.usage.output_tokens": usage?.outputTokens,
  "gen_ai.usage.cache_read.input_tokens": usage?.cachedTokens,
  "gen_ai.usage.cache_creation.input_tokens": usage?.cacheWriteTokens,
  "gen_ai.usage.reasoning.output_tokens": usage?.reasoningTokens,
  "keelson.usage.cost": usage?.cost,
});

export const finishReason = (stopReason = "cancelled"): string =>
  stopReason === "end" ? "stop" : stopReason === "tool_calls" ? "tool_call" : stopReason;

function partOf(part: Part): object {
  switch (part.type) {
    case "text":
    case "reasoning":
      return { type: part.type, content: part.text };
    case "tool_call":
      return { type: "tool_call", id: part.id, name: part.name, arguments: part.input };
    case "invalid_call":
      return { type: "tool_call", id: part.id, name: part.name, arguments: part.rawInput };
    case "tool_result":
      return { type: "tool_call_response", id: part.callId, response: textOf(part) };
    default:
      // The bytes of an image or a file would swamp a trace.
      return { type: part.type === "opaque" ? "opaque" : "attachment" };
  }
}

export const messageOf = ({ role, content }: Message): object => ({ role, parts: content.map(partOf) });
