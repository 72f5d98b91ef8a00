import { setImmediate as tick } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { createAgent, createTasks, memoryStore, modelError, textOf } from "../index.js";
import { call, never, playedModel, spent } from "../model/model.fixture.js";
import { eventsOf, messagesOf, resultsOf, tool } from "./agent.fixture.js";

const tools = [tool("t")];

describe("a run", () => {
  it("calls a tool, answers, and tells of it in order", async () => {
    const t = tool("t", { execute: (_, { progress }) => progress("half") ?? "found" });
    const model = playedModel([call("t"), spent(10, 1)], ["Done.", spent(20, 2)]);
    const run = createAgent({ model, tools: [t] }).run("go");
    const types = (await eventsOf(run)).map(({ type }) => type).filter((type) => type !== "entry");
    expect(types.join(" ")).toBe(
      "run_start step_start part finish tool_start tool_progress tool_end step_start text_delta finish run_end",
    );
    expect(await run.result).toMatchObject({
      outcome: "done",
      text: "Done.",
      steps: 2,
      usage: { inputTokens: 30, outputTokens: 3 },
    });
  });

  it("sends requests that extend each other, the same for the same log", async () => {
    const requestsOfARun = async () => {
      const model = playedModel(call("t"), [call("t"), call("missing")], "one", "two");
      const agent = createAgent({ model, tools, instructions: "Be brief." });
      await Promise.all([agent.run("a").result, agent.run("b").result]);
      return model.requests.map((request) => JSON.stringify([request.tools, request.messages]).slice(0, -2));
    };
    const requests = await requestsOfARun();
    expect(requests.slice(1).map((request, n) => request.startsWith(requests[n]))).toEqual([true, true, true]);
    expect(await requestsOfARun()).toEqual(requests);
  });

  it.each([
    ["truncated", ["Half", { type: "finish", stopReason: "length" }]],
    ["truncated", [{ type: "finish", stopReason: "content_filter" }]],
    ["empty", [{ type: "reasoning_delta", text: "hm" }, " "]],
    ["max_steps", [call("t")]],
    ["failed", [modelError("auth", "No key.")]],
  ])("ends as %s, with a reason", async (outcome, turn) => {
    const result = await createAgent({ model: playedModel(turn), tools, maxSteps: 3 }).run("go").result;
    expect(result).toMatchObject({ outcome, reason: expect.stringMatching(/\w/) });
    expect(result.error?.kind).toBe(outcome === "failed" ? "auth" : undefined);
  });

  it("answers the last step's calls, and counts steps afresh in each run", async () => {
    const agent = createAgent({ model: playedModel(call("t")), tools, maxSteps: 2 });
    await agent.run("go").result;
    expect((await agent.run().result).steps).toBe(2);
    expect(await resultsOf(agent)).toHaveLength(4);
  });

  it("logs only the reply that was kept after a retry", async () => {
    const agent = createAgent({
      model: playedModel(["half", call("t"), modelError("network", "cut", { retryAfterMs: 0 })], "whole"),
      tools,
    });
    expect((await eventsOf(agent.run("go"))).filter(({ type }) => type === "reset")).toHaveLength(1);
    expect((await messagesOf(agent)).map(textOf)).toEqual(["go", "whole"]);
  });

  it.each([" ", []])("refuses the input %j, and claims nothing of the run before", async (input) => {
    const agent = createAgent({ model: playedModel(["first", spent(5, 5)]) });
    await agent.run("go").result;
    expect(await agent.run(input).result).toMatchObject({
      outcome: "failed",
      text: "",
      steps: 0,
      usage: { inputTokens: 0 },
    });
  });

  it("fails on two tools of one name", async () => {
    const agent = createAgent({ model: playedModel("ok"), tools, extensions: [{ name: "x", tools }] });
    expect((await agent.run("go").result).reason).toMatch(/Two tools are named "t"/);
  });
});

