import { defineTool } from "@keelson/core";
import { expect, it } from "vitest";
import { call, steered } from "../steering.fixture.js";
import { steering } from "../steering.js";

const settingsOf = ({ model }) => model.requests.map(({ toolChoice, temperature }) => [toolChoice, temperature]);
const work = [call("grep", { pattern: "x" }), "Nothing to fix."];

it.each(["vllm/Qwen3-32B", "ollama/qwen3:14b", "vllm/Qwen3-30B-A3B", "openai/gpt-5", "ollama/deepseek-r1:1.5b"])(
  "forces no call and sends no temperature to %s",
  async (id) => {
    const agent = steered(work, { model: { id } });
    await agent.run("Fix it");
    expect(settingsOf(agent).flat()).toEqual([undefined, undefined, undefined, undefined]);
  },
);

it.each(["ollama/qwen3:1.7b", "vllm/meta-llama/Llama-3.1-8B"])("forces the first call of a task on %s", async (id) => {
  const agent = steered([call("file_write", { path: "a.txt", content: "x" }), "Fixed.", "Hello."], { model: { id } });
  await agent.run("Fix it");
  await agent.run("Hello");
  expect(settingsOf(agent)).toEqual([
    ["required", 0.3],
    [undefined, 0.3],
    [undefined, undefined],
  ]);
});

it("keeps a temperature that is under the cap", async () => {
  const agent = steered(work, { tuning: { temperatureCap: 0.5 }, agent: { temperature: 0.1 } });
  await agent.run("Fix it");
  expect(agent.model.requests[0].temperature).toBe(0.1);
});

it.each([
  ["openai/o3", 1, 2],
  ["ollama/deepseek-r1:1.5b", 1, 2],
  ["vllm/Qwen/QwQ-32B", 1, 2],
  ["openai/gpt-4o", 2, 3],
])("gives no guidance and one retry only to a reasoning model: %s", async (id, firstMessages, steps) => {
  const agent = steered(() => "I will now check it.", { model: { id } });
  expect((await agent.run("Fix the bug in a.ts")).steps).toBe(steps);
  expect(agent.model.requests[0].messages.filter(({ role }) => role === "user")).toHaveLength(firstMessages);
});

it("sends a talker back four times when strict", async () => {
  expect((await steered((_, n) => `Idea ${n}.`, { profile: "tool_call_strict" }).run("Fix it")).steps).toBe(5);
});

it.each([
  [{}, 6],
  [{ profile: "fast_readonly" }, 12],
  [{ tuning: { parallelReads: 2, earlyReads: undefined } }, 2],
])("runs reads side by side with %j", async (options, expected) => {
  let [running, most] = [0, 0];
  async function execute() {
    most = Math.max(most, ++running);
    await new Promise((resolve) => setTimeout(resolve, 20));
    return `${running--}`;
  }
  const look = defineTool({ name: "look", description: "", input: {}, readOnly: true, execute });
  const calls = Array.from({ length: 14 }, (_, n) => ({ name: "look", input: { n } }));
  await steered([{ calls }, "Done."], { ...options, moreTools: [look] }).run("Go");
  expect(most).toBe(expected);
});

it("starts a read before the reply has ended", async () => {
  const order = [];
  const access = () => ({ reads: ["a"] });
  const look = defineTool({
    name: "look",
    description: "",
    input: {},
    readOnly: true,
    access,
    execute: () => `${order.push("read")}`,
  });
  async function* stream() {
    if (order.length > 0) return yield { type: "text_delta", text: "Done." };
    yield { type: "part", part: { type: "tool_call", id: "1", name: "look", input: {} } };
    await expect.poll(() => order).toEqual(["read"]);
    order.push("end");
  }
  await steered([], { moreTools: [look], agent: { model: { id: "x/y", info: {}, stream } } }).run("Go");
  expect(order).toEqual(["read", "end"]);
});

it("names the choices for a profile that does not exist", () => {
  expect(() => steering({ profile: "strict" })).toThrow("tool_call_strict");
});
