import { z } from "zod";
import { inPieces } from "../script.js";
import { anyObject, checking } from "./check.js";
import type { Protocol } from "./protocol.js";

const request = z.lazy(() => {
  const message = z.strictObject({
    role: z.enum(["system", "user", "assistant", "tool"]),
    content: z.string(),
    thinking: z.string().optional(),
    images: z.array(z.base64()).optional(),
    tool_calls: z
      .array(z.looseObject({ function: z.looseObject({ name: z.string(), arguments: anyObject }) }))
      .optional(),
    tool_name: z.string().optional(),
    tool_call_id: z.string().optional(),
  });
  // The real server would take a request without num_ctx, and silently drop most of a long prompt.
  return z.looseObject({
    model: z.string(),
    messages: z.array(message).min(1),
    options: z.looseObject({ num_ctx: z.int().positive() }),
  });
});

const SHOWN = { model_info: { "scripted.context_length": 16_384 }, capabilities: ["completion", "tools", "vision"] };

/** Ollama's own API, for a model with a window of 16,384 tokens. It sends a call whole or not at all. */
export const ollama: Protocol = {
  generates: (path) => path === "/api/chat",
  other: (path) => path === "/api/show" && SHOWN,
  refusal: checking(request),
  respond({ text, reasoning, calls, truncated, usage }) {
    const messages = [
      ...inPieces(reasoning).map((thinking) => ({ thinking })),
      ...inPieces(text).map((content) => ({ content })),
      ...calls
        .filter(({ input, json }) => json === JSON.stringify(input))
        .map(({ name, input }) => ({ tool_calls: [{ function: { name, arguments: input } }] })),
    ];
    const counts = {
      prompt_eval_count: usage.inputTokens,
      prompt_eval_cached_count: usage.cachedTokens,
      eval_count: usage.outputTokens,
    };
    return [
      ...messages.map((message) => ({ message: { role: "assistant", content: "", ...message }, done: false })),
      {
        message: { role: "assistant", content: "" },
        done: true,
        done_reason: truncated ? "length" : "stop",
        ...counts,
      },
    ].map((line) => `${JSON.stringify(line)}\n`);
  },
};
