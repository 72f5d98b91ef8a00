import { expect, it } from "vitest";
import { playedModel } from "../model/model.fixture.js";
import { resultsOf, tool } from "./agent.fixture.js";
import { createAgent } from "./agent.js";

const calls = [{ name: "look", input: { key: "a" } }];
const once = {
  name: "opener",
  beforeStep: ({ log }) => (log.view.some(({ origin }) => origin === "opener") ? undefined : { calls }),
};

it("runs an extension's calls before the request, which takes no step", async () => {
  const model = playedModel("Seen.");
  const agent = createAgent({ model, tools: [tool("look")], extensions: [once], maxSteps: 1 });
  expect(await agent.run("Go").result).toMatchObject({ outcome: "done", steps: 1 });
  expect(model.requests[0].messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool"]);
  expect(await resultsOf(agent)).toEqual(["look a"]);
});

it("judges them as it does the model's", async () => {
  const rule = { name: "rule", beforeTool: () => ({ verdict: "deny", reason: "No." }) };
  const agent = createAgent({ model: playedModel("Unseen."), tools: [tool("look")], extensions: [rule, once] });
  await agent.run("Go").result;
  expect(await resultsOf(agent)).toEqual(["Denied: No."]);
});

it("ends a run whose extension never lets the model speak", async () => {
  const endless = { name: "endless", beforeStep: () => ({ calls }) };
  const agent = createAgent({ model: playedModel(), tools: [tool("look")], extensions: [endless] });
  expect(await agent.run("Go").result).toMatchObject({ outcome: "stuck", reason: expect.stringContaining("endless") });
});
