import { getEventListeners } from "node:events";
import { setTimeout as sleep, setImmediate as tick } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterEach, expect, it, vi } from "vitest";
import { createAgent, isCall, isToolResult, modelError, textOf, validateMessages } from "../index.js";
import { call, never, playedModel } from "../model/model.fixture.js";
import { eventsOf, messagesOf, resultsOf, tool } from "./agent.fixture.js";

afterEach(() => vi.useRealTimers());

it.each([false, true])(
  "leaves a whole conversation whichever event it follows (early reads: %s)",
  async (earlyStart) => {
    for (let point = 0, isPastTheEnd = false; !isPastTheEnd; point++) {
      const controller = new AbortController();
      const lateStarts = [];
      const execute = async ({ key }) => {
        if (controller.signal.aborted) lateStarts.push(key);
        return tick(key);
      };
      const tools = [
        tool("read", { readOnly: true, access: () => ({ reads: ["a"] }), execute }),
        tool("write", { execute }),
      ];
      const calls = ["read", "read", "write", "missing", "read"].map((name, n) => call(name, { key: `${n}` }));
      const model = playedModel(["a", modelError("server", "busy", { retryAfterMs: 0 })], ["b", ...calls], "ok");
      const gate = {
        name: "gate",
        beforeStep: () => ({ options: { earlyStart } }),
        beforeTool: ({ readOnly }) => (readOnly ? undefined : { verdict: "ask", reason: "?" }),
        beforeFinish: () => tick(),
      };
      const agent = createAgent({ model, tools, extensions: [gate], ask: () => tick({ decision: "yes" }) });

      let seen = 0;
      const onEvent = (event) => {
        if (event.entry?.key === "run_end") isPastTheEnd ||= !controller.signal.aborted;
        else if (!isPastTheEnd && seen++ === point) controller.abort();
      };
      const { outcome } = await agent.run("go", { signal: controller.signal, onEvent }).result;

      const messages = await messagesOf(agent);
      const parts = messages.flatMap(({ content }) => content);
      expect(outcome).toBe(isPastTheEnd ? "done" : "cancelled");
      expect(validateMessages(messages)).toEqual([]);
      expect(parts.filter(isToolResult).map(({ callId }) => callId)).toEqual(parts.filter(isCall).map(({ id }) => id));
      expect((await resultsOf(agent)).join()).not.toMatch(/Outcome unknown/);
      expect(lateStarts).toEqual([]);
      expect((await agent.run("again").result).outcome).toBe("done");
    }
  },
);

const hook = (name, turn) => [
  name,
  { extensions: [{ name, [name]: never }], ...(turn && { model: playedModel(turn) }) },
];
const asks = [{ name: "x", beforeTool: () => ({ verdict: "ask", reason: "?" }) }];

it.each([
  ...["instructions", "tools", "beforeStep", "resolveCall", "beforeTool", "afterTool", "beforeFinish"].map((name) =>
    hook(name),
  ),
  hook("onModelError", modelError("auth", "No key.")),
  ["a stream", { model: playedModel(never) }],
  ["discovery", { model: { ...playedModel(), discover: never } }],
  ["access", { tools: [tool("t", { access: never })] }],
  ["preview", { tools: [tool("t", { preview: never })], extensions: asks }],
  ["ask", { ask: never, extensions: asks }],
  ["execute", { tools: [tool("t", { execute: never })] }],
])("gets past %s that ignores its signal", async (_, options) => {
  vi.useFakeTimers();
  const agent = createAgent({ model: playedModel([call("t"), call("t")], "ok"), tools: [tool("t")], ...options });
  const run = agent.run("go");
  await vi.advanceTimersByTimeAsync(1);
  run.cancel();
  await vi.advanceTimersByTimeAsync(3000);
  expect((await run.result).outcome).toBe("cancelled");
  expect(validateMessages(await messagesOf(agent))).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
});

it("keeps the text that the user has read, and no call of that reply", async () => {
  const agent = createAgent({ model: playedModel(["So far", call("t"), () => run.cancel(), never]) });
  const run = agent.run("go");
  expect(await run.result).toMatchObject({ outcome: "cancelled", text: "So far" });
  expect((await messagesOf(agent)).at(-1).content).toEqual([{ type: "text", text: "So far" }]);
});

it("keeps what a cancelled tool reports, and says which calls never ran", async () => {
  const execute = () => {
    run.cancel();
    return sleep(5, "Stopped at row 3.");
  };
  const agent = createAgent({ model: playedModel([call("t"), call("t")]), tools: [tool("t", { execute })] });
  const run = agent.run("go");
  await run.result;
  expect(await resultsOf(agent)).toEqual(["Stopped at row 3.", "Cancelled before it ran."]);
});

it("sends no request under a signal that has aborted already", async () => {
  const agent = createAgent({ model: playedModel("ok") });
  const events = await eventsOf(agent.run("go", { signal: AbortSignal.abort() }));
  expect(events.at(-1).result.outcome).toBe("cancelled");
  expect((await messagesOf(agent)).map(textOf)).toEqual(["go"]);
});

it("honours a timeout that nothing else refers to", async () => {
  setFlagsFromString("--expose-gc");
  const run = createAgent({ model: playedModel(never) }).run("go", { signal: AbortSignal.timeout(200) });
  await tick();
  runInNewContext("gc")();
  expect((await run.result).outcome).toBe("cancelled");
});

it("leaves no listener behind, and gives Node no cause to warn of a leak", async () => {
  const warnings = [];
  const note = (warning) => warnings.push(warning.name);
  process.on("warning", note);
  const t = tool("t", { readOnly: true, execute: (_, { signal }) => sleep(1, "ok", { signal }) });
  const model = playedModel(Array(12).fill(call("t")), "ok");
  const agent = createAgent({ model, tools: [t] });
  const { signal } = new AbortController();
  await agent.run("go", { signal }).result;
  await agent.step("go", { signal });
  await tick();
  process.off("warning", note);
  expect(warnings).toEqual([]);
  expect([signal, model.requests[0].signal].flatMap((each) => getEventListeners(each, "abort"))).toEqual([]);
});
