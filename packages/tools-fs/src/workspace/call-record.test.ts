import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent, defineTool, memoryStore } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { expect, test } from "vitest";
import { z } from "zod";
import { diskWorkspace, fileTools } from "../index.js";
import { folderWith, runCalls } from "../project.fixture.js";

const own = (name, execute) => defineTool({ name, description: "", input: z.object({}), access: () => ({}), execute });
const read = async (workspace) => Buffer.from(await workspace.read("f")).toString();
const tools = [
  ...fileTools(),
  own("show", (_, { workspace }) => read(workspace)),
  own("measure", async (_, { workspace }) => `${(await read(workspace)).length}`),
  own("replace", (_, { workspace }) => workspace.write("f", "new")),
  own("force", (_, { workspace }) => workspace.write("f", "new", { unread: true })),
  own("append", async (_, { workspace }) => workspace.write("f", `${await read(workspace)}more\n`)),
];

/** Each `run` is a new agent on one stored conversation. It gives the last result. */
function setUp(content = "first\nsecond\nthird\n") {
  const root = folderWith({ f: content });
  const options = { workspace: diskWorkspace(root), store: memoryStore(), conversationId: "c", tools };
  const run = async (...calls) =>
    (await runCalls(options, ...calls.map((call) => (typeof call === "string" ? [call, {}] : call)))).at(-1);
  return { run, options, file: join(root, "f") };
}
const page = (more = {}) => ["file_read", { path: "f", ...more }];
const edit = ["file_edit", { path: "f", old_string: "first", new_string: "1st" }];

test.each([
  ["unread", [], "have not read it"],
  ["only measured", ["measure"], "have not read it"],
  ["only appended to", ["append"], "have not read it"],
  ["read in part", [page({ limit: 2 })], "only a part"],
  ["read in part and edited", [page({ limit: 2 }), edit], "only a part"],
  ["read with a gap", [page({ limit: 1 }), page({ offset: 3 })], "only a part"],
])("no tool replaces a file that is %s", async (_, before, cause) => {
  const { run, file } = setUp();
  expect((await run(...before, "replace")).text).toContain(cause);
  expect((await run(["file_write", { path: "f", content: "new" }])).text).toContain(cause);
  expect(readFileSync(file, "utf8")).toContain("third");
});

test.each([
  ["read whole", [page()]],
  ["read page by page", [page({ offset: 3 }), page({ limit: 2 })]],
  ["shown by an app's own tool", ["show"]],
  ["read and then changed by the conversation", [page(), edit, "append"]],
  ["written by the conversation", ["force"]],
])("a file that was %s may be replaced, also after a resume", async (_, before) => {
  const { run, file } = setUp();
  await run(...before);
  expect((await run("replace")).isError).toBeUndefined();
  expect(readFileSync(file, "utf8")).toBe("new");
});

test("a clipped line is read whole only with its last column", async () => {
  const { run } = setUp(`${"x".repeat(3000)}\nend`);
  expect((await run(page(), "replace")).text).toContain("only a part");
  expect((await run(page({ column: 2001 }), "replace")).details.changed).toEqual([{ path: "f", change: "modified" }]);
});

test.each(["replace", "append"])("%s is refused once the user has changed the file", async (name) => {
  const { run, file } = setUp();
  await run(page());
  writeFileSync(file, "the user's");
  expect((await run(name)).text).toContain("has changed since");
});

test("a call that the app makes itself needs no read", async () => {
  const { options, file } = setUp();
  await createAgent({ ...options, model: scriptedModel([]) }).callTool("replace", {});
  expect(readFileSync(file, "utf8")).toBe("new");
});

test("an edit that puts a comment in place of code is refused", async () => {
  const { run } = setUp();
  const lazy = ["file_edit", { path: "f", old_string: "second\nthird", new_string: "// ..." }];
  expect((await run(page(), lazy)).text).toContain("would lose 2 lines");
});
