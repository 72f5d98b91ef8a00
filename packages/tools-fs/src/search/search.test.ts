import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { project, withholdEnv } from "../project.fixture.js";

const TREE = {
  ".gitignore": "dist/\n*.log\n",
  ".git/config": "needle",
  ".github/ci.yml": "needle",
  "a.log": "needle",
  "dist/out.ts": "needle",
  "src/a.ts": "one\r\nneedle(1)\r\nthree\r\n",
  "src/deep/B.TS": "Needle",
  ["문서/회의.md".normalize("NFD")]: "",
};
const many = (amount: number, content: string) =>
  Object.fromEntries(Array.from({ length: amount }, (_, n) => [`f${1000 + n}`, content]));

test.each([
  [{ pattern: "*.ts" }, "src/a.ts\nsrc/deep/B.TS"],
  [{ pattern: "src/*.ts" }, "src/a.ts"],
  [{ pattern: "src\\deep\\*" }, "src/deep/B.TS"],
  [{ pattern: "**/*.{yml,log}" }, ".github/ci.yml"],
  [{ pattern: "*", path: "src/deep" }, "src/deep/B.TS"],
  [{ pattern: "out.*", include_ignored: true }, "dist/out.ts"],
  [{ pattern: "회의*" }, "문서/회의.md".normalize("NFD")],
])("glob %j", async (input, expected) => {
  expect((await project(TREE).call("glob", input)).text).toBe(expected);
});

test("glob takes an absolute pattern, and stays in the workspace", async () => {
  const { root, call } = project(TREE);
  expect((await call("glob", { pattern: `${root}/src/*.ts` })).text).toBe("src/a.ts");
  expect((await call("glob", { pattern: "../*" })).text).toContain("outside the workspace");
});

test.each([
  [{ pattern: "needle" }, ".github/ci.yml:1:needle\nsrc/a.ts:2:needle(1)"],
  [{ pattern: "needle", glob: "*.ts", ignore_case: true, files_only: true }, "src/a.ts\nsrc/deep/B.TS"],
  [{ pattern: "e(1", literal: true, context: 1 }, "src/a.ts-1-one\nsrc/a.ts:2:needle(1)\nsrc/a.ts-3-three"],
  [{ pattern: "^one$", path: "src/a.ts" }, "src/a.ts:1:one"],
  [{ pattern: "needle(?=\\()" }, "src/a.ts:2:needle(1)"],
  [{ pattern: "needle", path: "dist" }, "dist/out.ts:1:needle"],
  [{ pattern: "--files" }, expect.stringMatching(/^No matches.*include_ignored/)],
  [{ pattern: "^two$", path: "src/a.ts" }, "No matches. To see what the file holds, call file_read."],
  [{ pattern: "x", glob: "*.none" }, expect.stringMatching(/^No matches/)],
  [{ pattern: "needle(" }, expect.stringMatching(/unclosed group.*set literal/)],
])("grep %j", async (input, expected) => {
  expect((await project(TREE).call("grep", input)).text).toEqual(expected);
});

test("grep finds Korean in UTF-8, UTF-16 and CP949 alike", async () => {
  const line = "total // 합계를 구한다";
  const { call } = project({ a: line, b: iconv.encode(`\ufeff${line}`, "utf-16le"), c: iconv.encode(line, "cp949") });
  for (const pattern of ["합계", "total", "합계.*구한다", "[가-힣]+다", "없음|합계"]) {
    expect((await call("grep", { pattern })).text).toBe(`a:1:${line}\nb:1:${line}\nc:1:${line}`);
  }
});

test("grep finds decomposed Hangul and accents", async () => {
  const line = "합계 café".normalize("NFD");
  const { call } = project({ a: line });
  for (const pattern of ["합계", "café", "없음|합계"])
    expect((await call("grep", { pattern })).text).toBe(`a:1:${line}`);
});

test.each([
  ["utf-8", "x".repeat(250)],
  ["utf-8", "x".repeat(90_000)],
  ["utf-8", "매출이 늘었다 ".repeat(500)],
  ["cp949", "매출이 늘었다 ".repeat(500)],
  ["cp949", "매출이늘었다".repeat(500)],
])("grep shows a match that lies far into a long line of %s (%#)", async (encoding, filler) => {
  const { call } = project({ a: iconv.encode(`${filler}needle ${filler}`, encoding) });
  const { text } = await call("grep", { pattern: "needle" });
  expect(text).toMatch(/^a:1:\[…\] [x매출이늘었다 ]{0,100}needle [x매출이늘었다 ]{150,300} \[…\]$/);
});

test("grep searches a file that is named, though it holds a NUL", async () => {
  const { call } = project({ log: "start\0\nneedle\n" });
  expect((await call("grep", { pattern: "needle", path: "log" })).text).toBe("log:2:needle");
});

test("searches say when they are cut", async () => {
  const { call } = project({ ...many(450, "x\n"), z: "y\n".repeat(6000) });
  expect((await call("glob", { pattern: "f*" })).text).toMatch(/^f1000\n.*f1199\n\[Cut: the first 200 of 450 files/s);
  expect((await call("grep", { pattern: "x" })).text).toContain("[Cut: 100 shown of 450 matches in 450 files.");
  expect((await call("grep", { pattern: "y" })).text).toContain("of over 5000 matches");
  expect((await call("folder_map", {})).text).toContain("… 301 more\n[Cut:");
});

test("withheld files stay out of results, and grep's note does not tell whether they matched", async () => {
  const { call } = project({ ".env": "KEY=abc", "a.txt": "" }, {}, [withholdEnv]);
  for (const [name, input] of [
    ["glob", { pattern: "*" }],
    ["folder_map", {}],
    ["grep", { pattern: "KEY" }],
  ] as const) {
    const { text } = await call(name, input);
    expect(text).toMatch(/withheld/i);
    expect(text).not.toContain(".env");
  }
  expect(await call("grep", { pattern: "KEY=a" })).toEqual(await call("grep", { pattern: "KEY=z" }));
});

test.each([
  ["windows-1251", "Москва", "Город Москва и область"],
  ["gbk", "北京", "城市是北京和上海，金额一百元"],
  ["cp932", "さいたま", "都市はさいたま市です"],
  ["windows-1252", "résumé", "Le résumé est prêt"],
])("grep finds text in a file of %s", async (encoding, pattern, line) => {
  const { call } = project({ a: iconv.encode(`${line}\n`, encoding) });
  expect((await call("grep", { pattern })).text).toBe(`a:1:${line}`);
});
