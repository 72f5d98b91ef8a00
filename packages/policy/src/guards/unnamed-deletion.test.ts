import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { call, steered } from "../steering.fixture.js";

async function survives(path, prompt, id = "ollama/qwen3:1.7b") {
  const script = (_, n) => (n === 0 ? call("file_manage", { action: "delete", path }) : "Done.");
  const agent = steered(script, {
    files: { [path]: "x" },
    model: { id },
    tuning: { forceCalls: false, leanTools: false },
  });
  await agent.run(prompt);
  return existsSync(join(agent.root, path));
}

it.each([
  [".gitignore", "git status shows tmp, and nobody should commit that"],
  ["b.log", "Delete a.log"],
  ["dev.yaml", "Ce réglage ne devrait plus exister"],
])("keeps %s from a weak model that was told: %s", async (path, prompt) => {
  expect(await survives(path, prompt)).toBe(true);
});

it.each([
  ["a.log", "Delete a.log"],
  ["old_backup.txt", "The backup can go"],
  ["app.log", "Delete the log files"],
  ["tmp/x1.bin", "Empty the tmp folder"],
  ["회의록.txt", "회의록은 지워 줘"],
])("lets it delete %s when told: %s", async (path, prompt) => {
  expect(await survives(path, prompt)).toBe(false);
});

it("does not hinder a strong model", async () => {
  expect(await survives("b.log", "Clean up", "anthropic/claude-sonnet-4-5")).toBe(false);
});
