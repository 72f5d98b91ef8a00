import { createAgent, defineTool, memoryStore } from "@keelson/core";
import { resolveModel } from "@keelson/providers";
import { startChatServer } from "@keelson/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { compaction } from "../index.js";
import { CODE, ENGLISH, fill, KOREAN } from "../samples.fixture.js";

const REQUEST = "Read every file. 절대 파일을 지우지 마세요.";

async function runReads({
  reads,
  callsPerStep = 1,
  text = fill(CODE, 18_000),
  summary = "## Goal\nRead.",
  usage,
  agent,
  ...options
}) {
  let [done, summaries] = [0, 0];
  const server = await startChatServer(({ tools }) => {
    if (!tools) return { text: summary, usage: ++summaries && usage };
    if (done >= reads) return "Done.";
    const calls = Array.from({ length: callsPerStep }, () => ({ name: "read", input: { path: `f${done++}.ts` } }));
    return { calls, usage };
  }, options);
  onTestFinished(server.close);
  const read = defineTool({
    name: "read",
    description: "Read.",
    input: z.object({ path: z.string() }),
    execute: () => text,
  });
  const model = resolveModel("vllm/scripted", { baseUrl: server.baseUrl });
  const settings = { model, instructions: "Be careful.", tools: [read], extensions: [compaction()], ...agent };
  const reader = createAgent(settings);
  const result = await reader.run(REQUEST).result;
  await reader.dispose();
  return { ...result, server, summaries };
}

const none = { inputTokens: 0, outputTokens: 0 };
const servers = {
  "a plain server": {},
  "a server that hides its window": { hideWindow: true },
  "empty summaries": { summary: "" },
  "a hidden window and no usage": { hideWindow: true, usage: none, text: fill(ENGLISH, 18_000) },
  "a usage that never changes": { usage: { inputTokens: 900, outputTokens: 1 } },
  "Korean at four characters a token": {
    text: fill(KOREAN, 24_000),
    countTokens: (text) => Math.ceil(text.length / 4),
  },
  "an output limit as large as the window": { agent: { maxOutputTokens: 32_000 } },
  "instructions of half a small window": { agent: { instructions: fill(ENGLISH, 12_000) } },
};

for (const [reads, contextWindow] of [
  [14, 32_768],
  [100, 8192],
]) {
  test.each(Object.keys(servers))(`${reads} large reads finish in ${contextWindow} tokens with %s`, async (name) => {
    const { outcome, reason, text, server, summaries } = await runReads({ reads, contextWindow, ...servers[name] });
    expect({ outcome, reason, text }).toEqual({ outcome: "done", text: "Done." });
    expect(summaries).toBeLessThanOrEqual(reads / 4);
    expect(server.refusals.length).toBeLessThanOrEqual(2);
    for (const { tools, messages } of server.requests) {
      if (tools) expect(messages.some(({ content }) => JSON.stringify(content)?.includes(REQUEST))).toBe(true);
    }
  });
}

test("a window is found even if the server's refusal names no numbers", async () => {
  const rules = [(request) => (JSON.stringify(request).length > 24_000 ? "The prompt is too long." : undefined)];
  const { outcome, server } = await runReads({ reads: 30, rules });
  expect(outcome).toBe("done");
  expect(server.refusals.length).toBeLessThanOrEqual(3);
});

test("the last retry fits where the refusals name no numbers and the window is far below the request", async () => {
  const rules = [(request) => (JSON.stringify(request).length > 24_000 ? "The prompt is too long." : undefined)];
  const { outcome } = await runReads({ reads: 6, callsPerStep: 3, text: fill(CODE, 90_000), rules });
  expect(outcome).toBe("done");
});

test("a refusal with no numbers that the output limit caused leaves room to work", async () => {
  const isTooLong = (request) => JSON.stringify(request).length / 4 + request.max_tokens > 32_768;
  const rules = [(request) => (isTooLong(request) ? "The prompt is too long." : undefined)];
  const text = fill(ENGLISH, 9000);
  const { outcome, server } = await runReads({ reads: 3, text, rules, agent: { maxOutputTokens: 40_000 } });
  expect(outcome).toBe("done");
  expect(server.requests.at(-1).messages.at(-1).content).toBe(text);
});

test("a window that a refusal stated still holds after a restart", async () => {
  const agent = { store: memoryStore(), conversationId: "c" };
  const hidden = { reads: 4, contextWindow: 8192, hideWindow: true, agent };
  expect((await runReads(hidden)).server.refusals).toHaveLength(1);
  expect((await runReads(hidden)).server.refusals).toHaveLength(0);
});

test("a usage figure that turns out never to change does not shrink the window", async () => {
  const largest = async (usage) => {
    const { server } = await runReads({ reads: 8, contextWindow: 32_768, usage });
    return Math.max(...server.requests.map((request) => JSON.stringify(request).length));
  };
  expect(await largest({ inputTokens: 1500, outputTokens: 1 })).toBeGreaterThan((await largest(none)) * 0.8);
});

test("instructions that cannot fit fail with the numbers", async () => {
  const agent = { instructions: fill(ENGLISH, 30_000) };
  const { outcome, reason, error } = await runReads({ reads: 1, contextWindow: 8192, hideWindow: true, agent });
  expect([outcome, error.kind]).toEqual(["failed", "context_overflow"]);
  expect(reason).toMatch(/window is 8192 tokens.*\d+ for the instructions and tools/);
});

test.each([
  "at least 8193 input tokens, for a total of at least 8193 tokens",
  "900000 characters (more than 800000 characters, which is the upper bound for 8192 input tokens)",
])("a refusal that says the prompt contains %s is not taken for a count", async (size) => {
  const refusal = `This model's maximum context length is 8192 tokens. However, your prompt contains ${size}.`;
  const rules = [(request) => (JSON.stringify(request).length / 3 > 8192 ? refusal : undefined)];
  const { outcome, server } = await runReads({ reads: 12, callsPerStep: 4, rules });
  expect(outcome).toBe("done");
  expect(server.refusals).toHaveLength(1);
});
