import { expect, it } from "vitest";
import { resolveModel } from "../index.js";
import { answering, hear, sse } from "../wire.fixture.js";

const failureOf = async (body, status) =>
  hear(resolveModel("vllm/m", { baseUrl: await answering(body, status) })).catch((error) => error);
const said = (message) => JSON.stringify({ error: { message } });

it.each([
  ["max_tokens must be at least 1, got -7584."],
  ["Cannot truncate prompt with n_keep (9000) >= n_ctx (8192)", 8192, 9000],
  ["Keeping 9000 tokens overflows a model loaded with context length of only 8192", 8192, 9000],
  ["The input token count is 9,000 but the model only supports up to 8,192.", 8192, 9000],
  ["Error code: 400 - your 9000 tokens do not fit in the 8192 that qwen-2507 has", 8192, 9000],
  ["invalid params, context window exceeds limit (2013)"],
  ["total message size 5000000 exceeds limit 2097152"],
  ["litellm.ContextWindowExceededError"],
  ["입력 토큰 수가 최대 길이를 초과했습니다."],
])("takes %j for an overflow, and reads its sizes", async (message, contextWindow, inputTokens) => {
  const error = await failureOf(said(message), 400);
  expect([error.kind, error.contextWindow, error.inputTokens]).toEqual([
    "context_overflow",
    contextWindow,
    inputTokens,
  ]);
});

it.each([
  ["ThrottlingException: Too many tokens, please wait.", 400, "rate_limit"],
  ["max_tokens must be at most 8192 tokens", 400, "invalid_request"],
  ["tools[0].function.description is too long", 400, "invalid_request"],
  ["Model is currently loading", 400, "server"],
  ["context deadline exceeded", 500, "server"],
  ["No cache for max context length 8192: CUDA out of memory", 500, "server"],
  ["Failed to parse input at pos 3: the prompt is too long for this template", 500, "server"],
  ["Incorrect API key provided: ab***cd.", 400, "auth"],
  ["tool_use_failed: Failed to call a function.", 400, "server"],
  ["Unknown field: stream_options", 500, "invalid_request"],
  ["Invalid tool_choice: required", 500, "invalid_request"],
  ["No user query found in messages.", 500, "invalid_request"],
])("takes %j with %i for %s", async (message, status, kind) => {
  expect((await failureOf(said(message), status)).kind).toBe(kind);
});

const HALF = sse({ choices: [{ delta: { content: "Half" } }] });

it.each([
  [JSON.stringify({ code: 401, msg: "Expired." }), "auth"],
  [JSON.stringify({ detail: "The prompt is too long." }), "context_overflow"],
  [
    JSON.stringify({ base_resp: { status_code: 2013, status_msg: "context window exceeds limit" } }),
    "context_overflow",
  ],
  [sse({ error: { message: "It failed.", metadata: { raw: said("prompt is too long") } } }), "context_overflow"],
  [`${HALF}data: Error: the engine died\n\ndata: [DONE]\n\n`, "server"],
  [`${HALF}${sse({ code: 500, message: "The engine died." })}data: [DONE]\n\n`, "server"],
])("finds the error in the 200 reply %j", async (body, kind) => {
  expect((await failureOf(body)).kind).toBe(kind);
});
