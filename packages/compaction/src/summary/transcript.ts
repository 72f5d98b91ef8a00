import { isCall, isToolResult, textOf, type ViewItem } from "@keelson/core";
import { characterStart, clip } from "../cuts/text.js";
import { textTokens } from "../tokens/text.js";
import { attachmentNames, inputOf } from "./digest.js";
import type { Memory } from "./memory.js";

const PAYLOAD_CHARS = 2000;

/** What a summary must cover, as text. Sent as messages, it would tempt the model to carry on with the task. */
export function transcriptOf({ requests, steps }: Memory, items: readonly ViewItem[]): string {
  const earlier = [...requests.map(({ id, text }) => `#${id} User: ${text}`), ...steps];
  return [...earlier, ...items.flatMap(linesOf)].join("\n");
}

function linesOf({ id, origin, message }: ViewItem): string[] {
  const speaker = origin === "user" ? "User" : message.role === "assistant" ? "Assistant" : "Note";
  const short = (text: string): string => clip(text, PAYLOAD_CHARS, " […] ");
  return message.content.flatMap((part) => {
    if (part.type === "text") return `#${id} ${speaker}: ${part.text}`;
    if (isCall(part)) return `#${id} Call to ${part.name}: ${short(inputOf(part))}`;
    if (isToolResult(part)) return `#${id} ${part.isError ? "Error" : "Result"}: ${short(textOf(part))}`;
    return attachmentNames(part).map((name) => `#${id} ${speaker} attached ${name}`);
  });
}

/** As much of the start of a text as takes `room` estimated tokens, ending with a line where one is near. */
export function leadingChunk(text: string, room: number): string {
  let chunk = text.slice(0, characterStart(text, Math.ceil(room * 6)));
  for (let tokens = textTokens(chunk); tokens > room; tokens = textTokens(chunk)) {
    chunk = chunk.slice(0, characterStart(chunk, Math.floor((chunk.length * room * 0.97) / tokens)));
  }
  const lineEnd = chunk.lastIndexOf("\n") + 1;
  return chunk.length < text.length && lineEnd > chunk.length * 0.8 ? chunk.slice(0, lineEnd) : chunk;
}
