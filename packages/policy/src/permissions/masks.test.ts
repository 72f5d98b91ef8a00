import { generateKeyPairSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent, defineTool, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { folderWith } from "../steering.fixture.js";
import { permissions } from "./permissions.js";

const VALUE = "made-up-9f3k-value";
const FILES = { "api/.env": `DB_PASS=${VALUE}\n`, "config.js": `const pass = "${VALUE}";\nconst port = 80;\n` };

/** It prints a secret everywhere that a tool can, or else the given text. */
const leak = defineTool({
  name: "leak",
  description: "",
  input: z.object({ text: z.string().optional() }),
  execute({ text }, { progress }) {
    progress(VALUE);
    return { content: text ?? `${VALUE} ${process.env.MY_TOKEN}`, details: { nested: [VALUE] } };
  },
});

async function run(calls, { files = FILES, ...options } = {}) {
  vi.stubEnv("HOME", folderWith({}));
  vi.stubEnv("MY_TOKEN", "inherited-value");
  const root = folderWith(files);
  const model = scriptedModel([{ calls: calls.map(([name, input = {}]) => ({ name, input })) }, "Done."]);
  const extensions = [permissions({ mode: "bypass", ...options })];
  const ask = async () => ({ decision: "yes" });
  const agent = createAgent({ model, tools: [...fileTools(), leak], extensions, workspace: diskWorkspace(root), ask });
  const events = [];
  for await (const event of agent.run("Go.")) events.push(event);
  const results = events.flatMap(({ type, result }) => (type === "tool_end" ? textOf(result) : []));
  return { results, all: JSON.stringify(events), text: (path) => readFileSync(join(root, path), "utf8") };
}
const read = (path, more) => ["file_read", { path, ...more }];
const edit = (before, after) => ["file_edit", { path: "config.js", old_string: before, new_string: after }];

test("no result, detail, progress line or preview holds a secret", async () => {
  const { results, all } = await run(
    [["leak"], read("config.js"), edit("port = 80", "port = 81"), edit("const pas = ", "x")],
    { mode: "ask" },
  );
  expect(results[0]).toBe("[secret:DB_PASS] [secret:MY_TOKEN]");
  expect(all).not.toMatch(/9f3k|inherited-value/);
});

test("an approved read is not masked, and the next call is", async () => {
  const { results } = await run([read("api/.env"), read("config.js")]);
  expect(results.map((text) => text.includes(VALUE))).toEqual([true, false]);
});

test("a rule that opens a secret file lifts its masks", async () => {
  expect((await run([read("config.js")], { allow: ["file_read(.env)"] })).results[0]).toContain(VALUE);
});

test("a page from the middle of a private key is masked, whatever the file's name", async () => {
  const key = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey.export({ type: "pkcs8", format: "pem" });
  const { results } = await run([read("notes.txt", { offset: 4, limit: 1 })], { files: { "notes.txt": key } });
  expect(results[0]).toMatch(/^4\t\[secret:\w+\]\n/);
});

test.each([
  [
    edit('pass = "[secret:DB_PASS]"', 'password = "[secret:DB_PASS]"'),
    `const password = "${VALUE}";\nconst port = 80;\n`,
  ],
  [edit('"[secret:DB_PASS]"', "process.env.DB_PASS"), "const pass = process.env.DB_PASS;\nconst port = 80;\n"],
  [["file_write", { path: "config.js", content: 'pass("[secret:DB_PASS]");' }], `pass("${VALUE}");`],
])("a change to a file with a masked value keeps the value (%#)", async (change, expected) => {
  const { text, all } = await run([read("config.js"), change]);
  expect(text("config.js")).toBe(expected);
  expect(all).not.toContain(VALUE);
});

test("a mask is written nowhere else, by any tool", async () => {
  const { results } = await run([
    ["file_write", { path: "copy.txt", content: "[secret:DB_PASS]" }],
    ["leak", { text: "[secret:DB_PASS]" }],
  ]);
  expect(results).toEqual([expect.stringContaining("cannot be written"), expect.stringContaining("cannot be written")]);
});

test("a patch leaves out the files that are denied or secret", async () => {
  const patch = (path, line) =>
    `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-${line}\n+new\n`;
  const text = patch("pay/a b.csv", "SALARY") + patch("a.js", "CODE") + patch(".env", "OLD_KEY");
  const { results } = await run([["leak", { text }]], { deny: ["file_read(pay/**)"] });
  expect(results[0].match(/SALARY|CODE|OLD_KEY|withheld/g)).toEqual(["withheld", "CODE", "withheld"]);
});

test("a rule with a full path holds in a worktree of that checkout", async () => {
  const original = folderWith({});
  const files = { ".git": `gitdir: ${original}/.git/worktrees/w\n`, "pay/a": "SALARY" };
  const { results } = await run([read("pay/a")], { files, deny: [`file_read(${original}/pay/**)`] });
  expect(results[0]).toContain("forbidden");
});

test("a search's lines from secret files are withheld, also at a revision", async () => {
  const text = "HEAD~1:.env:OLD=MARK\n./api/.env:3:PORT=MARK\napi/.env-4-MARK\nconfig.js:1:KEPT\nssl.key: KEPT";
  expect((await run([["leak", { text }]])).results[0].match(/MARK|KEPT/g)).toEqual(["KEPT", "KEPT"]);
});

test("two passwords in one file's URLs each go back to their own place", async () => {
  const files = { "config.js": "pg://a:first-1@one/\npg://b:second-2@two/\n" };
  const content = "pg://b:[secret:password.two]@two/\npg://a:[secret:password.one]@one/\n";
  const { text } = await run([read("config.js"), ["file_write", { path: "config.js", content }]], { files });
  expect(text("config.js")).toBe("pg://b:second-2@two/\npg://a:first-1@one/\n");
});
