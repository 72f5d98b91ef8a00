import { startChatServer } from "@keelson/testkit";
import { generateText, Output, stepCountIs, streamText, tool } from "ai";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { resolveModel } from "../../resolve.js";
import { toAiSdk } from "./model.js";

async function served(script) {
  const server = await startChatServer(script);
  onTestFinished(server.close);
  return { server, model: toAiSdk(resolveModel("vllm/scripted", { baseUrl: server.baseUrl })) };
}

/** A model that plays these events, and keeps its requests. */
function playing(...replies) {
  const requests = [];
  async function* stream(request) {
    requests.push(request);
    yield* replies.shift() ?? [{ type: "text_delta", text: "Done." }];
  }
  return { requests, model: toAiSdk({ id: "test/played", info: {}, stream }) };
}

function loop(ran = []) {
  const execute = ({ key }) => ({ found: ran.push(key) });
  const lookup = tool({ description: "Look up.", inputSchema: z.object({ key: z.string().optional() }), execute });
  return { prompt: "Look.", tools: { lookup }, stopWhen: stepCountIs(5) };
}

const BOTH = [
  ["streamText", streamText],
  ["generateText", generateText],
];

test.each(BOTH)("%s runs a tool loop on repaired replies", async (_, run) => {
  const { server, model } = await served([
    { status: 503, headers: { "retry-after": "0" } },
    "<think>Let me look.</think><tool_call>{'name': 'lookup', 'arguments': {'key': '가'}}</tool_call>",
    '<tool_call>{"name": "lookup", "arguments": {"key": "b"}}</tool_call>',
    "Found both.",
  ]);
  const ran = [];
  const result = await run({ model, system: "Be brief.", ...loop(ran) });
  expect([await result.text, ran, server.refusals]).toEqual(["Found both.", ["가", "b"], []]);
  const steps = await result.steps;
  expect(steps[0]).toMatchObject({ text: "", reasoningText: "Let me look.", finishReason: "tool-calls" });
  expect(steps[0].toolCalls[0].toolCallId).not.toBe(steps[1].toolCalls[0].toolCallId);
  expect((await result.totalUsage).inputTokens).toBeGreaterThan(0);
  expect(server.requests.at(-1).messages.at(-1)).toMatchObject({ role: "tool", content: '{"found":2}' });
});

test.each(BOTH)("%s gives a vendor its signatures and opaque parts back", async (_, run) => {
  const vendor = { provider: "v", data: { signature: "s" } };
  const opaque = { type: "opaque", provider: "v", value: { redacted: "r" } };
  const call = { type: "tool_call", id: "c", name: "lookup", input: { key: "k" }, vendor };
  const { model, requests } = playing([
    { type: "reasoning_delta", text: "Hm." },
    { type: "part_end", vendor },
    ...[opaque, call].map((part) => ({ type: "part", part })),
  ]);
  await (await run({ model, ...loop() })).text;
  expect(requests[1].messages[1].content).toEqual([{ type: "reasoning", text: "Hm.", vendor }, opaque, call]);
});

test.each(BOTH)("%s runs neither a call that was cut off nor one of a void reply", async (_, run) => {
  const { model } = playing([
    { type: "part", part: { type: "tool_call", id: "a", name: "lookup", input: { key: "void" } } },
    { type: "reset", reason: "another model takes over" },
    { type: "part", part: { type: "invalid_call", id: "b", name: "lookup", rawInput: "", reason: "truncated" } },
  ]);
  const ran = [];
  expect([await (await run({ model, ...loop(ran) })).text, ran]).toEqual(["Done.", []]);
});

test.each(BOTH)("%s gets an object out of a code fence", async (_, run) => {
  const { server, model } = await served(['Here:\n```json\n{"city": "부산"}\n```']);
  const result = await run({
    model,
    prompt: "Where?",
    output: Output.object({ schema: z.object({ city: z.string() }) }),
  });
  expect(await result.output).toEqual({ city: "부산" });
  expect(server.requests[0].messages[0].content).toContain('"city"');
});

test.each([
  [[{ status: 401 }], "auth", ""],
  [[{ partial: "Well then", fault: "drop" }, "A second try."], "network", "Well then"],
])("a failure reaches onError with its kind, and no text comes twice: %#", async (script, kind, shown) => {
  const errors = [];
  const result = streamText({
    model: (await served(script)).model,
    prompt: "Hi",
    onError: (e) => errors.push(e.error),
  });
  let text = "";
  for await (const delta of result.textStream) text += delta;
  expect([text, errors.map((error) => error.kind)]).toEqual([shown, [kind]]);
});

test("text streams before the reply ends, and a cancel is the SDK's own abort", async () => {
  const { model } = await served([{ partial: "Well then", fault: "stall" }]);
  const cancel = new AbortController();
  const types = [];
  for await (const { type } of streamText({ model, prompt: "Hi", abortSignal: cancel.signal }).fullStream) {
    if (type === "text-delta") cancel.abort();
    types.push(type);
  }
  expect(types.at(-1)).toBe("abort");
});

test("settings and pictures pass, and a setting that cannot is a warning", async () => {
  const { model, requests } = playing();
  const { warnings } = await model.doGenerate({
    prompt: [{ role: "user", content: [{ type: "file", mediaType: "image/png", data: new Uint8Array(3) }] }],
    toolChoice: { type: "tool", toolName: "lookup" },
    providerOptions: { keelson: { reasoningEffort: "low" } },
    temperature: 0,
    topK: 3,
  });
  expect(warnings).toMatchObject([{ feature: "topK" }]);
  expect(requests[0]).toMatchObject({
    messages: [{ content: [{ type: "image", data: "AAAA" }] }],
    toolChoice: { name: "lookup" },
    reasoningEffort: "low",
    temperature: 0,
  });
});
