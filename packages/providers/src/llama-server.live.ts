import { generate, isToolCall, textMessage, textOf } from "@keelson/core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type LiveServer, startLlamaServer } from "../../../tooling/live/llama-server.js";
import { probeEndpoint, resolveModel } from "./index.js";

const WINDOW = 2048;
const tools = [
  {
    name: "file_read",
    description: "Read a file.",
    inputSchema: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
  },
];
const SHORT = { temperature: 0, maxOutputTokens: 400, maxRetries: 0 };

let server: LiveServer;
beforeAll(async () => {
  server = await startLlamaServer({ contextWindow: WINDOW });
});
afterAll(() => server?.close());

describe.each([
  ["chat completions", "llamacpp"],
  ["chat completions through OpenAI's SDK", "openai"],
  ["Responses", "openai", { api: "responses" }],
  ["Anthropic's Messages", "anthropic"],
])("%s", (_, prefix, profile) => {
  const model = () => resolveModel(`${prefix}/${server.model}`, { baseUrl: server.baseUrl, profile });

  it("goes through a call and back, with usage", async () => {
    const messages = [textMessage("user", "Read the file notes.txt.")];
    const first = await generate(model(), { ...SHORT, messages, tools, toolChoice: "required" });
    const calls = first.message.content.filter(isToolCall);
    expect(calls[0]).toMatchObject({ name: "file_read", input: { path: expect.any(String) } });

    const results = calls.map(({ id, name }) => ({
      role: "tool",
      content: [{ type: "tool_result", callId: id, name, content: [{ type: "text", text: "High tide is at noon." }] }],
    }));
    const second = await generate(model(), { ...SHORT, messages: [...messages, first.message, ...results], tools });
    expect(textOf(second.message) || second.message.content.filter(isToolCall)).not.toHaveLength(0);
    expect(second.usage.inputTokens).toBeGreaterThan(first.usage.inputTokens);
    expect(second.usage.cachedTokens).toBeGreaterThan(0);
  });

  it("reads the real limit from an overflow", async () => {
    const own = model();
    await own.discover();
    const { contextWindow } = own.info;
    const messages = [textMessage("user", "tide ".repeat(contextWindow + 100))];
    await expect(generate(own, { ...SHORT, messages })).rejects.toMatchObject({
      kind: "context_overflow",
      contextWindow,
    });
  });
});

it("passes the probe", async () => {
  expect(await probeEndpoint(`llamacpp/${server.model}`, { baseUrl: server.baseUrl })).toMatchObject({
    ok: true,
    checks: { length: 5 },
  });
});
