import { expect, test } from "vitest";
import { folderWith, keelson } from "../program.fixture.js";

test("a project's settings reach a command's environment only once it is trusted, and the model's key never does", async () => {
  const cwd = folderWith({ ".keelson/settings.json": '{ "shell": { "env": { "STAGE": "dev" } } }' });
  const args = ["tool", "process", "--input", JSON.stringify({ command: 'echo "<$STAGE$KEELSON_API_KEY>"' })];
  const env = { KEELSON_API_KEY: "not-a-real-key" };
  expect((await keelson(args, { cwd, env })).stdout.trim()).toBe("<>");
  expect((await keelson([...args, "--trust"], { cwd, env })).stdout.trim()).toBe("<dev>");
});
