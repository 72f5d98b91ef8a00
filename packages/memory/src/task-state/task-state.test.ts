import { textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { expect, test } from "vitest";
import { agentIn, call, timesIn, wipe } from "../agent.fixture.js";
import { folderWith } from "../folder.fixture.js";
import { estimateTokens } from "../text/tokens.js";
import { taskState } from "./task-state.js";

async function sectionAfter(prompt, script, info) {
  const model = scriptedModel([...script, "Done.", "Done."], info);
  const agent = agentIn(folderWith({ "src/a.ts": "" }), { model, extensions: [taskState()] });
  await agent.run(prompt).result;
  expect(timesIn(model.requests.at(-1), "<task-state>")).toBe(0);
  await agent.append(({ log }) => wipe(log));
  await agent.run("Go on").result;
  return textOf(model.requests.at(-1).messages.at(-1));
}

test("after compaction the section says what the view has lost, and nothing that it still holds", async () => {
  const todos = [
    { content: "Read", status: "completed" },
    { content: "Fix", status: "in_progress" },
    { content: "Test" },
  ];
  const looks = ["src", "./src/a.ts", "src/a.ts", "b.ts"].map((path) => call("look", { path }));
  expect(
    await sectionAfter("버그를 고쳐 줘", [call("todo_write", { todos }), ...looks, call("alter", { path: "b.ts" })]),
  ).toBe(
    `<task-state>
Where your work stands. Go on from here.
Earlier request: 버그를 고쳐 줘
To do:
[>] Fix
[ ] Test
[x] Read
Files changed: b.ts
Files read: src/a.ts
</task-state>`,
  );
});

test("it stays small on an 8k window, and keeps both ends of a long request", async () => {
  const todos = Array.from({ length: 60 }, (_, n) => ({ content: `${n}번째 할 일을 끝낸다` }));
  const looks = {
    calls: Array.from({ length: 300 }, (_, n) => ({ name: "look", input: { path: `src/file-${n}.ts` } })),
  };
  const section = await sectionAfter(`START ${"😀긴 글 ".repeat(5000)} END`, [call("todo_write", { todos }), looks], {
    contextWindow: 8192,
  });
  expect(estimateTokens(section)).toBeLessThan(560);
  expect(section).toMatch(/START.*END\nTo do:\n\[ \] 0번째.*Files read: src\/file-299.ts, .*and more/s);
  expect(section).not.toMatch(/\p{Surrogate}/u);
});
