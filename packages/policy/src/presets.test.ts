import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { listPresets, loadPreset } from "./presets.js";
import { folderWith } from "./steering.fixture.js";

it("has five built in", async () => {
  const { presets, problems } = await listPresets();
  const modes = Object.fromEntries(presets.map(({ name, mode }) => [name, mode]));
  expect(modes).toEqual({ develop: "code", refactor: "code", report: "cowork", review: "code", write: "cowork" });
  expect(problems).toEqual([]);
});

it("lets a later folder add and replace, with or without front matter", async () => {
  const [user, project] = [
    folderWith({ "review.md": "Mine.", "회의록.md": "Minutes." }),
    folderWith({ "Review.MD": "Ours." }),
  ];
  const folders = [user, project, join(project, "absent")];
  expect((await loadPreset("review", folders)).instructions).toBe("Ours.");
  expect((await loadPreset("회의록", folders)).instructions).toBe("Minutes.");
});

it("reads a file as Notepad saves it", async () => {
  const text = "\uFEFF\r\n--- \r\nversion: 1\r\nMode: Cowork\r\ntools: zip, math\r\n---\r\n\r\n존댓말로 쓴다.\r\n";
  const preset = await loadPreset("A", [folderWith({ "a.md": text })]);
  expect(preset).toMatchObject({ mode: "cowork", tools: ["zip", "math"], instructions: "존댓말로 쓴다." });
});

it.each([
  ["---\nmode: office\n---\n", "cowork"],
  ["---\nallow: [process]\n---\n", "allow"],
  ["---\nversion: 2\n---\n", "newer"],
  ["---\nmode: code\nText", "no closing"],
  [Uint8Array.from({ length: 500 }, (_, n) => n % 7), "not text"],
  ["x".repeat(70_000), "64 KB"],
])("names the file and the cause for a broken one (%#)", async (content, cause) => {
  const { presets, problems } = await listPresets([folderWith({ "bad.md": content })]);
  expect(presets).toHaveLength(5);
  expect(problems).toEqual([expect.stringMatching(new RegExp(`bad\\.md.*${cause}`, "s"))]);
});

it.skipIf(process.platform === "win32")("does not follow a link", async () => {
  const folder = folderWith({ "private.txt": "x" });
  symlinkSync("private.txt", join(folder, "a.md"));
  await expect(loadPreset("a", [folder])).rejects.toThrow("plain file");
});

it("lists the names when one is unknown", () => expect(loadPreset("../x")).rejects.toThrow("develop, refactor"));
