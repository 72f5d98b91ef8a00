import { createAgent, defineTool } from "@keelson/core";
import { resolveModel } from "@keelson/providers";
import { startChatServer } from "@keelson/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { compaction } from "../index.js";
import { CODE, ENGLISH, fill, KOREAN } from "../samples.fixture.js";

const REQUEST = "Read every file. 절대 파일을 지우지 마세요.";

async function runReads({ reads, text = fill(CODE, 18_000), summary = "## Goal\nRead.", usage, agent, ...options }) {
  let [done, summaries] = [0, 0];
  const server = await startChatServer(({ tools }) => {
    if (!tools) return { text: summary, usage: ++summaries && usage };
    return done < reads ? { calls: [{ name: "read", input: { path: `f${done++}.ts` } }], usage } : "Done.";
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
  return { ...(await createAgent(settings).run(REQUEST).result), server, summaries };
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

test("instructions that cannot fit fail with the numbers", async () => {
  const agent = { instructions: fill(ENGLISH, 30_000) };
  const { outcome, reason, error } = await runReads({ reads: 1, contextWindow: 8192, hideWindow: true, agent });
  expect([outcome, error.kind]).toEqual(["failed", "context_overflow"]);
  expect(reason).toMatch(/window is 8192 tokens.*\d+ for the instructions and tools/);
});
