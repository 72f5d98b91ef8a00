import { readFileSync } from "node:fs";
import { join } from "node:path";
import { modelError } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { expect, test } from "vitest";
import { agentIn, call } from "../agent.fixture.js";
import { folderWith } from "../folder.fixture.js";
import { eventLog } from "./event-log.js";

async function record(script, { folder = folderWith(), prompt = "Go", extensions = [], ...options } = {}) {
  const scripted = scriptedModel(script);
  const model = {
    ...scripted,
    async *stream(request) {
      if (scripted.requests.length === 1) yield { type: "repair", kind: "text_call" };
      yield* scripted.stream(request);
    },
  };
  const agent = agentIn(folder, { model, conversationId: "c", extensions: [eventLog(folder, options), ...extensions] });
  await agent.run(prompt).result;
  return { lines: () => readFileSync(join(folder, "c/events.jsonl"), "utf8").trim().split("\n") };
}

test("a run leaves the records of the stored format, in order", async () => {
  const usage = { inputTokens: 9, outputTokens: 1 };
  const other = {
    name: "other",
    beforeTool: () => ({ verdict: "ask", reason: "It writes." }),
    beforeStep: ({ step, emit }) => void (step === 2 && emit("compaction.completed", { usage })),
  };
  const script = [
    modelError("server", "Busy", { retryAfterMs: 0 }),
    call("alter", { path: "a" }),
    { text: "Done.", usage },
  ];
  const { lines } = await record(script, { extensions: [other] });
  const shapeOf = (line) =>
    JSON.parse(line, (key, value) => (/^(time|ms|modelMs|firstTokenMs|text|entry)$/.test(key) ? typeof value : value));
  const fixture = readFileSync(new URL("fixtures/v1.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  expect(lines().map(shapeOf)).toEqual(fixture.map(shapeOf));
  expect(lines().join()).toMatch(/"text":"Go".*"text":"Not approved.*"text":"Done."/);
});

test("requests are recorded when asked for, and keys never are", async () => {
  const prompt = `Use plain-known-key, sk-${"a1".repeat(12)}, DB_PASSWORD=hunter2hunter2 and https://me:pa55@example.test`;
  const script = [call("look", { path: "a", api_key: "short" }), "Done."];
  const { lines } = await record(script, { prompt, requests: true, secrets: ["plain-known-key"] });
  expect(lines().join()).not.toMatch(/plain-known|a1a1|hunter2|pa55|short/);
  expect(
    lines()
      .map((line) => JSON.parse(line))
      .filter(({ type }) => type === "request"),
  ).toMatchObject([
    { messages: [{ role: "user" }], tools: [{ name: "look" }, { name: "alter" }] },
    { messages: { length: 3 } },
  ]);
});

test("a torn line spoils no later one", async () => {
  const { lines } = await record(["Done."], { folder: folderWith({ "c/events.jsonl": '{"v":1,"ty' }) });
  expect(JSON.parse(lines()[1]).type).toBe("run_start");
});

test("a file that cannot be written costs one warning, and the run goes on", async () => {
  const folder = folderWith({ c: "a file in the way" });
  const warnings = [];
  const agent = agentIn(folder, {
    model: scriptedModel(["Done."]),
    conversationId: "c",
    extensions: [eventLog(folder)],
  });
  const { outcome } = await agent.run("Go", { onEvent: (event) => event.type === "warning" && warnings.push(event) })
    .result;
  expect([outcome, warnings.length]).toEqual(["done", 1]);
});
