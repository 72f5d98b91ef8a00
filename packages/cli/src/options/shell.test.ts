import { expect, test } from "vitest";
import { folderWith, keelson } from "../program.fixture.js";

test("a project's settings reach a command's environment only once it is trusted, and the model's key never does", async () => {
  const cwd = folderWith({ ".keelson/settings.json": '{ "shell": { "env": { "STAGE": "dev" } } }' });
  const args = ["tool", "process", "--input", JSON.stringify({ command: 'echo "<$STAGE$KEELSON_API_KEY>"' })];
  const env = { KEELSON_API_KEY: "not-a-real-key" };
  expect((await keelson(args, { cwd, env })).stdout.trim()).toBe("<>");
  expect((await keelson([...args, "--trust"], { cwd, env })).stdout.trim()).toBe("<dev>");
});

test("a key in a variable that the settings name stays out of a command's environment too", async () => {
  const settings = { apiKeyEnv: "CORP_LLM", providers: { corp: { apiKeyEnv: "CORP_OTHER" } } };
  const home = folderWith({ "settings.json": JSON.stringify(settings) });
  const args = ["tool", "process", "--input", JSON.stringify({ command: 'echo "<$CORP_LLM$CORP_OTHER$CORP_NAME>"' })];
  const env = { CORP_LLM: "not-a-real-key", CORP_OTHER: "nor-this", CORP_NAME: "Acme" };
  expect((await keelson(args, { home, env })).stdout.trim()).toBe("<Acme>");
});

test("doctor says why the sandbox cannot start", async () => {
  const { stdout } = await keelson(["doctor"], { env: { PATH: folderWith() } });
  expect(stdout).toMatch(/warn +Sandbox +It cannot start.*\n.*(not on PATH|only for Linux)/);
});
