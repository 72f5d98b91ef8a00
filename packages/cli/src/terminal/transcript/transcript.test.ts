import { createAgent, defineTool, modelError } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { expect, it } from "vitest";
import { emulator, textOn } from "../emulator.fixture.js";
import { Screen } from "../screen/screen.js";
import { Status } from "../status.js";
import { Transcript } from "./transcript.js";

/** A transcript on an emulator, which draws a frame for every event. */
function stage(density = "balanced", columns = 60, rows = 10) {
  const terminal = emulator(columns, rows);
  const written = [];
  const screen = new Screen({ columns, rows, write: (data) => written.push(data) && terminal.write(data) });
  const transcript = new Transcript(screen, "/project", density);
  screen.show((width, height) => transcript.live(width, height, "*"));
  const onEvent = (event) => {
    transcript.onEvent(event);
    screen.draw();
  };
  const text = () => new Promise((resolve) => terminal.write("", () => resolve(textOn(terminal).trim())));
  return { onEvent, text, written, transcript };
}

const tool = (name, access, output) =>
  defineTool({ name, description: name, input: { type: "object" }, access: () => access, execute: () => output });
const tools = [
  tool("file_read", { reads: ["."] }, { content: "text", details: { summary: "3 lines" } }),
  tool("grep", { reads: ["."] }, "found"),
  tool("process", { commands: ["x"] }, { content: "1\n2\n3\n4\n5\n6\n7", details: { exitCode: 0 } }),
];
const call = (name, input) => ({ name, input });
const script = [
  { reasoning: "Look first.", calls: [call("file_read", { path: "a.ts" }), call("grep", { pattern: "sum" })] },
  { reasoning: "One more.", calls: [call("file_read", { path: "b.ts" })] },
  { calls: [call("process", { command: "npm test" })] },
  "All good.",
];

async function play(density) {
  const { onEvent, text } = stage(density);
  await createAgent({ model: scriptedModel(script), tools }).run("go", { onEvent }).result;
  return (await text()).replace(/\n\n· Done.*/, "");
}

it("merges reads and searches, and shows more as the density rises", async () => {
  expect(await play("simple")).toBe("› go\n\n✓ Read a.ts, b.ts · Search sum\n✓ Run npm test\n\n● All good.");
  expect(await play("balanced")).toBe(
    "› go\n\n∴ Look first.\n\n✓ Read a.ts, b.ts · Search sum\n✓ Run npm test\n  … 3 more lines\n  4\n  5\n  6\n  7\n\n● All good.",
  );
  expect(await play("rich")).toMatch(/- Read a\.ts · 3 lines[\s\S]*∴ One more\.[\s\S]*npm test\n {2}1\n/);
});

it("clears a partial reply on a retry, even one that is taller than the screen", async () => {
  const { onEvent, text } = stage();
  let attempts = 0;
  const model = {
    id: "flaky",
    info: {},
    async *stream() {
      if (attempts++ > 0) return yield { type: "text_delta", text: "Whole." };
      for (let n = 0; n < 40; n++) yield { type: "text_delta", text: `Partial ${n}.\n\n` };
      expect(await text()).toContain("Partial 39.");
      throw modelError("network", "The line dropped.", { retryAfterMs: 0 });
    },
  };
  await createAgent({ model }).run("go", { onEvent }).result;
  expect(await text()).toMatch(/^› go\n\n↻ Trying again.* The line dropped\.\n\n● Whole\./);
});

it("writes each finished row once", async () => {
  const { onEvent, written } = stage();
  for (let n = 0; n < 200; n++) onEvent({ type: "warning", text: `row ${n}.` });
  expect(written.join("").match(/row \d+\./g)).toHaveLength(200);
});

it("turns a call's row into its result", async () => {
  const { onEvent, text } = stage();
  let during = "";
  const build = defineTool({
    name: "build_run",
    description: "Builds.",
    input: { type: "object" },
    async execute(_, { progress }) {
      progress("linking");
      during = await text();
      return { content: "ok", details: { summary: "built", created: ["out.bin"] } };
    },
  });
  await createAgent({ model: scriptedModel([{ calls: [call("build_run", {})] }, "Built."]), tools: [build] }).run(
    "go",
    {
      onEvent,
    },
  ).result;
  expect(during).toBe("› go\n\n* Build\n  linking");
  expect(await text()).toMatch(/^› go\n\n✓ Build · built\n {2}→ .*out\.bin\n\n● Built\./);
});

it("sums the cache share and the cost in the status line, and breaks it between items", () => {
  const status = new Status();
  const reply = (cachedTokens) => ({
    origin: "model",
    usage: { inputTokens: 4000, outputTokens: 0, cachedTokens, cost: 0.25 },
  });
  status.load([reply(0), reply(4000)]);
  status.elapsedMs = 75_000;
  const setup = { settings: {}, flags: {}, permissionMode: "ask" };
  expect(status.lines(setup, { id: "vllm/qwen", info: { contextWindow: 16_000 } }, 45, [])).toEqual([
    "vllm/qwen · code · ask · context 25% of 16k",
    "cache 50% · $0.50 · 1m 15s",
  ]);
});

it("shows how far each subagent is, and how it ended", async () => {
  const { onEvent, text } = stage();
  const tell = (name, data) => onEvent({ type: "custom", name: `subagent.${name}`, data });
  for (const id of ["subagent-1", "subagent-2"]) tell("started", { id });
  for (const line of ["glob: 3 files", "grep: \x1b[2J2 matches"]) tell("progress", { id: "subagent-2", text: line });
  expect(await text()).toBe("* subagent-1\n* subagent-2 · 2 calls · grep: 2 matches");
  tell("ended", { id: "subagent-2", outcome: "done" });
  expect(await text()).toBe("✓ subagent-2 · done after 2 calls\n\n* subagent-1");
});

it("names the call that was approved for a subagent, which has no row of its own", async () => {
  const { onEvent, text } = stage();
  const request = { type: "approval", call: { type: "tool_call", id: "a", ...call("process", { command: "make" }) } };
  onEvent({ type: "answer", request, answer: { decision: "yes" } });
  expect(await text()).toBe("◆ Run make · Allowed once");
});
