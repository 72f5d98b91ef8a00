import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, keelson } from "../program.fixture.js";

const edit = JSON.stringify({ path: "a.txt", old_string: "one", new_string: "two" });

it("runs a tool with no model, no approval and no earlier read", async () => {
  const cwd = folderWith({ "a.txt": "one\n" });
  expect((await keelson(["tool", "file_edit", "--input", edit], { cwd })).code).toBe(0);
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("two\n");
});

it("still obeys a deny rule", async () => {
  const cwd = folderWith({ "a.txt": "one\n" });
  const result = await keelson(["tool", "file_edit", "--input", "-", "--deny", "file_edit"], { cwd, input: edit });
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining("Denied") });
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("one\n");
});

it("exits 1 for a tool's error, and 2 for an unknown tool or broken input", async () => {
  expect((await keelson(["tool", "file_read", "--input", '{"path":"none.txt"}'])).code).toBe(1);
  expect(await keelson(["tool", "nothing"])).toMatchObject({ code: 2, stderr: expect.stringContaining("file_read") });
  expect(await keelson(["tool", "glob", "--input", "[]"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("JSON object"),
  });
});
