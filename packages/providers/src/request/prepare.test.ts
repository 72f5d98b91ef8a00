import { textMessage } from "@keelson/core";
import { protocols, scriptedModel, startServer } from "@keelson/testkit";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { marksIn, untidyHistory } from "../history.fixture.js";
import { resolveModel, withRepair } from "../index.js";
import { chatServer, hear } from "../wire.fixture.js";

const rule =
  (fault) =>
  ({ messages }) =>
    messages.some((message, at) => fault(message, messages[at - 1])) ? `${fault}` : undefined;
const callsOf = ({ tool_calls = [] }) => tool_calls;
const oneCall = rule((message) => callsOf(message).length > 1);
const nothingBeside = rule((message) => message.tool_calls && message.content);
const nineLetters = rule((message) => callsOf(message).some(({ id }) => !/^[a-zA-Z0-9]{9}$/.test(id)));
const kimiIds = rule((message) => callsOf(message).some(({ id }) => !/^functions\..+:\d+$/.test(id)));
const reasoningField = rule((message) => message.role === "assistant" && !("reasoning_content" in message));
const plainNames = (body) => (JSON.stringify(body).includes('"name":"read note') ? "Bad name." : undefined);
const wholeCharacters = (body) => (JSON.stringify(body).includes("\\ud83d") ? "No low surrogate." : undefined);
const twoRoles = rule(({ role }) => role !== "user" && role !== "assistant");
const noUserAfterTool = rule(({ role }, previous) => role === "user" && previous?.role === "tool");
const takesTurns = ({ messages }) => {
  const speakers = messages.filter(({ role, tool_calls }) => role === "user" || (role === "assistant" && !tool_calls));
  return speakers.some(({ role }, at) => (role === "user") !== (at % 2 === 0)) ? "Roles must alternate." : undefined;
};

it.each([
  ["vllm/Qwen3.5-27B", "chat"],
  ["vllm/meta-llama/LLAMA-3.1-8B", "chat", [oneCall, nothingBeside]],
  ["llamacpp/Mistral-Nemo", "chat", [nineLetters, plainNames, takesTurns, noUserAfterTool, nothingBeside]],
  ["vllm/gemma-3-12b-it", "chat", [twoRoles, takesTurns]],
  ["openai-compatible/deepseek-reasoner", "chat", [reasoningField]],
  ["vllm/Kimi-K2", "chat", [kimiIds]],
  ["vllm/gpt-oss-20b", "chat", [oneCall]],
  ["openai/gpt-5", "responses", [plainNames], { profile: { api: "responses" } }],
  ["anthropic/claude-sonnet-4-5", "anthropic", [plainNames]],
  ["gemini/gemini-3-pro", "gemini", [plainNames]],
  ["ollama/qwen3:8b", "ollama"],
  ["watsonx/deployment/d", "watsonx", [twoRoles], { apiKey: "key", watsonx: { username: "kim" } }],
])(
  "%s accepts any history at the first try, with no text lost",
  async (spec, name, rules = [], options = {}) => {
    const refusal = (body, path) =>
      protocols[name].refusal(body, path) ?? [wholeCharacters, ...rules].map((each) => each(body)).find(Boolean);
    const server = await startServer({ ...protocols[name], refusal }, () => "Fine.");
    onTestFinished(server.close);
    const model = resolveModel(spec, { baseUrl: server.baseUrl, ...options });
    const holds = fc.asyncProperty(untidyHistory, async (messages) => {
      await hear(model, { messages, reasoningEffort: "low" });
      expect(server.refusals.splice(0)).toEqual([]);
      expect(marksIn(server.requests.at(-1))).toEqual(marksIn(messages));
    });
    await fc.assert(holds, { seed: 13, numRuns: 80 });
  },
  60_000,
);

const step = (n) => [
  { role: "assistant", content: [{ type: "tool_call", id: `c${n}`, name: "read_note", input: { path: `p${n}` } }] },
  {
    role: "tool",
    content: [{ type: "tool_result", callId: `c${n}`, name: "read_note", content: [{ type: "text", text: `r${n}` }] }],
  },
];

