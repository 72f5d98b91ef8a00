import type {
  LanguageModelV3CallOptions,
  LanguageModelV3Message,
  LanguageModelV3ToolResultOutput,
  SharedV3Warning,
} from "@ai-sdk/provider";
import {
  type ContentPart,
  type GenerateOptions,
  type Message,
  type OpaquePart,
  type Part,
  textMessage,
  type VendorData,
} from "@keelson/core";
import { callFrom, splitResults } from "../../convert/parts.js";
import { defined } from "../../json.js";
import { text } from "../../request/content.js";
import { mediaPart } from "../media.js";

type PromptPart = Exclude<LanguageModelV3Message["content"], string>[number];

/** What a part carries through the SDK, under `keelson`, so that its vendor gets it back. */
export interface Carried {
  vendor?: VendorData;
  opaque?: OpaquePart;
}

const UNSUPPORTED = ["topP", "topK", "presencePenalty", "frequencyPenalty", "stopSequences", "seed"] as const;

export function requestFrom(options: LanguageModelV3CallOptions): GenerateOptions {
  const { prompt, tools = [], toolChoice, responseFormat, providerOptions } = options;
  const messages = prompt.flatMap(messagesFrom);
  if (responseFormat?.type === "json") {
    const schema = responseFormat.schema
      ? ` It must fit this JSON Schema: ${JSON.stringify(responseFormat.schema)}`
      : "";
    messages.unshift(textMessage("system", `Give your final answer as JSON alone.${schema}`));
  }
  return defined({
    messages,
    tools: tools
      .filter((tool) => tool.type === "function")
      .map(({ name, description = "", inputSchema }) => ({ name, description, inputSchema: { ...inputSchema } })),
    toolChoice: toolChoice?.type === "tool" ? { name: toolChoice.toolName } : toolChoice?.type,
    maxOutputTokens: options.maxOutputTokens,
    temperature: options.temperature,
    reasoningEffort: providerOptions?.keelson?.reasoningEffort as GenerateOptions["reasoningEffort"],
    signal: options.abortSignal,
  });
}

export function warningsFor(options: LanguageModelV3CallOptions): SharedV3Warning[] {
  const details = "Put it in the `body` of the model's profile.";
  const settings = UNSUPPORTED.filter((name) => options[name] !== undefined);
  const tools = options.tools?.filter(({ type }) => type !== "function") ?? [];
  return [
    ...settings.map((feature) => ({ type: "unsupported", feature, details }) as const),
    ...tools.map(({ name }) => ({ type: "unsupported", feature: `the provider tool ${name}` }) as const),
  ];
}

function messagesFrom(message: LanguageModelV3Message): Message[] {
  if (message.role === "system") return [textMessage("system", message.content)];
  const content = message.content.flatMap(partsFrom);
  return message.role === "tool" ? splitResults(content) : [{ role: message.role, content }];
}

function partsFrom(part: PromptPart): Part[] {
  const { vendor, opaque }: Carried = part.providerOptions?.keelson ?? {};
  if (opaque) return [opaque];
  switch (part.type) {
    case "text":
    case "reasoning":
      return [{ type: part.type, text: part.text, ...(vendor && { vendor }) }];
    case "file":
      return [part.data instanceof URL ? text(part.data.href) : mediaPart(part.mediaType, part.data, part.filename)];
    case "tool-call":
      return [callFrom(part.toolCallId, part.toolName, part.input, vendor)];
    case "tool-result": {
      const { toolCallId: callId, toolName: name, output } = part;
      const isError = /^(error-|execution-denied)/.test(output.type);
      return [{ type: "tool_result", callId, name, content: outputFrom(output), ...(isError && { isError }) }];
    }
    default:
      return [];
  }
}

function outputFrom(output: LanguageModelV3ToolResultOutput): ContentPart[] {
  switch (output.type) {
    case "text":
    case "error-text":
      return [text(output.value)];
    case "json":
    case "error-json":
      return [text(JSON.stringify(output.value))];
    case "execution-denied":
      return [text(`Not approved, so it did not run. ${output.reason ?? ""}`.trim())];
    case "content":
      return output.value.map((item) => {
        if (item.type === "text") return text(item.text);
        if ("url" in item) return text(String(item.url));
        const isInline = "data" in item && typeof item.data === "string";
        return isInline ? mediaPart(item.mediaType, item.data) : text(`[An item of type ${item.type} is left out.]`);
      });
  }
}
