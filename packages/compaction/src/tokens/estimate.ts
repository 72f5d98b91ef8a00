import type { Message, Part, ToolDefinition } from "@keelson/core";
import { textTokens } from "./text.js";

/** What a chat template wraps around a message, and around a call or a result. */
const MESSAGE_FRAME = 5;
const CALL_FRAME = 14;
/** Vendors scale a picture down until it costs about this much. */
const IMAGE_TOKENS = 1600;
const BYTES_PER_TOKEN = { text: 3, document: 40 };

/** Messages, parts and tools are immutable, so each is measured once. */
export function once<Key extends object>(measure: (key: Key) => number): (key: Key) => number {
  const known = new WeakMap<Key, number>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = measure(key);
      known.set(key, value);
    }
    return value;
  };
}

export function sum<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += measure(item);
  return total;
}

export const partTokens: (part: Part) => number = once((part) => {
  switch (part.type) {
    case "text":
    case "reasoning":
      return textTokens(part.text);
    case "tool_call":
      return CALL_FRAME + textTokens(part.name + JSON.stringify(part.input));
    case "invalid_call":
      return CALL_FRAME + textTokens(part.name + part.rawInput);
    case "tool_result":
      return CALL_FRAME + sum(part.content, partTokens);
    case "image":
      return IMAGE_TOKENS;
    case "file": {
      const bytes = part.data.length * 0.75;
      if (part.mediaType.startsWith("text/")) return Math.ceil(bytes / BYTES_PER_TOKEN.text);
      return Math.max(IMAGE_TOKENS, Math.ceil(bytes / BYTES_PER_TOKEN.document));
    }
    case "opaque":
      return Math.ceil((JSON.stringify(part.value)?.length ?? 0) / 4);
  }
});

export const messageTokens: (message: Message) => number = once(
  ({ content }) => MESSAGE_FRAME + sum(content, partTokens),
);

export const itemTokens = (items: readonly { message: Message }[]): number =>
  sum(items, ({ message }) => messageTokens(message));

export const toolTokens: (tool: ToolDefinition) => number = once(
  ({ name, description, inputSchema }) =>
    CALL_FRAME + textTokens(`${name} ${description}${JSON.stringify(inputSchema)}`),
);

/** Estimates the tokens of a text, or of a request's messages and tools, without a tokenizer. It leans high. */
export function estimateTokens(input: string | readonly Message[], tools: readonly ToolDefinition[] = []): number {
  return (typeof input === "string" ? textTokens(input) : sum(input, messageTokens)) + sum(tools, toolTokens);
}
