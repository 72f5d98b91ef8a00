import { compaction, compactNow } from "@keelson/compaction";
import { defineTool, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { expect, test } from "vitest";
import { agentIn, call, keepsPrefix, timesIn } from "./agent.fixture.js";
import { folderWith } from "./folder.fixture.js";
import { conversationStore, instructionFiles, pathRules, skills, taskState } from "./index.js";

const ONCE = ["ROOT-RULE", "SQL-RULE", "DB-RULE", "SKILL-BODY", "THE-TASK", "<task-state>", "db/schema.sql"];

test("through five compactions and a resume, each request holds the rules, the task and the files once", async () => {
  const cwd = folderWith({
    "AGENTS.md": "ROOT-RULE",
    "db/AGENTS.md": "DB-RULE",
    ".keelson/rules/sql.md": "---\npaths: '*.sql'\n---\nSQL-RULE",
    ".agents/skills/migrate/SKILL.md": "---\ndescription: Migrate\n---\nSKILL-BODY",
  });
  const edit = defineTool({
    name: "edit",
    description: "",
    input: { type: "object" },
    access: () => ({ writes: ["db/schema.sql"] }),
    execute: () => "Edited.",
  });
  const opening = [call("skill", { name: "migrate" }), call("todo_write", { todos: [{ content: "Migrate" }] })];
  /** The requests between one compaction and the next. */
  const stretches = [[]];
  let summaries = 0;
  const model = scriptedModel(
    (request, index) => {
      if (request.tools.length === 0 || request.toolChoice === "none") return `Summary ${++summaries}: work goes on.`;
      stretches.at(-1).push(request);
      if (summaries >= 5 && stretches.at(-1).length > 1) return "Done.";
      return opening[index] ?? { text: `Step ${index}. ${"I think hard. ".repeat(150)}`, ...call("edit", { index }) };
    },
    { contextWindow: 8192 },
  );
  const watcher = {
    name: "watcher",
    onEvent: ({ name }) => void (name === "compaction.completed" && stretches.push([])),
  };
  const store = conversationStore(folderWith());
  const start = () =>
    agentIn(cwd, {
      model,
      store,
      conversationId: "c",
      tools: [edit],
      extensions: [instructionFiles({ cwd }), pathRules({ cwd }), skills({ cwd }), compaction(), taskState(), watcher],
    });

  const agent = start();
  expect((await agent.run("THE-TASK").result).outcome).toBe("done");
  await agent.dispose();
  expect(stretches.length).toBeGreaterThan(5);
  expect(stretches.every(keepsPrefix)).toBe(true);
  const counts = (request) => Object.fromEntries(ONCE.map((text) => [text, timesIn(request, text)]));
  const once = Object.fromEntries(ONCE.map((text) => [text, 1]));
  for (const request of stretches.slice(1).flat()) expect(counts(request)).toEqual(once);

  await start().run("Go on").result;
  expect(counts(model.requests.at(-1))).toEqual({ ...once, "SKILL-BODY": 0 });
}, 30_000);

test("a file that the summary lists is not listed again, however it is named or spelled", async () => {
  const cwd = folderWith();
  const looks = ["매출, 비용.xlsx", "./src/a.ts", `${cwd}/b.ts`, "c.ts"].map((path) => ({
    text: "I think hard. ".repeat(100),
    ...call("look", { path }),
  }));
  const model = scriptedModel([...looks, call("alter", { path: "c.ts" }), "Done.", "Goal: look.", "Done."]);
  const agent = agentIn(cwd, { model, extensions: [compaction(), taskState()] });
  await agent.run("Look.").result;
  await agent.append(compactNow);
  await agent.run("Go on").result;

  const request = model.requests.at(-1);
  expect(["매출, 비용.xlsx", "src/a.ts", "b.ts"].map((name) => timesIn(request, name))).toEqual([1, 1, 1]);
  expect(textOf(request.messages.at(-1))).toContain("Files changed: c.ts");
});
