import { expect, it } from "vitest";
import { call, steered } from "../steering.fixture.js";

const MINUTES = "Present: all\nThe logo stays.\nMaya gets a quote.\nJon writes the FAQ.";

it.each([
  [`${MINUTES}\nMaya: quote`, "selection", "incomplete"],
  [`${MINUTES}\nMaya: quote`, "everything", "done"],
  ["Maya gets a quote.\nJon writes the FAQ.", "selection", "done"],
])("judges a new file that holds %j, where %s was wanted, as %s", async (content, wanted, outcome) => {
  const agent = steered([call("file_write", { path: "todo.md", content }), "Made."], {
    files: { "minutes.txt": MINUTES },
    model: { id: "ollama/qwen3:1.7b", answers: { intent: "change", kind: "create", "how much": wanted } },
  });
  const result = await agent.run("Create todo.md from minutes.txt");
  expect(result.outcome).toBe(outcome);
  if (outcome !== "done") expect(result.reason).toMatch(/^todo.md holds all of minutes.txt,/);
});
