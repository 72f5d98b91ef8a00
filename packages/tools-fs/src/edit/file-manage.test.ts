import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { project, withholdEnv } from "../project.fixture.js";

test("copies, moves into a folder, makes folders and deletes", async () => {
  const { root, call, text } = project({ "a/x.txt": "x", "y.txt": "y" });
  const copied = await call("file_manage", { action: "copy", path: "a", to: "deep/b" });
  expect(copied.details?.created).toEqual(["deep/b/x.txt"]);
  expect((await call("file_manage", { action: "move", path: "y.txt", to: "deep" })).text).toBe(
    "Moved y.txt to deep/y.txt.",
  );
  await call("file_manage", { action: "mkdir", path: "c" });
  await call("file_manage", { action: "delete", path: "a", recursive: true });
  expect(readdirSync(root).sort()).toEqual(["c", "deep"]);
  expect([text("deep/b/x.txt"), text("deep/y.txt")]).toEqual(["x", "y"]);
});

test.each([
  [{ action: "move", path: "y.txt", to: "a/x.txt" }, "already exists"],
  [{ action: "copy", path: "a", to: "a/inner" }, "is inside"],
  [{ action: "delete", path: "a" }, "Set recursive"],
  [{ action: "delete", path: ".", recursive: true }, "whole workspace"],
  [{ action: "delete", path: "y.text" }, "Did you mean y.txt?"],
  [{ action: "move", path: "y.txt" }, 'needs "to"'],
  [{ action: "copy", path: "conf", to: "open" }, "permission rules protect"],
])("refuses %j and changes nothing", async (input, message) => {
  const { root, call } = project({ "a/x.txt": "x", "y.txt": "y", "conf/.env": "KEY=1" }, {}, [withholdEnv]);
  expect(await call("file_manage", input)).toMatchObject({ isError: true, text: expect.stringContaining(message) });
  expect(readdirSync(root, { recursive: true })).toHaveLength(5);
});
