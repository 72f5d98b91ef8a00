import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openCheckpoints } from "@keelson/tools-fs";
import { expect, test } from "vitest";
import { folderWith, keelson, serve } from "../program.fixture.js";

test("a run's changes can be undone after the program has ended", async () => {
  const [cwd, home] = [folderWith({ "a.txt": "old" }), folderWith()];
  const { flags } = await serve([
    { calls: [{ name: "file_read", input: { path: "a.txt" } }] },
    { calls: [{ name: "file_write", input: { path: "a.txt", content: "new" } }] },
    ...Array(4).fill("Done."),
  ]);
  const args = ["-p", "Go.", "--permission-mode", "accept-edits", "--output-format", "json", ...flags];
  const { conversationId } = JSON.parse((await keelson(args, { cwd, home })).stdout);
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("new");

  await openCheckpoints({ store: join(home, "checkpoints"), root: cwd, conversationId }).undo();
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("old");
});

test("a project can set its encoding without being trusted", async () => {
  const cwd = folderWith({
    ".keelson/settings.json": '{ "files": { "encoding": "koi8-r" } }',
    f: Buffer.from([0xc4, 0xc1]),
  });
  const { stdout } = await keelson(["tool", "file_read", "--input", '{"path":"f"}'], { cwd });
  expect(stdout.trim()).toBe("1\tда");
});

test("a document is replaced only once all of it has been read, and a command's change is logged", async () => {
  const cwd = folderWith();
  const create = { path: "a.docx", markdown: "Mine. ".repeat(300) };
  await keelson(["tool", "docx_create", "--input", JSON.stringify(create)], { cwd });
  const replace = { name: "docx_create", input: { ...create, markdown: "New." } };
  const read = (more) => ({ name: "document_read", input: { path: "a.docx", ...more } });
  const command = { name: "process", input: { command: "echo x > b.txt" } };
  const { flags } = await serve([
    { calls: [replace, read({ max_chars: 500 }), replace, read(), replace, command] },
    "Done.",
  ]);
  const args = ["-p", "Go.", "--permission-mode", "bypass", "--output-format", "stream-json", ...flags];
  const events = (await keelson(args, { cwd })).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const results = events.filter(({ type }) => type === "tool_end").map(({ result }) => result);
  expect(results.slice(0, 6).map(({ isError }) => Boolean(isError))).toEqual([true, false, true, false, false, false]);
  expect(results[5].details.changed).toEqual([{ path: "b.txt", change: "created" }]);
});
