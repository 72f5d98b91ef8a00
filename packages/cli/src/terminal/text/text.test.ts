import { visibleWidth } from "@earendil-works/pi-tui";
import { expect, it } from "vitest";
import { StreamedReply } from "../transcript/streamed-reply.js";
import { diffView } from "./diff.js";
import { markdown } from "./markdown.js";

const DOCUMENT = `# 제목

**합계(원)**는 1~3개, 5~7개이다. 🎉 See [the docs](https://example.com).

9. A long item that has to wrap
   - nested
10. Ten

\`\`\`js
const a = 1;

const b = 2;
\`\`\`

| 이름 | Note | n |
|---|---|--:|
| 사과 | a fairly long remark | 12 |

> quoted`;

it("lays out Markdown", () => {
  expect(markdown(DOCUMENT)(30)).toEqual([
    "제목",
    "",
    "합계(원)는 1~3개, 5~7개이다.",
    "🎉 See the docs",
    "(https://example.com).",
    "",
    " 9. A long item that has to",
    "    wrap",
    "    - nested",
    "10. Ten",
    "",
    "  const a = 1;",
    "  ",
    "  const b = 2;",
    "",
    "이름  Note                   n",
    "────  ────────────────────  ──",
    "사과  a fairly long remark  12",
    "",
    "│ quoted",
  ]);
});

it("stays inside every width", () => {
  for (let width = 10; width < 60; width++) {
    expect(Math.max(...markdown(DOCUMENT)(width).map(visibleWidth))).toBeLessThanOrEqual(width);
  }
});

it("looks the same streamed as whole, however the text is split", () => {
  for (const size of [1, 2, 7, 50]) {
    const reply = new StreamedReply();
    for (let at = 0; at < DOCUMENT.length; at += size) {
      reply.add(DOCUMENT.slice(at, at + size));
      reply.tail(30, 100);
    }
    expect(reply.tail(30, 100)).toEqual(markdown(DOCUMENT)(30));
  }
});

it("loses nothing of text that is nested or long beyond reason", () => {
  for (const text of [`${"> ".repeat(9000)}end`, "한글".repeat(6000)]) {
    expect(markdown(text)(80).join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
  }
});

it("numbers a diff, and tells a removed comment from a file's header", () => {
  const diff =
    "--- a/a.sql\n+++ b/a.sql\n@@ -9,2 +9,2 @@\n--- old\n+++ new\n same\n--- a/b\n+++ /dev/null\n@@ -1 +0,0 @@\n-gone";
  expect(diffView(diff)(40)).toEqual(["a.sql", " 9 - -- old", " 9 + ++ new", "10   same", "b (deleted)", " 1 - gone"]);
});