/** The messages that were sent at each step of a growing conversation. */
async function grow(spec, steps, options) {
  const server = await chatServer(() => "Fine.");
  const model = resolveModel(spec, { baseUrl: server.baseUrl, ...options });
  const messages = [textMessage("user", "Go.")];
  for (let n = 0; n < steps; n++) {
    messages.push(...step(n));
    await hear(model, { messages });
  }
  return server.requests.map((request) => request.messages);
}

const cacheBreaks = (sent) =>
  sent.filter((now, at) => at > 0 && !JSON.stringify(now).startsWith(JSON.stringify(sent[at - 1]).slice(0, -1))).length;

it.each(["vllm/Qwen3-32B", "vllm/Mistral-Small", "vllm/Kimi-K2", "vllm/Llama-3.3", "vllm/gemma-3"])(
  "%s only ever extends its request",
  async (spec) => {
    expect(cacheBreaks(await grow(spec, 12))).toBe(0);
  },
);

it("flattens in large blocks and in the family's syntax, and leaves the latest messages structured", async () => {
  const sent = await grow("vllm/Qwen3-Coder", 30, { profile: { flatten: true } });
  expect(cacheBreaks(sent)).toBe(3);
  expect(sent.at(-1)[1].content).toContain("<function=read_note>\n<parameter=path>\np0\n");
  expect(sent.at(-1)[2]).toEqual({
    role: "user",
    content: "<tool_response>\nResult of read_note:\nr0\n</tool_response>",
  });
  for (const messages of sent.slice(1))
    expect(messages.slice(-4).filter(({ role }) => role === "tool")).toHaveLength(2);
});

it.each([
  ["vllm/QWEN3-32B", { parallel_tool_calls: false }],
  ["vllm/deepseek-ai/DeepSeek-V3", { parallel_tool_calls: false }],
  ["vllm/gpt-oss-20b", { reasoning_effort: "high" }],
  ["llamacpp/Qwen3-32B", { reasoning_effort: "high" }],
])("%s is sent %j", async (spec, expected) => {
  const server = await chatServer(["Fine."]);
  await hear(resolveModel(spec, { baseUrl: server.baseUrl }), { reasoningEffort: "high" });
  const { parallel_tool_calls, reasoning_effort } = server.requests[0];
  expect({ parallel_tool_calls, reasoning_effort }).toEqual(expected);
});

it.each([
  ["anthropic/claude-sonnet-4-5", { minutes: 60, keepResults: 5 }],
  ["openai/anthropic/Claude-Opus-4.6", { minutes: 60, keepResults: 5 }],
  ["gemini/gemini-2.5-pro", { minutes: 45, keepResults: 3 }],
  ["openai/gpt-5", { minutes: 45, keepResults: 3 }],
  ["ollama/qwen3:8b", { minutes: 20, keepResults: 1 }],
  ["watsonx/meta-llama/llama-3-3-70b", { minutes: 20, keepResults: 1 }],
  ["vllm/gpt-oss-20b", { minutes: 20, keepResults: 1 }],
  ["ollama/granite4", undefined],
])("%s goes idle as %j", (spec, idle) => {
  expect(resolveModel(spec).info.idle).toEqual(idle);
});

it("lets users' rules override the built-in ones, and names a mistake in one", () => {
  const profiles = [{ service: "Anthropic", family: "*SONNET", profile: { contextWindow: 1_000_000 } }];
  expect(resolveModel("anthropic/claude-sonnet-4-5", { profiles }).info).toMatchObject({
    contextWindow: 1_000_000,
    prices: { input: 3 },
  });
  expect(() => resolveModel("vllm/m", { profile: { idFormat: "ten" } })).toThrow(/idFormat/);
});

it("does not take a prefix for the family of a model that it wraps", async () => {
  const inner = scriptedModel(["Fine."]);
  const [said, called] = [{ type: "text", text: "Reading." }, step(0)[0].content[0]];
  const messages = [textMessage("user", "Go."), { role: "assistant", content: [said, called] }, step(0)[1]];
  await hear(withRepair({ ...inner, id: "ollama/qwen3" }), { messages });
  expect(inner.requests[0].messages).toEqual(messages);
});
