import { symlinkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { folderWith } from "../folder.fixture.js";
import { loadInstructions } from "./load.js";

async function load(files, cwd = "") {
  const { files: found, warnings } = await loadInstructions({
    cwd: join(folderWith({ ".git/HEAD": "", ...files }), cwd),
  });
  return { texts: found.map(({ text }) => text), paths: found[0]?.paths, warnings };
}

test("the layers come in order, each with its rules, and another name serves only where AGENTS.md is absent", async () => {
  const root = folderWith({
    "etc/AGENTS.md": "1",
    "etc/rules/a.md": "2",
    "home/CLAUDE.md": "3",
    "home/rules/a.md": "4",
    "AGENTS.md": "above the repository",
    "repo/.git": "gitdir: elsewhere",
    "repo/AGENTS.md": "5",
    "repo/CLAUDE.md": "shadowed",
    "repo/.keelson/rules/a.md": "6",
    "repo/.ax/rules/a.md": "7",
    "repo/app/ax.md": "8",
    "repo/app/CLAUDE.md": "shadowed too",
    "repo/AGENTS.local.md": "9",
    "repo/.keelson/rules/mine.local.md": "10",
    "repo/other/AGENTS.md": "a sibling",
  });
  const { files, warnings } = await loadInstructions({
    cwd: join(root, "repo/app"),
    home: join(root, "home"),
    managed: join(root, "etc"),
  });
  expect(files.map(({ layer, text }) => `${layer[0]}${text}`).join(" ")).toBe("m1 m2 u3 u4 p5 p6 p7 p8 l9 l10");
  expect(files[4].display).toBe("../AGENTS.md");
  expect(warnings).toEqual([]);
});

test("includes resolve in place, once each, and not in code", async () => {
  const code =
    "````\n```\n@docs/a.md\n````\n\n    @docs/a.md\n\n- item\n  ~~~\n  @docs/a.md\n  ~~~\n@alice\nSee @docs/a.md";
  expect(
    await load({
      "AGENTS.md": `${code}\n@docs\\a.md\n@include "docs/내 규칙.md"\nEnd`,
      "docs/a.md": "A\n@include ../Makefile",
      "docs/내 규칙.md": "B\n@./a.md",
      Makefile: "M",
    }),
  ).toMatchObject({ texts: [`${code}\nA\nM\nB\nEnd`], warnings: [] });
});

test("a cycle, a missing file and a sixth level each give a warning with file and line", async () => {
  const chain = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`${n}.md`, `L${n}\n@${n + 1}.md`]));
  const { texts, warnings } = await load({ "AGENTS.md": "---\ntitle: x\n---\n@AGENTS.md\n@gone.md\n@1.md", ...chain });
  expect(texts[0].match(/L\d/g)).toEqual(["L1", "L2", "L3", "L4", "L5"]);
  expect(warnings).toEqual([
    expect.stringMatching(/^AGENTS.md:4: .*cycle/),
    expect.stringMatching(/^AGENTS.md:5: gone.md .*does not exist/),
    expect.stringMatching(/^5.md:2: .*5 levels/),
  ]);
});

test("a project's files reach nothing outside it and no secrets, while the user's may include anything", async () => {
  const root = folderWith({
    "out/private.md": "PRIVATE",
    "home/AGENTS.md": "@../out/mine.md",
    "out/mine.md": "Mine",
    "repo/AGENTS.md": "@../out/private.md\n@link/private.md\n@.env",
    "repo/.env": "PRIVATE=1",
    "repo/.ax/x": "",
  });
  for (const link of ["link", ".ax/rules"]) symlinkSync(join(root, "out"), join(root, "repo", link), "junction");
  const { files, warnings } = await loadInstructions({ cwd: join(root, "repo"), home: join(root, "home") });
  expect(files[0].text).toBe("Mine");
  expect(JSON.stringify(files)).not.toContain("PRIVATE");
  expect(warnings.map((warning) => /outside|secrets/.exec(warning)[0])).toEqual([
    ...Array(4).fill("outside"),
    "secrets",
  ]);
});

test("a copy of a file is given once", async () => {
  expect((await load({ "AGENTS.md": "Same", "app/CLAUDE.md": "Same\r\n" }, "app")).texts).toEqual(["Same"]);
});

const RULE = '---\npaths:\n  - "*.{ts,tsx}"\n  - src/**\n---\n한글 규칙\n둘째 줄\n';

test.each([
  ["a byte-order mark and CRLF", `\ufeff${RULE.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${RULE}`, "utf16le")],
  ["no-break spaces", RULE.replaceAll("  - ", "\u00a0\u00a0-\u00a0")],
  ["an unquoted glob", RULE.replaceAll('"', "")],
  ["tabs, a capital and a leading empty line", `\n${RULE.replaceAll("  -", "\t-").replace("paths", "Paths")}`],
  ["one line of globs", "--- \npaths: *.{ts,tsx}, src/**\n---\n한글 규칙\n둘째 줄"],
])("a rule saved with %s reads the same", async (_, content) => {
  expect(await load({ ".keelson/rules/a.md": content })).toEqual({
    texts: ["한글 규칙\n둘째 줄"],
    paths: ["*.{ts,tsx}", "src/**"],
    warnings: [],
  });
});

test.each([
  ["---\nname: x\npaths: [a, b\n---\nRule", ":3: the front matter is broken"],
  ["---\nname: x\npaths:\n  deep: true\n---\nRule", ":3: the front matter is broken (paths: give a list"],
  ["---\npaths: a\nRule", ':1: the front matter has no closing "---"'],
  [Buffer.concat([Buffer.from("Rule 하나 둘 셋 넷\n"), Buffer.of(0xff)]), ":2: some characters are lost"],
])("a broken rule still applies, with a warning that names file and line", async (content, warning) => {
  expect(await load({ ".ax/rules/a.md": content })).toEqual({
    texts: [expect.stringContaining("Rule")],
    warnings: [expect.stringContaining(`.ax/rules/a.md${warning}`)],
  });
});

test("a file from Korean Notepad is read as CP949, with a warning until the encoding is set", async () => {
  const cwd = folderWith({
    "AGENTS.md": iconv.encode("Use pnpm.\r\n금지\r\n@규칙.md", "cp949"),
    "규칙.md": iconv.encode("똠방각하", "cp949"),
  });
  const assumed = await loadInstructions({ cwd });
  expect(assumed.files.map(({ text }) => text)).toEqual(["Use pnpm.\n금지\n똠방각하"]);
  expect(assumed.warnings[0]).toContain("AGENTS.md:2: this is not UTF-8, so it was read as cp949");
  expect(await loadInstructions({ cwd, encoding: "cp949" })).toEqual({ files: assumed.files, warnings: [] });
});

test("the encoding holds only for files that are not Unicode", async () => {
  const cwd = folderWith({ "AGENTS.md": iconv.encode("日本語で", "cp932"), "AGENTS.local.md": "한글" });
  const { files } = await loadInstructions({ cwd, encoding: "cp932" });
  expect(files.map(({ text }) => text)).toEqual(["日本語で", "한글"]);
});

test("more than 40,000 characters give a warning", async () => {
  expect((await load({ "AGENTS.md": "x".repeat(40_000) })).warnings).toEqual([]);
  expect((await load({ "AGENTS.md": "x".repeat(40_001) })).warnings[0]).toMatch(/40,001 characters.*AGENTS.md/);
});
