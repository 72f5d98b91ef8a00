import { defineTool, generate, isToolCall, textMessage, textOf } from "@keelson/core";
import { beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { findModel } from "../../../../tooling/live/install.js";
import { resolveModel } from "../resolve.js";

const input = z.object({ city: z.enum(["서울", "부산"]), days: z.int().optional() });
const tools = [defineTool({ name: "weather", description: "The weather in a city.", input, execute: async () => "" })];
const ask = (text) => [textMessage("user", text)];
const call = (id) => ({
  role: "assistant",
  content: [{ type: "tool_call", id, name: "weather", input: { city: "서울" } }],
});
const result = (callId) => ({
  role: "tool",
  content: [{ type: "tool_result", callId, name: "weather", content: [{ type: "text", text: "Sunny" }] }],
});

let model: ReturnType<typeof resolveModel>;
beforeAll(async () => {
  model = resolveModel(`local/${await findModel()}`, { contextWindow: 1024 });
});

test("it answers, and reads a repeated prompt from memory", async () => {
  const request = { messages: ask("What is the capital of France?"), temperature: 0, maxOutputTokens: 300 };
  const [first, second] = await Promise.all([generate(model, request), generate(model, request)]);
  expect(textOf(first.message)).toContain("Paris");
  expect(second.usage.cachedTokens).toBe(second.usage.inputTokens - 1);
});

test("a forced call fits its schema even at a temperature that makes nonsense", async () => {
  for (let turn = 0; turn < 5; turn++) {
    const { message } = await generate(model, { messages: ask("Hi"), tools, toolChoice: "required", temperature: 2 });
    expect(message.content).toMatchObject([{ type: "tool_call", name: "weather" }]);
    expect(input.strict().safeParse(message.content[0].input).success).toBe(true);
  }
});

test("a call that the model opens by itself is held to the grammar", async () => {
  const shown = (id) => [...ask("Weather in 서울?"), call(id), result(id), textMessage("assistant", "Sunny.")];
  const messages = [...shown("a"), ...shown("b"), ...ask("Weather in 서울?")];
  const { message, stopReason } = await generate(model, { messages, tools, temperature: 0, maxOutputTokens: 300 });
  expect(message.content.filter(isToolCall)).toMatchObject([{ input: { city: "서울" } }]);
  expect(stopReason).toBe("tool_calls");
});

test("a call that is cut off never becomes one that could run", async () => {
  const reply = await generate(model, { messages: ask("Hi"), tools, toolChoice: "required", maxOutputTokens: 13 });
  expect(reply.stopReason).toBe("length");
  expect(reply.message.content.filter(isToolCall)).toEqual([]);
});

test("a prompt past the window is an overflow, and a cancel leaves the model usable", async () => {
  const overflow = generate(model, { messages: ask("word ".repeat(2000)) });
  await expect(overflow).rejects.toMatchObject({ kind: "context_overflow", contextWindow: 1024 });
  const cancelled = generate(model, { messages: ask("word ".repeat(900)), signal: AbortSignal.timeout(50) });
  await expect(cancelled).rejects.toMatchObject({ kind: "cancelled" });
  expect((await generate(model, { messages: ask("Hi"), maxOutputTokens: 3 })).usage.outputTokens).toBeGreaterThan(0);
});
