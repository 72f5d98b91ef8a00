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
    await agent.run("Where is x?");
    expect(settingsOf(agent).flat()).toEqual([undefined, undefined, undefined, undefined]);
  },
);

it.each(["ollama/qwen3:1.7b", "vllm/meta-llama/Llama-3.1-8B"])("holds %s to calls from the start", async (id) => {
  const agent = steered([call("file_write", { path: "a.txt", content: "x" }), "Fixed."], {
    model: { id, answers: { intent: "change" } },
  });
  await agent.run("Fix it");
  expect(settingsOf(agent)).toEqual(Array(2).fill(["required", 0]));
});

it.each([
  [undefined, "required"],
  ["balanced", undefined],
])(
  "holds a model of any name to calls once it has only talked, unless the profile is named: %s",
  async (profile, choice) => {
    const script = [
      "I have set it to 30.",
      call("file_edit", { path: "app.json", old_string: "5", new_string: "30" }),
      "Set.",
    ];
    const model = { id: "vllm/in-house", answers: { intent: "change" } };
    const agent = steered(script, { profile, model, files: { "app.json": '{"timeout": 5}' } });
    expect((await agent.run("Le délai dans app.json devrait être 30")).outcome).toBe("done");
    expect(agent.model.requests.map(({ toolChoice }) => toolChoice)).toEqual([undefined, choice, choice]);
  },
);

it("keeps a temperature that is under the cap", async () => {
  const agent = steered(work, { tuning: { temperatureCap: 0.5 }, agent: { temperature: 0.1 } });
  await agent.run("Where is x?");
  expect(agent.model.requests[0].temperature).toBe(0.1);
});

it.each([
  ["openai/o3", "reasoning_first", 2],
  ["openai/gpt-4o", "balanced", 3],
  ["openai/gpt-4o", "fast_readonly", 1],
])("sends a talker back as often as the profile allows: %s, %s", async (id, profile, steps) => {
  const agent = steered(() => "I will now check it.", { profile, model: { id } });
  expect(await agent.run("Fix the bug")).toMatchObject({ outcome: "incomplete", steps });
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
