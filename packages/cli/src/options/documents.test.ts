import { expect, test } from "vitest";
import { folderWith, keelson } from "../program.fixture.js";

test("documents are read in the encoding that the project sets for its files", async () => {
  const cwd = folderWith({
    ".keelson/settings.json": '{ "files": { "encoding": "koi8-r" } }',
    "a.csv": Buffer.from("a;b\n\xc4\xc1;1\n", "latin1"),
  });
  const { stdout } = await keelson(["tool", "document_read", "--input", '{"path":"a.csv"}'], { cwd });
  expect(stdout.trim()).toBe("| a | b |\n|-|-|\n| да | 1 |");
});
