import { defineTool, errorMessage, type Message, type ToolDefinition, type ToolResult } from "@keelson/core";
import { ASSUMED_WINDOW } from "../budgets.js";
import { pageTokens, RECALL, recallFrom } from "../recall.js";

/** The `recall` tool, for a loop of your own to offer. Answer its calls with {@link recall}. */
export const recallDefinition: ToolDefinition = defineTool({ ...RECALL, execute: () => "" });

/** Answers a call to `recall` from the whole history. Wrong arguments give an error result that says what to do. */
export function recall(
  history: readonly Message[],
  input: unknown,
  { contextWindow = ASSUMED_WINDOW }: { contextWindow?: number } = {},
): ToolResult {
  const failure = (text: string): ToolResult => ({ content: [{ type: "text", text }], isError: true });
  const { data } = RECALL.input.safeParse(input);
  if (!data) return failure("Give id and offset as numbers, and query as text.");
  try {
    return {
      content: recallFrom({ length: history.length, at: (id) => history[id] }, data, pageTokens(contextWindow)),
    };
  } catch (error) {
    return failure(errorMessage(error));
  }
}
