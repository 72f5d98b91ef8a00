import { chmodSync, existsSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../project.fixture.js";
import { diskWorkspace } from "./disk-workspace.js";

function setUp() {
  const top = folderWith({ "app/a.txt": "a", "app-old/b.txt": "b", "app-old/sub/c.txt": "c" });
  return { top, root: join(top, "app"), workspace: diskWorkspace(join(top, "app")) };
}

test("refuses a root that is not a folder", () => {
  expect(() => diskWorkspace(join(folderWith(), "missing"))).toThrow("is not a folder");
});

test("refuses paths outside the root, a look-alike sibling included", async () => {
  const { top, workspace } = setUp();
  for (const path of ["../app-old/b.txt", join(top, "app-old/b.txt"), "new/../../app-old/b.txt"]) {
    await expect(workspace.read(path)).rejects.toThrow("outside the workspace");
    await expect(workspace.write(path, "x")).rejects.toThrow("outside the workspace");
    await expect(workspace.remove(path)).rejects.toThrow("outside the workspace");
  }
  expect(await workspace.locate("..dots/new.txt")).toMatchObject({ inside: true, display: "..dots/new.txt" });
});

test("a grant opens only its own paths, and a grant to read does not allow writing", async () => {
  const granted = { reads: ["../app-old/sub"] };
  const workspace = setUp().workspace.forCall({ conversationId: "c", runId: 0, granted });
  expect(String(await workspace.read("../app-old/sub/c.txt"))).toBe("c");
  await expect(workspace.read("../app-old/b.txt")).rejects.toThrow("outside");
  await expect(workspace.write("../app-old/sub/c.txt", "x")).rejects.toThrow("outside");
});

test("never removes the root", async () => {
  await expect(setUp().workspace.remove(".")).rejects.toThrow("whole workspace");
});

test.each([
  ["NFD", "NFC"],
  ["NFC", "NFD"],
])("finds a name stored as %s when it is typed as %s", async (stored, typed) => {
  const root = folderWith({ ["보고서/회의록.txt".normalize(stored)]: "old" });
  await diskWorkspace(root).write("보고서/회의록.txt".normalize(typed), "new");
  expect(readdirSync(root, { recursive: true })).toHaveLength(2);
  expect(readFileSync(join(root, "보고서/회의록.txt".normalize(stored)), "utf8")).toBe("new");
});

test("explains a write to a folder or below a file, and leaves nothing behind", async () => {
  const { root, workspace } = setUp();
  await expect(workspace.write(".", "x")).rejects.toThrow("is a folder");
  await expect(workspace.write("a.txt/b.txt", "x")).rejects.toThrow("a part of its path is a file");
  expect(readdirSync(root)).toEqual(["a.txt"]);
});

describe.skipIf(process.platform === "win32")("links and modes", () => {
  test("follows links that lead outside, also dangling ones and their parents", async () => {
    const { top, root, workspace } = setUp();
    symlinkSync(join(top, "app-old/sub"), join(root, "out"));
    symlinkSync("../app-old/none.txt", join(root, "dangling"));
    for (const path of ["out/c.txt", "out/new/d.txt", "out/../b.txt", "dangling", "none/../dangling"]) {
      await expect(workspace.write(path, "x")).rejects.toThrow("outside the workspace");
    }
    expect(existsSync(join(top, "app-old/none.txt"))).toBe(false);
  });

  test("names a loop of links", async () => {
    const { root, workspace } = setUp();
    symlinkSync("loop", join(root, "loop"));
    await expect(workspace.read("loop")).rejects.toThrow("leads back to itself");
  });

  test("a write keeps the mode, a symbolic link and a hard link", async () => {
    const { root, workspace } = setUp();
    chmodSync(join(root, "a.txt"), 0o775);
    symlinkSync("a.txt", join(root, "soft"));
    await workspace.write("soft", "a longer text");
    linkSync(join(root, "a.txt"), join(root, "hard"));
    await workspace.write("soft", "short");
    expect(lstatSync(join(root, "soft")).isSymbolicLink()).toBe(true);
    expect(statSync(join(root, "a.txt")).mode & 0o777).toBe(0o775);
    expect(readFileSync(join(root, "hard"), "utf8")).toBe("short");
  });

  test("removing a link leaves its target", async () => {
    const { top, root, workspace } = setUp();
    symlinkSync(join(top, "app-old"), join(root, "out"));
    await workspace.remove("out");
    expect(readdirSync(root)).toEqual(["a.txt"]);
    expect(existsSync(join(top, "app-old/b.txt"))).toBe(true);
  });
});