describe("input sent during a run", () => {
  it("joins after the whole batch", async () => {
    const model = playedModel([call("t"), call("t")], "ok");
    const t = tool("t", { execute: () => `${run.send("also")}` });
    const run = createAgent({ model, tools: [t] }).run("go");
    await run.result;
    expect(model.requests[1].messages.map(({ role }) => role).join()).toBe("user,assistant,tool,tool,user,user");
    expect(run.send("late")).toBe(false);
  });

  it("gets a reply even if the model was finishing", async () => {
    const run = createAgent({ model: playedModel(["one", () => run.send("more")], "two") }).run("go");
    expect(await run.result).toMatchObject({ text: "two", steps: 2 });
  });

  it("stays in the log if the run ends first", async () => {
    const agent = createAgent({ model: playedModel([() => run.send("more") && run.cancel(), never]) });
    const run = agent.run("go");
    await run.result;
    expect((await messagesOf(agent)).map(textOf)).toEqual(["go", "more"]);
  });
});

describe("events", () => {
  const throws = () => {
    throw new Error("oops");
  };

  it.each([
    ["a callback that throws", throws, []],
    ["a callback that rejects", async () => throws(), []],
    ["an extension that throws", undefined, [{ name: "x", onEvent: throws }]],
    ["an extension that rejects", undefined, [{ name: "x", onEvent: async () => throws() }]],
  ])("survive %s, at the cost of a warning", async (_, onEvent, extensions) => {
    const run = createAgent({ model: playedModel(call("t"), "ok"), tools, extensions }).run("go", { onEvent });
    expect(await eventsOf(run)).toContainEqual({
      type: "warning",
      text: expect.stringMatching(/failed on an event: oops/),
    });
    expect(await run.result).toMatchObject({ outcome: "done", steps: 2 });
  });

  it("wait for a consumer that starts late, and go to one only", async () => {
    const run = createAgent({ model: playedModel("ok") }).run("go");
    const result = await run.result;
    expect((await eventsOf(run)).at(-1)).toEqual({ type: "run_end", result });
    await expect(eventsOf(run)).rejects.toThrow(/iterated once/);
  });

  it("can be left early without ending the run", async () => {
    const run = createAgent({ model: playedModel([tick, "ok"]) }).run("go");
    for await (const _ of run) break;
    expect((await run.result).text).toBe("ok");
  });
});

describe("dispose", () => {
  const task = (stop) => ({
    kind: "job",
    description: "",
    finished: never(),
    status: () => "running",
    output: () => "",
    stop,
  });

  it("cancels runs and releases everything, even if a part of that fails", async () => {
    const released = [];
    const shared = { store: memoryStore(), conversationId: "a" };
    const extensions = [
      {
        name: "a",
        beforeStep: ({ tasks }) => void tasks.add(task(() => released.push("task"))),
        dispose: () => Promise.reject(new Error("stuck")),
      },
      { name: "b", dispose: () => void released.push("b") },
    ];
    const agent = createAgent({ ...shared, model: playedModel(never), extensions });
    const runs = [agent.run("one"), agent.run("two")];
    await tick();
    await expect(agent.dispose()).rejects.toThrow("stuck");
    expect(await Promise.all(runs.map(({ result }) => result))).toMatchObject([
      { outcome: "cancelled" },
      { outcome: "cancelled" },
    ]);
    expect(released).toEqual(["task", "b"]);
    expect((await createAgent({ ...shared, model: playedModel("ok") }).run("go").result).outcome).toBe("done");
  });

  it("leaves the tasks of a registry that the app keeps", async () => {
    const [tasks, stopped] = [createTasks(), []];
    expect(tasks.get(tasks.add(task(() => stopped.push(1))).id).id).toBe("job-1");
    await createAgent({ model: playedModel(), tasks }).dispose();
    expect(stopped).toEqual([]);
  });

  it("is final, so that nothing takes the conversation again", async () => {
    const agent = createAgent({ model: playedModel("ok") });
    await agent.dispose();
    expect((await agent.run("go").result).reason).toMatch(/disposed/);
    await expect(agent.log()).rejects.toThrow(/disposed/);
  });
});
