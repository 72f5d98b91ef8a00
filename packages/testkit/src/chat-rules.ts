// What strict chat-completions servers refuse.
import { z } from "zod";

const content = z.union([z.string(), z.array(z.looseObject({ type: z.string(), text: z.string().optional() }))]);

const toolCall = z.object({
  id: z.string().min(1),
  type: z.literal("function"),
  function: z.object({ name: z.string().min(1), arguments: z.string().refine(isJsonObject, "must be a JSON object") }),
});

const message = z.looseObject({
  role: z.enum(["system", "developer", "user", "assistant", "tool"]),
  content: content.nullish(),
  tool_calls: z.array(toolCall).min(1).optional(),
  tool_call_id: z.string().optional(),
});

const tool = z.object({
  type: z.literal("function"),
  function: z.looseObject({ name: z.string(), parameters: z.looseObject({ type: z.literal("object") }) }),
});

export const chatRequestSchema = z.looseObject({
  model: z.string(),
  messages: z.array(message).min(1),
  tools: z.array(tool).min(1).optional(),
  stream: z.boolean().optional(),
  max_tokens: z.number().int().positive().optional(),
  max_completion_tokens: z.number().int().positive().optional(),
});

/** The body of a chat-completions request. */
export type ChatRequest = z.infer<typeof chatRequestSchema>;

/** Returns why a server would refuse the request, or nothing. */
export type ChatRule = (request: ChatRequest) => string | undefined;

const pairsAreWhole: ChatRule = ({ messages }) => {
  const used = new Set<string>();
  const open = new Set<string>();
  for (const { role, tool_calls: calls = [], tool_call_id: answered = "" } of messages) {
    if (role === "tool" && !open.delete(answered)) return `The tool message for "${answered}" follows no such call.`;
    if (role !== "tool" && open.size > 0) break;
    for (const { id } of calls) {
      if (used.has(id)) return `The call id "${id}" is used twice.`;
      used.add(id);
      open.add(id);
    }
  }
  return open.size > 0 ? `These calls have no tool message: ${[...open].join(", ")}.` : undefined;
};

const systemComesFirst: ChatRule = ({ messages }) =>
  messages.findLastIndex(({ role }) => role === "system") > 0 ? "System message must be at the beginning." : undefined;

const userSpeaks: ChatRule = ({ messages }) =>
  messages.some(({ role }) => role === "user") ? undefined : "No user query found in messages.";

const nothingIsEmpty: ChatRule = ({ messages }) => {
  const index = messages.findIndex(
    ({ role, content, tool_calls }) => role !== "tool" && !tool_calls && !content?.length,
  );
  return index < 0 ? undefined : `Message ${index} has no content.`;
};

const choiceNeedsTools: ChatRule = ({ tool_choice, tools }) =>
  tool_choice && !tools ? "'tool_choice' is only allowed when 'tools' are specified." : undefined;

export const strictRules = [pairsAreWhole, systemComesFirst, userSpeaks, nothingIsEmpty, choiceNeedsTools];

function isJsonObject(text: string): boolean {
  try {
    return z.looseObject({}).safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
}
