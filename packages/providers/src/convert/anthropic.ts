import type { ContentPart, Message, Part } from "@keelson/core";
import { isObject, type JsonObject, objectIn, stringIn } from "../json.js";
import {
  callFrom,
  checkRoles,
  extrasOf,
  inputOf,
  joinTurns,
  linkCalls,
  opaque,
  splitResults,
  vendorDataOf,
  withRole,
} from "./parts.js";

export const ANTHROPIC = "anthropic";

/** A conversation as Anthropic's Messages API takes it. */
export interface AnthropicHistory {
  system?: Record<string, unknown>[];
  messages: { role: "user" | "assistant"; content: Record<string, unknown>[] }[];
}

/** Keelson's messages as Anthropic's. Reasoning that Anthropic did not sign, and others' opaque parts, are left out. */
export function toAnthropic(messages: readonly Message[]): AnthropicHistory {
  checkRoles(messages);
  const system = messages.filter(({ role }) => role === "system").flatMap(({ content }) => content.flatMap(blockOf));
  const turns = messages
    .filter(({ role }) => role !== "system")
    .map(({ role, content }) => ({
      role: role === "assistant" ? role : ("user" as const),
      content: content.flatMap(blockOf),
    }))
    .filter(({ content }) => content.length > 0);
  return { ...(system.length > 0 && { system }), messages: joinTurns(turns, "content", (a, b) => a.role === b.role) };
}

function blockOf(part: Part): JsonObject[] {
  const data = vendorDataOf(part, ANTHROPIC);
  switch (part.type) {
    case "text":
      return [{ type: "text", text: part.text, ...data }];
    case "reasoning":
      if (!data) return [];
      return [data.type === "redacted_thinking" ? data : { type: "thinking", thinking: part.text, ...data }];
    case "image":
    case "file": {
      const source = { type: "base64", media_type: part.mediaType, data: part.data };
      return [
        part.type === "image"
          ? { type: "image", source, ...data }
          : { type: "document", source, ...(part.name && { title: part.name }), ...data },
      ];
    }
    case "tool_call":
    case "invalid_call":
      return [{ type: "tool_use", id: part.id, name: part.name, input: inputOf(part), ...data }];
    case "tool_result":
      return [
        {
          type: "tool_result",
          tool_use_id: part.callId,
          content: part.content.flatMap(blockOf),
          ...(part.isError && { is_error: true }),
        },
      ];
    case "opaque":
      return part.provider === ANTHROPIC && isObject(part.value) ? [part.value] : [];
  }
}

/** Anthropic's messages as Keelson's. What has no counterpart becomes `opaque`, and a missing role is an error. */
export function fromAnthropic({ system, messages }: { system?: unknown; messages: readonly unknown[] }): Message[] {
  const turns = messages.flatMap((given, index): Message[] => {
    const { role, content } = withRole(given, index, ["user", "assistant", "system"]);
    const parts = blocksIn(content).map(readBlock);
    return role === "user" ? splitResults(parts) : [{ role: role === "system" ? role : "assistant", content: parts }];
  });
  const instructions = blocksIn(system).map(readContent);
  return linkCalls(instructions.length > 0 ? [{ role: "system", content: instructions }, ...turns] : turns);
}

function blocksIn(content: unknown): unknown[] {
  if (typeof content === "string") return content ? [{ type: "text", text: content }] : [];
  return content ? [content].flat() : [];
}

export function readBlock(block: unknown): Part {
  const { type, ...fields } = objectIn(block);
  if (type === "thinking") {
    const { thinking, ...data } = fields;
    return { type: "reasoning", text: String(thinking ?? ""), vendor: { provider: ANTHROPIC, data } };
  }
  if (type === "redacted_thinking")
    return { type: "reasoning", text: "", vendor: { provider: ANTHROPIC, data: { type, ...fields } } };
  if (type === "tool_use") {
    const { id, name, input, ...data } = fields;
    return callFrom(stringIn(id) ?? "", stringIn(name) ?? "", input, extrasOf(ANTHROPIC, data).vendor);
  }
  if (type !== "tool_result") return readContent(block);
  const content = blocksIn(fields.content).map(readContent);
  return {
    type,
    callId: stringIn(fields.tool_use_id) ?? "",
    name: "",
    content,
    ...(fields.is_error === true && { isError: true }),
  };
}

function readContent(block: unknown): ContentPart {
  const { type, text, source, title, ...rest } = objectIn(block);
  if (type === "text" && typeof text === "string") return { type, text, ...extrasOf(ANTHROPIC, rest) };
  const { type: encoding, media_type: mediaType, data } = objectIn(source);
  if (encoding !== "base64" || typeof mediaType !== "string" || typeof data !== "string")
    return opaque(ANTHROPIC, block);
  const media = { mediaType, data, ...extrasOf(ANTHROPIC, rest) };
  if (type === "image") return { type, ...media };
  return type === "document"
    ? { type: "file", ...media, ...(typeof title === "string" && { name: title }) }
    : opaque(ANTHROPIC, block);
}
