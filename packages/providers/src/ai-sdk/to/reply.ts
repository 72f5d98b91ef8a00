import type {
  JSONObject,
  LanguageModelV3Content,
  LanguageModelV3FinishReason,
  LanguageModelV3Usage,
  SharedV3ProviderMetadata,
} from "@ai-sdk/provider";
import { type CallPart, isCall, type Message, type Part, type Reply, type StopReason } from "@keelson/core";
import { parseJson } from "../../json.js";
import type { Carried } from "./request.js";

const FINISH_REASONS: Record<StopReason, LanguageModelV3FinishReason["unified"]> = {
  end: "stop",
  tool_calls: "tool-calls",
  length: "length",
  content_filter: "content-filter",
};

export function metadataOf(carried: Carried): { providerMetadata?: SharedV3ProviderMetadata } {
  return carried.vendor || carried.opaque ? { providerMetadata: { keelson: carried as JSONObject } } : {};
}

export function contentOf(part: Part): LanguageModelV3Content[] {
  switch (part.type) {
    case "text":
    case "reasoning":
      return [{ type: part.type, text: part.text, ...metadataOf({ vendor: part.vendor }) }];
    case "opaque":
      // Reasoning is the one kind of part that the SDK keeps even when it is empty.
      return [{ type: "reasoning", text: "", ...metadataOf({ opaque: part }) }];
    case "image":
    case "file":
      return [{ type: "file", mediaType: part.mediaType, data: part.data }];
    case "tool_call":
    case "invalid_call": {
      const metadata = metadataOf({ vendor: part.vendor });
      return [{ type: "tool-call", toolCallId: part.id, toolName: part.name, input: argumentsOf(part), ...metadata }];
    }
    case "tool_result":
      return [];
  }
}

/** The SDK runs any call whose arguments parse, and reads none at all as `{}`. An invalid call must do neither. */
function argumentsOf(call: CallPart): string {
  if (call.type === "tool_call") return JSON.stringify(call.input);
  return parseJson(call.rawInput.trim() || "{}") === undefined ? call.rawInput : `${call.rawInput}…`;
}

/** The SDK's UI finds a call by its id, and many servers number their calls anew in each reply. */
export function withFreshIds(parts: readonly Part[], history: readonly Message[]): Part[] {
  const taken = new Set(history.flatMap(({ content }) => content.filter(isCall).map(({ id }) => id)));
  return parts.map((part) => {
    if (!isCall(part)) return part;
    let { id } = part;
    for (let count = taken.size; taken.has(id); count++) id = `${part.id}_${count}`;
    taken.add(id);
    return { ...part, id };
  });
}

/** A model that is asked for JSON often puts it in a code fence, which the SDK cannot parse. */
export function unfenced(part: Part): Part {
  if (part.type !== "text" || parseJson(part.text) !== undefined) return part;
  const start = /```\w*/.exec(part.text);
  const inner = start && part.text.slice(start.index + start[0].length, part.text.lastIndexOf("```")).trim();
  return inner ? { ...part, text: inner } : part;
}

export function endingOf(reply: Reply): { finishReason: LanguageModelV3FinishReason; usage: LanguageModelV3Usage } {
  const { inputTokens, outputTokens, cachedTokens, cacheWriteTokens, reasoningTokens } = reply.usage;
  const noCache = inputTokens - (cachedTokens ?? 0) - (cacheWriteTokens ?? 0);
  return {
    finishReason: { unified: FINISH_REASONS[reply.stopReason], raw: reply.stopReason },
    usage: {
      inputTokens: { total: inputTokens, noCache, cacheRead: cachedTokens, cacheWrite: cacheWriteTokens },
      outputTokens: { total: outputTokens, text: outputTokens - (reasoningTokens ?? 0), reasoning: reasoningTokens },
    },
  };
}
