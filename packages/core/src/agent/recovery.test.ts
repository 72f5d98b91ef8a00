import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { createAgent, memoryStore, validateMessages } from "../index.js";
import { call, playedModel, spent } from "../model/model.fixture.js";
import { fillingStore, messagesOf, resultsOf, tool } from "./agent.fixture.js";

/** A job of three writes. Its model answers by the history alone, as a real one does after a restart. */
function job() {
  const ran = [];
  const write = (key) => call("write", { key });
  const turns = [
    [write("a"), write("b"), spent(1, 1)],
    [write("c"), spent(1, 1)],
    ["Done.", spent(1, 1)],
  ];
  const stream = (request) => {
    const turn = turns[request.messages.filter(({ role }) => role === "assistant").length];
    return playedModel(turn ?? new Error("Asked again after the answer.")).stream(request);
  };
  const tools = [tool("write", { execute: ({ key }) => `${ran.push(key)}` })];
  return { ran, options: { model: { ...playedModel(), stream }, tools, conversationId: "job" } };
}

// The appends are: the input, a reply, two starts with their results, a reply, a start, a result, the answer and the end.
it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  "resumes after a crash at append %i, and runs no call twice",
  async (point) => {
    const [{ ran, options }, store] = [job(), memoryStore()];
    const crashed = createAgent({ ...options, store: fillingStore((count) => count >= point, store) });
    expect(await crashed.run("go").result).toMatchObject({ outcome: "failed", reason: "The disk is full." });
    await crashed.dispose();

    const resumed = createAgent({ ...options, store });
    expect(await resumed.run().result).toMatchObject({ outcome: "done", text: "Done.", steps: 3 });
    expect(validateMessages(await messagesOf(resumed))).toEqual([]);
    expect(ran).toEqual(["a", "b", "c"]);
    const unknown = (await resultsOf(resumed)).filter((text) => text.startsWith("Outcome unknown"));
    expect(unknown).toHaveLength({ 3: 1, 5: 1, 8: 1 }[point] ?? 0);
  },
);

it("takes each step on another agent, to the same end as one run", async () => {
  const [{ ran, options }, store] = [job(), memoryStore()];
  const results = [];
  for (const input of ["go", undefined, undefined]) {
    const agent = createAgent({ ...options, store });
    results.push(await agent.step(input));
    await agent.dispose();
  }
  const whole = createAgent(job().options);
  expect(results).toEqual([undefined, undefined, await whole.run("go").result]);
  expect(await messagesOf(createAgent({ ...options, store }))).toEqual(await messagesOf(whole));
  expect(ran).toEqual(["a", "b", "c"]);
});

it("counts steps towards the cap across agents", async () => {
  const options = { ...job().options, store: memoryStore(), maxSteps: 1 };
  const first = createAgent(options);
  await first.step("go");
  await first.dispose();
  expect((await createAgent(options).step()).outcome).toBe("max_steps");
});

it("leaves an open run open when it refuses new input", async () => {
  const agent = createAgent(job().options);
  await agent.step("go");
  expect((await agent.step("")).outcome).toBe("failed");
  expect(await agent.run().result).toMatchObject({ outcome: "done", steps: 3 });
});

it("asks for input, and sends nothing, once the conversation has its answer", async () => {
  const agent = createAgent(job().options);
  await agent.run("go").result;
  const { length } = (await agent.log()).entries;
  expect((await agent.run().result).reason).toMatch(/nothing to answer/);
  expect((await agent.log()).entries).toHaveLength(length);
});

it("fails while another agent has the conversation, and works once it is free", async () => {
  const options = { ...job().options, store: memoryStore() };
  const [holder, waiter, types] = [createAgent(options), createAgent(options), []];
  await holder.log();
  expect((await waiter.run("go", { onEvent: ({ type }) => types.push(type) }).result).reason).toMatch(/another agent/);
  expect(types).toEqual(["run_end"]);
  await holder.dispose();
  expect((await waiter.run("go").result).outcome).toBe("done");
});

it("lets no read outlive a run that its store failed", async () => {
  const ended = [];
  const read = tool("read", {
    readOnly: true,
    execute: async ({ key }) => `${ended.push(await sleep(Number(key), key))}`,
  });
  const model = playedModel([call("read", { key: "0" }), call("read", { key: "30" })]);
  await createAgent({ model, tools: [read], store: fillingStore((count) => count > 1) }).run("go").result;
  expect(ended).toHaveLength(2);
});

it("reports a store that fails at the end of a cancelled run", async () => {
  const agent = createAgent({ model: playedModel("ok"), store: fillingStore((count) => count > 0) });
  expect((await agent.run("go", { signal: AbortSignal.abort() }).result).reason).toBe("The disk is full.");
});
