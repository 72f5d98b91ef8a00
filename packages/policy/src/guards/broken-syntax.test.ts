import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { call, steered } from "../steering.fixture.js";

async function edit(path, text, old_string, new_string, profile = "tool_call_strict") {
  const script = (_, n) => (n === 0 ? call("file_edit", { path, old_string, new_string }) : "Done.");
  const agent = steered(script, { files: { [path]: text }, profile, canRunCommands: () => false });
  const { outcome } = await agent.run(`Tidy ${path}`);
  return { outcome, isKept: readFileSync(join(agent.root, path), "utf8") === text };
}

it.each([
  ["a.json", '{"a": 1, "b": 2}', "1,", "3"],
  ["a.py", "def f():\r\n    return 1\r\n", "f():", "f()"],
  ["a.js", "if (a) { b(); }\n", "b(); }", "b();"],
  ["a.ts", "const a: number[] = [1];\n", "[1]", "[1"],
  ["a.yml", "a:\n  b: 1\n  c: 2\n", "  c", " c"],
  ["a.csv", 'name;fee\r\n"Kim; Lee";2,60\r\nDana;3\r\n', "Dana;3", "Dana,3"],
])("refuses to break %s, and the run is not done", async (...change) => {
  expect(await edit(...change)).toEqual({ outcome: "incomplete", isKept: true });
});

it.each([
  ["a sound change", "a.py", "x = 1\n", "1", "(2, 3)"],
  ["a change to a file that did not parse before", "a.json", '// note\n{"a": 1}', "1", "2"],
  ["a change to a table under a title", "a.csv", "Fees\nname,fee\nKim,1\n", "1", "2"],
  ["a strong model's change", "a.json", '{"a": 1}', "1}", "1", "balanced"],
])("lets through %s", async (_, ...change) => {
  expect(await edit(...change)).toEqual({ outcome: "done", isKept: false });
});

it.each([
  ["a.yaml", '{\n"port": 587', "incomplete"],
  ["a.json", '{"port": 587,}', "incomplete"],
  ["a.yaml", "port: 587", "done"],
])("judges a new %s that holds %j", async (path, content, outcome) => {
  const script = (_, n) => (n === 0 ? call("file_write", { path, content }) : "Done.");
  expect((await steered(script, { profile: "tool_call_strict" }).run(`Make ${path}`)).outcome).toBe(outcome);
});
