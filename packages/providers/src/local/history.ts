import { type Message, type ModelRequest, type Part, type ToolDefinition, textOf } from "@keelson/core";
import type { ChatHistoryItem } from "node-llama-cpp";

export const CALL_START = "<tool_call>";
const CALL_END = "</tool_call>";

/** The tags and the layout are those that Qwen and Hermes models were trained on, and other models can copy them. */
function describeTools(tools: readonly ToolDefinition[]): string {
  const lines = tools.map(({ name, description, inputSchema: parameters }) =>
    JSON.stringify({ type: "function", function: { name, description, parameters } }),
  );
  return [
    "# Tools\n\nYou can call these functions:",
    `<tools>\n${lines.join("\n")}\n</tools>\n`,
    "To call one, write its name and arguments as JSON between these tags, and wait for the result:",
    `${CALL_START}\n{"name": <function-name>, "arguments": <args-json-object>}\n${CALL_END}`,
  ].join("\n");
}

function partAsText(part: Part): string {
  if (part.type === "text") return part.text;
  if (part.type === "tool_result") return `<tool_response>\n${textOf(part)}\n</tool_response>`;
  if (part.type !== "tool_call" && part.type !== "invalid_call") return "";
  const input = JSON.stringify(part.type === "tool_call" ? part.input : {});
  return `${CALL_START}\n{"name": ${JSON.stringify(part.name)}, "arguments": ${input}}\n${CALL_END}`;
}

const asText = ({ content }: Message): string => content.map(partAsText).filter(Boolean).join("\n");

/** The request as plain turns that any chat template takes: one system text, then strict turns, then an open reply. */
export function historyOf({ messages, tools }: ModelRequest): ChatHistoryItem[] {
  const [first, ...rest] = messages;
  const hasSystem = first?.role === "system";
  const system = [hasSystem && asText(first), tools.length > 0 && describeTools(tools)].filter(Boolean).join("\n\n");

  const turns: { isModel: boolean; texts: string[] }[] = [];
  for (const message of hasSystem ? rest : messages) {
    const isModel = message.role === "assistant";
    if (turns.at(-1)?.isModel !== isModel) turns.push({ isModel, texts: [] });
    turns.at(-1)?.texts.push(asText(message));
  }
  if (!turns.at(-1)?.isModel) turns.push({ isModel: true, texts: [] });

  const items = turns.map(
    ({ isModel, texts }): ChatHistoryItem =>
      isModel ? { type: "model", response: texts } : { type: "user", text: texts.join("\n") },
  );
  return system ? [{ type: "system", text: system }, ...items] : items;
}
