import type { CallPart, Message, Part, Role, ToolCallPart, ToolResultPart } from "./message.js";

/** Is this a call that can run? */
export const isToolCall = (part: Part): part is ToolCallPart => part.type === "tool_call";

/** Is this a call of either kind, whole or invalid? Both need a result. */
export const isCall = (part: Part): part is CallPart => part.type === "tool_call" || part.type === "invalid_call";

/** Is this the answer to a call? */
export const isToolResult = (part: Part): part is ToolResultPart => part.type === "tool_result";

/** The text parts of a message or a result, one to a line, without reasoning. */
export function textOf({ content }: { content: readonly Part[] }): string {
  return content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
}

/** A message that holds one text. */
export function textMessage(role: Exclude<Role, "tool">, text: string): Message {
  return { role, content: [{ type: "text", text }] };
}

/** Strict servers refuse blank text. A blank part that carries a vendor's signature must still go back. */
export function isBlank(part: Part): boolean {
  return (part.type === "text" || part.type === "reasoning") && !part.vendor && !/\S/.test(part.text);
}

/** May a message of this role hold this part? */
export function belongsIn(role: Role, part: Part): boolean {
  if (role === "tool" || isToolResult(part)) return role === "tool" && isToolResult(part);
  return role === "assistant" || !(isCall(part) || part.type === "reasoning");
}
