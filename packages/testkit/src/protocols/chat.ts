import { chatRequestSchema, strictRules } from "../chat-rules.js";
import { inPieces } from "../script.js";
import { checking } from "./check.js";
import { event, type Protocol, type WireReply } from "./protocol.js";

/** OpenAI's chat completions, as vLLM and llama.cpp also speak it. */
export const chat: Protocol = {
  generates: (path) => path === "/v1/chat/completions",
  refusal: checking(chatRequestSchema, strictRules),
  respond: (reply, body) =>
    (body as { stream?: boolean }).stream ? [...chatEvents(reply), "data: [DONE]\n\n"] : whole(reply),
};

const finishOf = ({ truncated, calls }: WireReply): string => {
  if (truncated) return "length";
  return calls.length > 0 ? "tool_calls" : "stop";
};

const usageOf = ({ usage: { inputTokens, outputTokens, cachedTokens } }: WireReply): object => ({
  prompt_tokens: inputTokens,
  completion_tokens: outputTokens,
  total_tokens: inputTokens + outputTokens,
  ...(cachedTokens !== undefined && { prompt_tokens_details: { cached_tokens: cachedTokens } }),
});

function whole(reply: WireReply): Record<string, unknown> {
  const calls = reply.calls.map(({ id, name, json }) => ({
    id,
    type: "function",
    function: { name, arguments: json },
  }));
  const message = {
    role: "assistant",
    content: reply.text || null,
    reasoning_content: reply.reasoning || undefined,
    tool_calls: calls.length > 0 ? calls : undefined,
  };
  return {
    id: "scripted",
    object: "chat.completion",
    choices: [{ index: 0, message, finish_reason: finishOf(reply) }],
    usage: usageOf(reply),
  };
}

export function chatEvents(reply: WireReply): string[] {
  const chunk = (fields: object): string =>
    event({ id: "scripted", object: "chat.completion.chunk", model: "scripted", ...fields });
  const deltas = [
    { role: "assistant" },
    ...inPieces(reply.reasoning).map((reasoning_content) => ({ reasoning_content })),
    ...inPieces(reply.text).map((content) => ({ content })),
    ...reply.calls.flatMap(({ id, name, json }, index) => [
      { tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] },
      ...inPieces(json).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ];
  return [
    ...deltas.map((delta) => chunk({ choices: [{ index: 0, delta, finish_reason: null }] })),
    chunk({ choices: [{ index: 0, delta: {}, finish_reason: finishOf(reply) }] }),
    chunk({ choices: [], usage: usageOf(reply) }),
  ];
}
