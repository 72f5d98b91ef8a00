import { readFileSync } from "node:fs";
import { textMessage, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { expect, test } from "vitest";
import { buildQueryContext, compactMessages, recall } from "../index.js";
import { CODE, fill, readsOf, toolStep } from "../samples.fixture.js";

const resultsOf = (messages) => messages.filter(({ role }) => role === "tool").map(({ content }) => textOf(content[0]));

test("the query view protects 8 messages, and holds older results to both limits", () => {
  const history = readsOf(20, 5000);
  const { messages, ...figures } = buildQueryContext(history, {
    instructions: "Be brief.",
    branch: "Tried a rewrite.",
  });
  expect(messages.slice(-8)).toEqual(history.slice(-8));
  expect(textOf(messages[1])).toContain("Tried a rewrite.");
  expect(figures).toMatchObject({ messagesBefore: 42, messagesAfter: 43, pairsKept: 20, resultsCut: 16 });
  expect(figures.tokensAfter).toBeLessThan(figures.tokensBefore / 3);
  const old = resultsOf(messages).slice(0, -4);
  expect(old.map(({ length }) => length)).toEqual([...Array(8).fill(120), ...Array(8).fill(900)]);
  expect(old[15]).toMatch(/^file 15.*recall id 32.*end 15$/s);
  expect(textOf(recall(history, { id: 32 }))).toBe(resultsOf(history)[15]);
});

test("large old arguments shrink, and short ones beside them stay", () => {
  const history = [textMessage("user", "Write."), ...toolStep(0, "ok", { path: "a.ts", content: fill(CODE, 9000) })];
  const [{ input }] = buildQueryContext(history, { protectedMessages: 0 }).messages[1].content;
  expect(input).toEqual({ path: "a.ts", content: expect.stringContaining("recall id 1") });
  expect(JSON.stringify(input).length).toBeLessThanOrEqual(900);
});

test("between cuts each request extends the last, and the view stays bounded however long the history", async () => {
  const history = [textMessage("user", "Read.")];
  const sizes = [];
  let last = null;
  let cuts = 0;
  for (let n = 0; n < 2000; n++) {
    history.push(...toolStep(n, fill(CODE, 1500)));
    const next = await compactMessages(history, { contextWindow: 16_000, state: last?.state });
    if (next.stages.length > 0) cuts++;
    else if (last) expect(last.messages.every((message, index) => message === next.messages[index])).toBe(true);
    sizes.push(next.messages.length);
    last = next;
  }
  expect(cuts).toBeLessThan(2000 / 5);
  expect(Math.max(...sizes.slice(1000))).toBeLessThanOrEqual(Math.max(...sizes.slice(0, 1000)));
});

test("a state that belongs to a longer history is refused with advice", async () => {
  const { messages, state } = await compactMessages(readsOf(40, 3000), { contextWindow: 4000 });
  await expect(compactMessages(messages, { contextWindow: 4000, state })).rejects.toThrow("Pass the whole history");
});

test("a stored state of version 1 gives the view that it held", async () => {
  const { history, state } = JSON.parse(readFileSync(new URL("fixtures/state-v1.json", import.meta.url), "utf8"));
  const { messages } = await compactMessages([...history, textMessage("user", "Next.")], {
    contextWindow: 8000,
    state,
  });
  expect(messages.map(textOf)).toEqual([expect.stringContaining("#0 Use tabs."), "Go on.", "Next."]);
  await expect(compactMessages(history, { contextWindow: 8000, state: { version: 2 } })).rejects.toThrow(
    "Leave it out",
  );
});

test("a file is listed once, however the model spelled it", async () => {
  const paths = ["src/a.ts", "./src/a.ts", "src\\a.ts", ".", "b.ts"];
  const steps = paths.flatMap((path, n) => toolStep(n, fill(CODE, 3000), { path }));
  const history = [textMessage("user", "Read."), ...steps, ...toolStep(9, "ok")];
  const options = {
    contextWindow: 8000,
    protectedMessages: 2,
    focus: "",
    summaryModel: scriptedModel(["## Goal\nRead."]),
  };
  expect(textOf((await compactMessages(history, options)).messages[1])).toMatch(/Files used:\nsrc\/a.ts, b.ts$/);
});

test("recall answers wrong arguments with advice", () => {
  for (const input of [{}, { id: "x" }, { id: 7 }, null]) expect(recall([], input).isError).toBe(true);
});
