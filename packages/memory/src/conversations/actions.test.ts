import { cpSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { project, textMessage, textOf, validateMessages } from "@keelson/core";
import { expect, test } from "vitest";
import { folderWith } from "../folder.fixture.js";
import { markdownParser } from "../text/markdown.js";
import { exportConversation } from "./export/export.js";
import { conversationStore } from "./store.js";

/** A store with copies of the fixture of format 1. */
function storeWith(...ids) {
  const root = folderWith();
  for (const id of ids) cpSync(new URL("fixtures/v1", import.meta.url), join(root, id), { recursive: true });
  return { root, store: conversationStore(root) };
}

test("a fork at any message is a valid history, and leaves its parent alone", async () => {
  const { store } = storeWith("c");
  const parent = await store.read("c");
  const shared = [];
  for (const at of [1, 2, 3, 4, 5, 6]) {
    const { info, entries } = await store.read((await store.fork("c", { at })).id);
    const messages = project(entries).map(({ message }) => message);
    expect(validateMessages(messages)).toEqual([]);
    expect(textOf(messages.at(-1)).includes("went on to change report.md")).toBe(at < 4);
    expect(info).toMatchObject({ title: "보고서를 고쳐 줘 (fork)", cwd: "/home/me/shop" });
    shared.push(info.forkedFrom.entry);
  }
  expect(shared).toEqual([1, 3, 3, 5, 5, 7]);
  expect(await store.read("c")).toEqual(parent);
  await expect(store.fork("c", { at: 0 })).rejects.toThrow("has no message 0");
});

test("an open conversation can be renamed, pinned and forked, but not deleted", async () => {
  const { root, store } = storeWith("c");
  const writer = await store.open("c");
  await Promise.all([store.update("c", { title: "New\n\u001bname" }), store.update("c", { pinned: true })]);
  await writer.append([{ id: 8, time: 0, origin: "user", type: "message", message: textMessage("user", "More") }]);
  expect(await store.find("c")).toMatchObject({ title: "New name", pinned: true });
  const fork = await store.fork("c");
  await expect(store.remove("c")).rejects.toThrow("is open in another agent");
  await writer.close();
  await store.remove("c");
  expect(readdirSync(root)).toEqual([fork.id]);
});

test("retention spares the recent, the pinned, the open, and any whose pin cannot be read", async () => {
  const { root, store } = storeWith("recent", "old", "archived", "pinned", "open", "damaged");
  for (const id of ["old", "archived", "pinned", "open", "damaged"]) utimesSync(join(root, id, "log.jsonl"), 1, 1);
  await store.update("archived", { archived: true });
  await store.update("pinned", { pinned: true });
  writeFileSync(join(root, "damaged/info.json"), "{");
  const writer = await store.open("open");
  expect((await store.prune({ olderThanDays: 30 })).sort()).toEqual(["archived", "old"]);
  await writer.close();
  expect(readdirSync(root).sort()).toEqual(["damaged", "open", "pinned", "recent"]);
});

test("a search needs every word, and goes on past a damaged log", async () => {
  const { root, store } = storeWith("c", "damaged");
  writeFileSync(join(root, "damaged/log.jsonl"), "nonsense\n");
  expect(await store.search(`TYPO ${"보고서".normalize("NFD")}`)).toMatchObject({
    matches: [{ id: "c", entry: 1, excerpt: "보고서를 고쳐 줘" }],
    warnings: [expect.stringContaining("log.jsonl:1")],
  });
  expect((await store.search("typo absent")).matches).toEqual([]);
});

test("exports show the messages with their numbers, the calls and the results", async () => {
  const conversation = await storeWith("c").store.read("c");
  expect(await exportConversation(conversation, "markdown")).toMatch(
    /^# 보고서.*## User \(1\).*Call file_read.*Totl: 3.*## Assistant \(6\)\n\nI fixed \*\*one\*\*/s,
  );
  expect(await exportConversation(conversation, "html")).toMatch(/<pre>Totl: 3<\/pre>.*<strong>one<\/strong>/s);
  expect(await exportConversation(conversation, "text")).toContain(
    "\n  Result of file_read: Totl: 3\n\n[4] Assistant\n",
  );
});

test.each(["<script>alert(1)</script>", "![x](https://example.test/x)", "```\nnever closed"])(
  "%j stays text in an export",
  async (text) => {
    const say = (role, id) => ({ id, time: 0, origin: role, type: "message", message: textMessage(role, text) });
    const conversation = {
      info: { id: "c", title: text, createdAt: 0 },
      entries: ["user", "assistant", "user"].map(say),
    };
    const rendered = (await markdownParser({ html: true })).render(await exportConversation(conversation, "markdown"));
    for (const page of [rendered, await exportConversation(conversation, "html")]) {
      expect(page).not.toMatch(/<script|<img/);
      expect(page).toContain("User (2)</h2>");
    }
  },
);
