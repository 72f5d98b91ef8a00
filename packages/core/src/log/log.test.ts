import { expect, it } from "vitest";
import { messagesOf, say, tool } from "../agent/agent.fixture.js";
import {
  createAgent,
  entrySchema,
  foldLog,
  memoryStore,
  project,
  textMessage,
  textOf,
  validateMessages,
} from "../index.js";
import { call, playedModel, spent } from "../model/model.fixture.js";

async function agentWith(...texts) {
  const agent = createAgent({ model: playedModel("ok") });
  await agent.append(() => texts.map(say));
  return agent;
}
const textsOf = async (agent) => (await messagesOf(agent)).map(textOf);

it("applies replacements to the view in order, and destroys nothing", async () => {
  const agent = await agentWith("a", "b", "c", "d");
  await agent.append(() => [
    { type: "replacement", from: 0, to: 1, message: textMessage("user", "ab"), pin: "summary" },
    { type: "part_replacement", target: 3, index: 0, part: { type: "text", text: "D" } },
    { type: "replacement", from: 2, to: 2 },
    { type: "note", key: "private" },
  ]);
  const { entries, view } = await agent.log();
  expect(await textsOf(agent)).toEqual(["ab", "D"]);
  expect(view).toMatchObject([{ id: 4, pin: "summary" }, { id: 3 }]);
  expect(project(entries)).toEqual(view);
  expect(project(entries.slice(0, 4)).map((item) => textOf(item.message))).toEqual(["a", "b", "c", "d"]);
});

it.each([
  [{ type: "replacement", from: 0, to: 9 }, /not in the view/],
  [{ type: "replacement", from: 1, to: 0 }, /backwards/],
  [{ type: "part_replacement", target: 0, index: 5, part: { type: "text", text: "x" } }, /no part 5/],
])("stores nothing of a batch that holds the misfit %j", async (entry, why) => {
  const agent = await agentWith("a", "b");
  await expect(agent.append(() => [say("c"), entry])).rejects.toThrow(why);
  expect((await agent.log()).entries).toHaveLength(2);
  expect(await textsOf(agent)).toEqual(["a", "b"]);
});

it("numbers entries itself, even those copied from a log", async () => {
  const agent = await agentWith("a");
  await agent.append(({ log }) => [log.entries[0], { ...say("b"), origin: undefined }]);
  expect((await agent.log()).entries).toMatchObject([{ id: 0 }, { id: 1 }, { id: 2, origin: "agent" }]);
});

it("keeps call ids unique across replies and imports", async () => {
  const agent = createAgent({ model: playedModel(call("t"), call("t"), "ok"), tools: [tool("t")] });
  await agent.append(() => [{ type: "message", message: { role: "assistant", content: [call("t").part] } }]);
  await agent.run("go").result;
  expect(validateMessages(await messagesOf(agent))).toEqual([]);
});

it("writes entries that survive JSON and the schema", async () => {
  const t = tool("t", { access: () => ({ reads: ["a"] }), execute: () => ({ content: "x", details: { own: 1 } }) });
  const agent = createAgent({ model: playedModel([call("t"), spent(1, 2)], "ok"), tools: [t] });
  await agent.run("go").result;
  const { entries } = await agent.log();
  expect(JSON.parse(JSON.stringify(entries)).map((entry) => entrySchema.parse(entry))).toEqual(entries);
  expect(entries.map(({ origin }) => origin)).toEqual(["agent", "user", "model", "agent", "tool", "model", "agent"]);
});

it("folds each entry once, however often it is asked", async () => {
  const ids = foldLog(
    () => [],
    (seen, { id }) => [...seen, id],
  );
  const agent = await agentWith("a", "b");
  expect(ids(await agent.log())).toEqual([0, 1]);
  await agent.append(() => [say("c")]);
  expect(ids(await agent.log())).toEqual([0, 1, 2]);
  expect(ids(await (await agentWith("z")).log())).toEqual([0]);
});

it("lets one writer at a time hold a conversation in memory", async () => {
  const store = memoryStore();
  const first = await store.open("a");
  await expect(store.open("a")).rejects.toThrow(/open in another agent/);
  await first.close();
  await store.open("a");
  await expect(first.append([])).rejects.toThrow(/closed/);
});

it.each([
  ["messages in place of parts", [{ role: "user", content: "hi" }]],
  ["a part with no text", [{ type: "text" }]],
  ["a bare object", { text: "hi" }],
])("input that could not be read back (%s) fails its run, and is not logged", async (_, input) => {
  const agent = createAgent({ model: {} });
  expect(await agent.run(input).result).toMatchObject({
    outcome: "failed",
    reason: expect.stringContaining("not logged"),
  });
  await expect(agent.append(() => [{ type: "note", key: "n", data: 1n }])).rejects.toThrow("not logged");
  expect((await agent.log()).entries).toEqual([]);
});
