import {
  type ContentPart,
  type FilePart,
  type ImagePart,
  type Message,
  type ModelRequest,
  type Part,
  type ToolResultPart,
  textOf,
} from "@keelson/core";
import { inputOf, vendorDataOf } from "../../convert/parts.js";
import { defined, type JsonObject } from "../../json.js";
import { isMedia } from "../../request/content.js";

export type Specification = "v2" | "v3" | "v4";

/** The vendor under which a part keeps its `providerMetadata`, such as a signature. */
export const AI_SDK = "ai-sdk";

/** The argument of `doStream`. The versions differ only in a file's data and in the reasoning setting. */
export function callOptions(
  { messages, tools, toolChoice = "auto", maxOutputTokens, temperature, reasoningEffort, signal }: ModelRequest,
  version: Specification,
  providerOptions: JsonObject | undefined,
): JsonObject {
  const choice = typeof toolChoice === "string" ? { type: toolChoice } : { type: "tool", toolName: toolChoice.name };
  return defined({
    prompt: joinResults(messages).flatMap((message) => promptMessages(message, version)),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, inputSchema }) => ({ type: "function", name, description, inputSchema })),
      toolChoice: choice,
    }),
    maxOutputTokens,
    temperature,
    reasoning: version === "v4" ? reasoningEffort : undefined,
    providerOptions,
    abortSignal: signal,
  });
}

/** The SDK gives its providers a batch's results in one message, and Gemini refuses them apart. */
function joinResults(messages: readonly Message[]): Message[] {
  const joined: Message[] = [];
  for (const { role, content } of messages) {
    const last = joined.at(-1);
    if (role === "tool" && last?.role === role) last.content.push(...content);
    else joined.push({ role, content: [...content] });
  }
  return joined;
}

function promptMessages(message: Message, version: Specification): JsonObject[] {
  const { role } = message;
  if (role === "system") return [{ role, content: textOf(message) }];
  const content = message.content.flatMap((part) => promptParts(part, version));
  // Many providers print a result's picture as base64 text, but all can see one that the user sends.
  const media = message.content.flatMap((part) => (part.type === "tool_result" ? mediaOf(part) : []));
  const attached = media.flatMap((part) => promptParts(part, version));
  return [
    { role, content },
    { role: "user", content: attached },
  ].filter((each) => each.content.length > 0);
}

function mediaOf({ name, content }: ToolResultPart): ContentPart[] {
  const media = content.filter(isMedia);
  return media.length > 0 ? [{ type: "text", text: `[Attached to the result of ${name}]` }, ...media] : [];
}

function promptParts(part: Part, version: Specification): JsonObject[] {
  const providerOptions = vendorDataOf(part, AI_SDK);
  const metadata = providerOptions && { providerOptions };
  switch (part.type) {
    case "text":
    case "reasoning":
      return [{ type: part.type, text: part.text, ...metadata }];
    case "image":
    case "file":
      return [filePart(part, version)];
    case "tool_call":
    case "invalid_call":
      return [{ type: "tool-call", toolCallId: part.id, toolName: part.name, input: inputOf(part), ...metadata }];
    case "tool_result": {
      const texts = part.content.flatMap((each) => (each.type === "text" ? each.text : []));
      const output = { type: part.isError ? "error-text" : "text", value: texts.join("\n") || "[Attached below]" };
      return [{ type: "tool-result", toolCallId: part.callId, toolName: part.name, output }];
    }
    case "opaque":
      return [];
  }
}

function filePart(part: ImagePart | FilePart, version: Specification): JsonObject {
  const data = version === "v4" ? { type: "data", data: part.data } : part.data;
  return { type: "file", mediaType: part.mediaType, data, filename: part.type === "file" ? part.name : undefined };
}
