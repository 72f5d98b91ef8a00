import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { createAgent, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { createDocx, createPptx, createXlsx, documentReader } from "@keelson/tools-docs";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";
import { expect, onTestFinished, test } from "vitest";
import { pdf } from "../../../tools-docs/src/testing/files.fixture.js";

const docx = async (markdown) => (await createDocx(markdown)).data;

const FILES = {
  "lease.docx": await docx(
    "# 임대차 계약서\n\n## 해지\n\n임차인은 **손해 배상**을 청구할 수 있다. Governing law is Korean.",
  ),
  "minutes.docx": await docx("# 회의록\n\n다음 달에 계약을 검토한다."),
  "pay.docx": await docx("Governing law of salaries"),
  "deck.pptx": (await createPptx("## One\n\nHello\n\n## Two\n\nGoverning law")).data,
  "book.xlsx": (
    await createXlsx([
      {
        name: "Terms",
        rows: [
          ["Clause", "No"],
          ["Governing law", 7],
        ],
      },
    ])
  ).data,
  "terms.pdf": pdf([[["Preamble", 72, 72]], [["Governing law", 72, 72]], []]),
  "broken.docx": "PK\x03\x04 cut off",
  "~$lease.docx": "\0",
  "retry.ts": "// Waits longer each time.\nexport function computeRetryDelay(attempt) {}\n",
};

function office(files = FILES) {
  const outer = mkdtempSync(join(tmpdir(), "keelson-search-"));
  onTestFinished(() => rmSync(outer, { recursive: true, force: true }));
  const [root, searchCache] = [join(outer, "work"), join(outer, "cache")];
  mkdirSync(root);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(root, name), content);
  const rules = {
    name: "rules",
    beforeTool: () => ({ verdict: "allow", withhold: (path) => path.endsWith("pay.docx") }),
  };
  const opened = [];
  const reader = documentReader();
  const documents = { ...reader, text: (data, options) => opened.push(options.name) && reader.text(data, options) };
  /** Each call has tools of its own, as a new process would. */
  const call = async (name, input) => {
    const tools = fileTools({ documents, searchCache });
    const agent = createAgent({ model: scriptedModel([]), workspace: diskWorkspace(root), tools, extensions: [rules] });
    return textOf(await agent.callTool(name, input));
  };
  const cached = () =>
    readdirSync(searchCache, { recursive: true, withFileTypes: true })
      .flatMap((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), "utf8") : []))
      .join();
  return { root, call, opened, cached };
}

test("grep gives the place of each hit in a document, and names what it could not search", async () => {
  expect((await office().call("grep", { pattern: "governing LAW", ignore_case: true })).split("\n")).toEqual([
    "book.xlsx:Terms!2:Governing law | 7",
    "deck.pptx:slide 2:Governing law",
    'lease.docx:under "해지":임차인은 손해 배상을 청구할 수 있다. Governing law is Korean.',
    "terms.pdf:page 2:Governing law",
    "[Some files are withheld by the permission rules, and left out.]",
    expect.stringMatching(/^\[Not searched: broken.docx: .*damaged/),
    "[Not searched: terms.pdf: page 3, scanned or blank.]",
  ]);
});

test("grep's options hold for documents, and markup is no hit", async () => {
  const { call } = office();
  expect(await call("grep", { pattern: "계약", glob: "[lm]*.docx", files_only: true })).toBe(
    "lease.docx\nminutes.docx",
  );
  expect(await call("grep", { pattern: "검토", glob: "[lm]*", context: 3 })).toBe(
    'minutes.docx-under "회의록"-회의록\nminutes.docx:under "회의록":다음 달에 계약을 검토한다.\nminutes.docx-footer-{page}',
  );
  expect(await call("grep", { pattern: "MediaBox" })).toMatch(/^No matches.*code_search/);
  expect(await call("grep", { pattern: "Hello", path: "deck.pptx" })).toBe("deck.pptx:slide 1:Hello");
});

test("multi_read reads documents beside text", async () => {
  expect(await office().call("multi_read", { paths: ["lease.docx", "retry.ts", "broken.docx"] })).toMatch(
    /## 해지.*computeRetryDelay.*Not read: .*damaged/s,
  );
});

test.each([
  ["계약 해지시 손해배상은", /^lease.docx:under "/],
  ["회의에서 검토할 계약", /^minutes.docx:/],
  ["delay between retries", /^retry.ts:2:export function computeRetryDelay/],
  ["salaries", /^None of/],
])("code_search ranks for %s", async (query, first) => {
  expect(await office().call("code_search", { query })).toMatch(first);
});

test("a document is read once, until it changes, and is forgotten when it is gone", async () => {
  const { root, call, opened, cached } = office({
    "a.docx": FILES["lease.docx"],
    "b.docx": FILES["minutes.docx"],
    "pay.docx": FILES["pay.docx"],
  });
  await pause(100);
  await call("code_search", { query: "계약" });
  await call("grep", { pattern: "계약" });
  expect(opened).toHaveLength(2);
  expect(cached()).toMatch(/임차인/);
  expect(cached()).not.toMatch(/salaries/);
  rmSync(join(root, "a.docx"));
  writeFileSync(join(root, "b.docx"), await docx("납기 연장"));
  expect(await call("code_search", { query: "납기" })).toMatch(/^b.docx:start:납기 연장/);
  expect(cached()).not.toMatch(/임차인/);
});
