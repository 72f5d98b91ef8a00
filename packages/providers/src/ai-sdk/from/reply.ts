import type { LanguageModelV3StreamPart, LanguageModelV3ToolCall, SharedV3ProviderMetadata } from "@ai-sdk/provider";
import {
  type CallPart,
  type ModelEvent,
  modelError,
  type StopReason,
  type Usage,
  type VendorData,
} from "@keelson/core";
import { callFrom } from "../../convert/parts.js";
import { defined, isObject, type JsonObject, numberIn, objectIn } from "../../json.js";
import { mediaPart } from "../media.js";
import { AI_SDK } from "./request.js";

type Finish = Extract<LanguageModelV3StreamPart, { type: "finish" }>;
type BlockPart = Extract<LanguageModelV3StreamPart, { type: `${"text" | "reasoning"}-${string}` }>;

const STOP_REASONS: Record<string, StopReason> = { length: "length", "content-filter": "content_filter" };

const vendorOf = (data: JsonObject | undefined): VendorData | undefined => data && { provider: AI_SDK, data };

/** Reads a stream of any of the SDK's versions. */
export async function* readParts(parts: AsyncIterable<LanguageModelV3StreamPart>): AsyncGenerator<ModelEvent> {
  const blocks = createBlocks();
  const toolNames = new Map<string, string>();
  /** From the first call that may have been cut off. Only the finish can tell. */
  const held: LanguageModelV3ToolCall[] = [];
  let finish: Finish | undefined;

  for await (const part of parts) {
    if (isBlockPart(part)) yield* blocks.add(part);
    else if (part.type === "error") throw part.error;
    else if (part.type === "finish") finish = part;
    else if (part.type === "tool-input-start") toolNames.set(part.id, part.toolName);
    else if (part.type === "tool-input-delta") {
      yield { type: "tool_call_delta", name: toolNames.get(part.id) ?? "", text: part.delta };
    } else if (part.type === "file") {
      const data = objectIn(part.data).type === "data" ? objectIn(part.data).data : part.data;
      if (typeof data === "string" || data instanceof Uint8Array) {
        yield* [...blocks.close(), { type: "part", part: mediaPart(part.mediaType, data) } as const];
      }
    } else if (part.type === "tool-call" && !part.providerExecuted) {
      yield* blocks.close();
      if (held.length > 0 || isDoubtful(part)) held.push(part);
      else yield { type: "part", part: callOf(part, false) };
    }
  }

  if (!finish) throw modelError("network", "The reply broke off before its end.");
  const reason = String(objectIn(finish.finishReason).unified ?? finish.finishReason);
  if (reason === "error") throw modelError("server", "The server gave up on the reply.");
  yield* blocks.close();
  const wasCut = reason !== "stop" && reason !== "tool-calls";
  for (const call of held) yield { type: "part", part: callOf(call, wasCut) };
  yield { type: "finish", stopReason: STOP_REASONS[reason] ?? "end", usage: usageOf(objectIn(finish.usage)) };
}

const isBlockPart = (part: LanguageModelV3StreamPart): part is BlockPart =>
  /^(text|reasoning)-(start|delta|end)$/.test(part.type);

const isDoubtful = ({ input }: LanguageModelV3ToolCall): boolean =>
  input === "" || callFrom("", "", input).type === "invalid_call";

function callOf(call: LanguageModelV3ToolCall, wasCut: boolean): CallPart {
  const { toolCallId: id, toolName: name, input, providerMetadata } = call;
  if (wasCut && isDoubtful(call)) return { type: "invalid_call", id, name, rawInput: input, reason: "truncated" };
  return callFrom(id, name, input, vendorOf(providerMetadata));
}

/** Text and reasoning. A signature may come with a block's start, any delta or its end, and the block may be empty. */
function createBlocks(): { add(part: BlockPart): ModelEvent[]; close(): ModelEvent[] } {
  let open: { key: string; type: "text_delta" | "reasoning_delta"; metadata?: SharedV3ProviderMetadata } | undefined;

  function close(): ModelEvent[] {
    const { type, metadata } = open ?? {};
    open = undefined;
    if (!metadata) return [];
    const end: ModelEvent = { type: "part_end", vendor: vendorOf(metadata) };
    return type === "reasoning_delta" ? [{ type, text: "" }, end] : [end];
  }

  function add(part: BlockPart): ModelEvent[] {
    const type = part.type.startsWith("text") ? "text_delta" : "reasoning_delta";
    const key = `${type} ${part.id}`;
    const isEnd = part.type.endsWith("-end");
    if (isEnd && open?.key !== key) return [];
    const events = open?.key === key ? [] : close();
    open ??= { key, type };
    for (const [provider, data] of Object.entries(part.providerMetadata ?? {})) {
      open.metadata = { ...open.metadata, [provider]: { ...open.metadata?.[provider], ...data } };
    }
    if ("delta" in part && part.delta) events.push({ type, text: part.delta });
    return isEnd ? close() : events;
  }

  return { add, close };
}

/** Version 5 of the SDK gives plain numbers, and later ones break each down. */
function usageOf(usage: JsonObject): Usage {
  const { inputTokens: input, outputTokens: output } = usage;
  return defined({
    inputTokens: numberIn(isObject(input) ? input.total : input) ?? 0,
    outputTokens: numberIn(isObject(output) ? output.total : output) ?? 0,
    cachedTokens: numberIn(objectIn(input).cacheRead ?? usage.cachedInputTokens),
    cacheWriteTokens: numberIn(objectIn(input).cacheWrite),
    reasoningTokens: numberIn(objectIn(output).reasoning ?? usage.reasoningTokens),
  });
}
