import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scriptedModel } from "@keelson/testkit";
import { expect, test, vi } from "vitest";
import { agentIn, call, keepsPrefix, timesIn } from "../agent.fixture.js";
import { folderWith } from "../folder.fixture.js";
import { lessons } from "./lessons.js";
import { mostRelevant } from "./relevance.js";
import { lessonStore } from "./store.js";

const REVIEW = 'Here it is:\n```json\n{"score": "0.5", "strengths": "Quick.", "lessons": ["Use pnpm."]}\n```';
const never = () => new Promise(() => {});

function start(reviews, { script = () => "Done.", ...options } = {}) {
  const [cwd, folder] = [folderWith({ ".git": "" }), folderWith()];
  const store = lessonStore(folder, { cwd });
  const [model, reviewer] = [scriptedModel(script), scriptedModel(reviews)];
  const agent = agentIn(cwd, { model, maxSteps: 2, extensions: [lessons({ store, model: reviewer, ...options })] });
  return { cwd, folder, store, model, reviewer, agent };
}

test("a review is kept for its project alone, and later runs get its lesson once", async () => {
  const { agent, store, model, reviewer, cwd, folder } = start(() => REVIEW);
  await agent.run("Install").result;
  await vi.waitFor(
    async () => expect(await store.list()).toMatchObject([{ source: "model", score: 0.5, strengths: ["Quick."] }]),
    5000,
  );
  for (const prompt of ["Two", "Three"]) await agent.run(prompt).result;
  await agent.dispose();
  expect(model.requests.map((request) => timesIn(request, "Use pnpm."))).toEqual([0, 1, 1]);
  expect(keepsPrefix(model.requests)).toBe(true);
  expect(reviewer.requests[0].tools).toEqual([]);
  expect(await lessonStore(folder, { cwd: join(cwd, "sub") }).list()).toHaveLength(3);
  expect(await lessonStore(folder, { cwd: folderWith() }).list()).toEqual([]);
});

test("a slow review gives way to the next run, and dispose finishes both", async () => {
  const { agent, store, reviewer } = start((_, index) => (index === 0 ? never() : REVIEW));
  await agent.run("One").result;
  await vi.waitFor(() => expect(reviewer.requests).toHaveLength(1), 5000);
  expect(await store.list()).toMatchObject([{ source: "rules" }]);
  expect((await agent.run("Two").result).outcome).toBe("done");
  expect(reviewer.requests[0].signal.aborted).toBe(true);
  await agent.dispose();
  expect(await store.list()).toMatchObject([{ source: "model" }, { source: "model" }]);
});

test.each([
  ["fails", () => new Error("Down")],
  ["is no review", () => "It went well."],
  ["scores out of range", () => '{"score": 7}'],
  ["never comes", never],
])("when the reply %s, a rule-based entry stands", async (_, reviews) => {
  const { agent, store } = start(reviews, { script: () => call("look"), timeoutMs: 100 });
  await agent.run("Go").result;
  await agent.dispose();
  expect(await store.list()).toMatchObject([
    { source: "rules", score: 0.15, weaknesses: ["The run ended as max_steps.", "look failed 2 times."] },
  ]);
});

test("successfulOnly makes no request after an unfinished run", async () => {
  const { agent, store, reviewer } = start([], { script: () => call("look"), successfulOnly: true });
  await agent.run("Go").result;
  await agent.dispose();
  expect([await store.list(), reviewer.requests]).toEqual([[], []]);
});

test("format 1 is read, and a newer file is left alone without failing the run", async () => {
  const { agent, store, folder } = start(() => REVIEW);
  await store.remove([]);
  const file = join(folder, readdirSync(folder)[0]);
  copyFileSync(new URL("fixtures/v1.json", import.meta.url), file);
  expect(await store.list()).toMatchObject([{ id: "3f9a1c2e", lessons: ["Run pnpm, not npm."] }]);
  writeFileSync(file, '{"version":2}');
  expect((await agent.run("Go").result).outcome).toBe("done");
  await agent.dispose();
  expect(agent.warnings[0]).toContain("newer");
  expect(readFileSync(file, "utf8")).toBe('{"version":2}');
});

test("the most relevant lessons come first, in Korean too, without near repeats", () => {
  const texts = [
    "Keep the slides short.",
    "엑셀에서는 수식을 보존한다.",
    "Run the migration before tests.",
    "run the migrations before tests",
  ];
  const reviews = texts.map((text) => ({ task: "", lessons: [text] }));
  expect(mostRelevant(reviews, "Add a migration", 5)).toEqual([texts[2], texts[0], texts[1]]);
  expect(mostRelevant(reviews, "엑셀 수식 고치기", 1)).toEqual([texts[1]]);
});

test.each([0, 21, 1.5])("a limit of %d is refused", (limit) => {
  expect(() => lessons({ store: lessonStore("x", { cwd: "x" }), limit })).toThrow("1 to 20");
});
