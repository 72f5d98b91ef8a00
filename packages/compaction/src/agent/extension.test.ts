import { readFileSync } from "node:fs";
import { createAgent, defineTool, memoryStore, modelError, textMessage, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { expect, test } from "vitest";
import { z } from "zod";
import { compaction, compactNow, contextBreakdown, estimateTokens } from "../index.js";
import { CODE, ENGLISH, fill, readsOf } from "../samples.fixture.js";

const SUMMARY = { text: "## Goal\nRead the files.", usage: { inputTokens: 700, outputTokens: 9 } };
const fileText = (path) => `${fill(CODE, 4000)}\nsecret of ${path}\n${fill(CODE, 4000)}`;
const read = defineTool({
  name: "read",
  description: "Read.",
  input: z.object({ path: z.string() }),
  access: ({ path }) => ({ reads: [`src/${path}`] }),
  execute: ({ path }) => fileText(path),
});

function agentWith({
  reads = 0,
  summary = () => SUMMARY,
  answer = "Done.",
  info = { contextWindow: 8000 },
  ...options
}) {
  let done = 0;
  const events = [];
  const model = scriptedModel((request) => {
    if (request.tools.length === 0) return summary(request);
    return done < reads ? { calls: [{ name: "read", input: { path: `f${done++}` } }] } : answer;
  }, info);
  const watcher = { name: "watcher", onEvent: (event) => event.type === "custom" && events.push(event) };
  const agent = createAgent({ model, tools: [read], extensions: [compaction(), watcher], ...options });
  const reports = () => events.filter(({ name }) => name === "compaction.completed").map(({ data }) => data);
  return { agent, model, events, reports, lastSent: () => JSON.stringify(model.requests.at(-1).messages) };
}

async function storeWith(entries) {
  const store = memoryStore();
  const writer = await store.open("c");
  await writer.append(entries);
  await writer.close();
  return { store, conversationId: "c" };
}

const entriesOf = (messages, time = Date.now()) =>
  messages.map((message, id) => {
    const origin = { assistant: "model" }[message.role] ?? message.role;
    return { id, time, type: "message", origin, message };
  });

async function breakdownOf(agent) {
  let breakdown = null;
  await agent.append((context) => {
    breakdown = contextBreakdown(context);
  });
  return breakdown;
}

test("a long run keeps the latest pins and earlier rules, lists files, and reports what summaries cost", async () => {
  const { agent, model, events, reports, lastSent } = agentWith({ reads: 90 });
  const pinned = (text) => ({ type: "message", pin: "rule", message: textMessage("user", text) });
  const earlier = { type: "message", origin: "user", message: textMessage("user", "Never touch prod.") };
  await agent.append(() => [earlier, pinned("Old rule."), pinned(`New rule. ${ENGLISH}`)]);
  const { outcome, usage } = await agent.run("Read them.").result;

  expect(outcome).toBe("done");
  const log = await agent.log();
  expect(log.view.filter(({ pin }) => pin === "rule").map(({ message }) => textOf(message))).toEqual([
    `New rule. ${ENGLISH}`,
  ]);
  expect(lastSent()).toContain("Never touch prod.");
  expect(lastSent()).toMatch(/Files used:\\n.*src\/f80/);
  const summaries = log.entries.filter(({ pin, usage }) => pin === "compaction.summary" && usage);
  expect(summaries.length).toBeGreaterThan(1);
  expect(usage.inputTokens).toBe(summaries.length * 700);
  expect(textOf(model.requests.findLast(({ tools }) => tools.length === 0).messages[1])).toContain(SUMMARY.text);
  expect(events).toHaveLength(reports().length * 2);
  expect(reports().every(({ tokensBefore, tokensAfter }) => tokensAfter < tokensBefore)).toBe(true);

  const { tokens, parts, saved } = await breakdownOf(agent);
  expect(Object.values(parts).reduce((a, b) => a + b)).toBe(tokens);
  expect(saved).toMatchObject({ summaries: summaries.length, compactions: reports().length });
});

test("recall finds what was cut, and pages through the whole original", async () => {
  const { agent } = agentWith({ reads: 30 });
  await agent.run("Read them.").result;
  const recall = async (input) => textOf(await agent.callTool("recall", input));
  const id = /^id (\d+)/.exec(await recall({ query: "SECRET of f0" }))[1];
  let whole = "";
  for (let offset = 0; offset !== undefined; ) {
    const [page, next] = (await recall({ id, offset })).split(
      /\n\[\d+ more characters: recall id \d+, offset (\d+)\]$/,
    );
    whole += page;
    offset = next;
  }
  expect(whole).toBe(fileText("f0"));
  expect(await recall({ id: 99_999 })).toContain("search with query");
});

test.each([
  ["was empty", { text: " " }],
  ["was cut off", { text: "## Goal", truncated: true }],
  ["no shorter", { text: `## Goal\n${fill(ENGLISH, 40_000)}` }],
  ["not in the form", { text: '<tool_call>{"name":"read"}</tool_call>' }],
  ["a tool call", { calls: [{ name: "read", input: {} }] }],
  ["No key", modelError("auth", "No key")],
])("a summary is rejected (%s), and the last resort takes over", async (why, reply) => {
  const { agent, reports } = agentWith({ reads: 50, summary: () => reply });
  expect((await agent.run("Read them.").result).outcome).toBe("done");
  expect(reports().find(({ summaryFailure }) => summaryFailure?.includes(why)).stages).toContain("last_resort");
});

test("a history larger than the summariser's window is read in chunks that fit", async () => {
  const turns = Array.from({ length: 40 }, (_, n) =>
    textMessage(n % 2 ? "assistant" : "user", `turn-${n} ${fill(ENGLISH, 3000)}`),
  );
  const { agent, model } = agentWith(await storeWith(entriesOf(turns)));
  expect((await agent.run("Go on.").result).outcome).toBe("done");
  expect(model.requests.length).toBeGreaterThan(4);
  for (const { messages, maxOutputTokens = 0 } of model.requests) {
    expect(estimateTokens(messages) + maxOutputTokens).toBeLessThan(8000);
  }
  for (const n of turns.keys()) expect(JSON.stringify(model.requests)).toContain(`turn-${n} `);
});

test.each([
  [61, 5],
  [59, 6],
])("after %i idle minutes, %i results stay", async (minutes, whole) => {
  const info = {
    contextWindow: 32_000,
    idle: { minutes: 60, keepResults: 5 },
    prices: { input: 1, output: 1, cacheRead: 0 },
  };
  const stored = await storeWith(
    entriesOf([...readsOf(6, 9000), textMessage("assistant", "Read.")], Date.now() - minutes * 60_000),
  );
  const { agent, lastSent } = agentWith({ info, ...stored });
  await agent.run("Go on.").result;
  expect(lastSent().match(/end \d/g)).toHaveLength(whole);
});

test("a short rule outlives the longer messages around it, even if no summary can be had", async () => {
  const { agent, lastSent } = agentWith({ summary: () => "", answer: fill(ENGLISH, 1500) });
  for (let turn = 0; turn < 60; turn++) {
    await agent.run(turn === 7 ? "Always use tabs." : `Question ${turn}. ${fill(ENGLISH, 2000)}`).result;
  }
  expect(lastSent()).toContain("Always use tabs.");
  expect(lastSent()).not.toContain("Question 8.");
});

test("an overflow is retried twice and no more", async () => {
  const { agent, model } = agentWith({ answer: modelError("context_overflow", "Too long.") });
  expect((await agent.run("Hello.").result).outcome).toBe("failed");
  expect(model.requests).toHaveLength(3);
});

test("manual compaction passes on its focus, and cancelling it changes nothing", async () => {
  const controller = new AbortController();
  const summary = () => {
    controller.abort();
    return SUMMARY;
  };
  const { agent, lastSent } = agentWith({ reads: 3, summary, info: {} });
  await agent.run("Read them.").result;
  const log = await agent.log();
  const before = [...log.entries];
  await expect(agent.append(compactNow, { signal: controller.signal })).rejects.toThrow();
  expect(log.entries).toEqual(before);

  await agent.append((context) => compactNow(context, { focus: "the invoices" }));
  expect(lastSent()).toContain("the invoices");
  expect(log.view.map(({ origin }) => origin)).toEqual(["user", "compaction", "model", "tool", "model"]);
});

test("notes of version 1 give a resumed conversation its window and its memory", async () => {
  const entries = JSON.parse(readFileSync(new URL("fixtures/notes-v1.json", import.meta.url), "utf8"));
  const { agent, lastSent } = agentWith({ reads: 12, info: {}, ...(await storeWith(entries)) });
  expect(await breakdownOf(agent)).toMatchObject({ contextWindow: 8000, saved: { tokens: 4000 } });
  await agent.run("Go on.").result;
  expect(lastSent()).toContain("Use tabs.");
});
