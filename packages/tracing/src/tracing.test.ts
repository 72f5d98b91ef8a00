import { createAgent, defineTool, modelError } from "@keelson/core";
import { subagents } from "@keelson/policy";
import { scriptedModel } from "@keelson/testkit";
import { SpanKind, SpanStatusCode } from "@opentelemetry/api";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { expect, it, onTestFinished } from "vitest";
import { tracing } from "./index.js";

const lookup = defineTool({
  name: "lookup",
  description: "Looks up a key.",
  input: { type: "object" },
  execute: ({ key }) => (key ? "PRIVATE result" : { content: "PRIVATE error", isError: true }),
});

function traced(script, options = {}) {
  const exporter = new InMemorySpanExporter();
  const tracerProvider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  const agent = createAgent({
    model: scriptedModel(script, { id: "gemini/models/flash" }),
    instructions: "PRIVATE instructions",
    temperature: 0.2,
    tools: [lookup],
    extensions: [subagents(), tracing({ tracerProvider, ...options })],
  });
  onTestFinished(agent.dispose);
  const spans = () => exporter.getFinishedSpans();
  const pathOf = (span) => {
    const parent = spans().find((other) => other.spanContext().spanId === span.parentSpanContext?.spanId);
    return parent ? `${pathOf(parent)} > ${span.name}` : span.name;
  };
  return { agent, spans, paths: () => spans().map(pathOf) };
}

const busy = [
  {
    reasoning: "PRIVATE thought",
    calls: [{ name: "lookup", input: { key: "PRIVATE key" } }, { name: "lookup" }, { name: "missing" }],
    usage: { inputTokens: 100, outputTokens: 5, cachedTokens: 60 },
  },
  modelError("invalid_request", "PRIVATE complaint"),
];

it("records the run, each request and each call, with no content", async () => {
  const { agent, spans } = traced(busy);
  await agent.run("PRIVATE prompt").result;
  expect(spans().map(({ name, attributes, status }) => [name, attributes["error.type"], status.code])).toEqual([
    ["chat models/flash", undefined, SpanStatusCode.UNSET],
    ["execute_tool lookup", undefined, SpanStatusCode.UNSET],
    ["execute_tool lookup", "tool_error", SpanStatusCode.ERROR],
    ["execute_tool missing", "refused", SpanStatusCode.ERROR],
    ["chat models/flash", "invalid_request", SpanStatusCode.ERROR],
    ["invoke_agent keelson", "invalid_request", SpanStatusCode.ERROR],
  ]);
  expect(spans()[0].kind).toBe(SpanKind.CLIENT);
  expect(spans()[0].attributes).toEqual({
    "gen_ai.operation.name": "chat",
    "gen_ai.conversation.id": agent.conversationId,
    "gen_ai.provider.name": "gcp.gemini",
    "gen_ai.request.model": "models/flash",
    "gen_ai.request.temperature": 0.2,
    "gen_ai.response.finish_reasons": ["tool_call"],
    "gen_ai.usage.input_tokens": 100,
    "gen_ai.usage.output_tokens": 5,
    "gen_ai.usage.cache_read.input_tokens": 60,
  });
  expect(JSON.stringify(spans().map(({ attributes, status, events }) => [attributes, status, events]))).not.toContain(
    "PRIVATE",
  );
});

it("records content when asked", async () => {
  const { agent, spans } = traced(busy, { captureContent: true });
  await agent.run("PRIVATE prompt").result;
  const [chat, call] = spans();
  expect(JSON.parse(chat.attributes["gen_ai.input.messages"])).toEqual([
    { role: "user", parts: [{ type: "text", content: "PRIVATE prompt" }] },
  ]);
  expect(JSON.parse(chat.attributes["gen_ai.output.messages"])[0].parts[1]).toMatchObject({
    type: "tool_call",
    name: "lookup",
  });
  expect(call.attributes).toMatchObject({
    "gen_ai.tool.call.arguments": '{"key":"PRIVATE key"}',
    "gen_ai.tool.call.result": "PRIVATE result",
  });
});

it("puts a subagent under the call that spawned it", async () => {
  const { agent, paths } = traced([
    { calls: [{ name: "spawn_agent", input: { task: "Look.", wait: true } }] },
    "Seen.",
    "Done.",
  ]);
  await agent.run("Go.").result;
  expect(paths()).toContain(
    "invoke_agent keelson > execute_tool spawn_agent > invoke_agent subagent > chat models/flash",
  );
});

it("gives each run and each bare call a trace of its own, and ends every span on a cancel", async () => {
  const controller = new AbortController();
  const { agent, spans, paths } = traced((_request, index) =>
    index === 0 ? "One." : new Promise(() => controller.abort()),
  );
  await agent.callTool("lookup", { key: "a" });
  await agent.run("One.").result;
  await agent.run("Two.", { signal: controller.signal }).result;
  expect(paths()).toHaveLength(5);
  expect(new Set(spans().map((span) => span.spanContext().traceId)).size).toBe(3);
  expect(spans().at(-1).attributes["keelson.outcome"]).toBe("cancelled");
});
