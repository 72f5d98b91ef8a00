import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent, textMessage, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { describe, expect, test } from "vitest";
import { logStoreConformance } from "../../../testkit/src/log-store-conformance.js";
import { folderWith } from "../folder.fixture.js";
import { conversationStore } from "./store.js";

const say = (id, text = `말 ${id}`) => ({
  id,
  time: id,
  origin: "user",
  type: "message",
  message: textMessage("user", text),
});

async function add(store, id, ...batches) {
  const writer = await store.open(id);
  for (const batch of batches) await writer.append(batch);
  await writer.close();
  return writer.entries;
}

describe("as a LogStore", () => {
  for (const { name, run } of logStoreConformance(() => conversationStore(folderWith()))) test(name, run);
});

test("an agent resumes where another left off", async () => {
  const store = conversationStore(folderWith());
  const model = scriptedModel(["Noted.", "Blue."]);
  for (const prompt of ["It is blue.", "Which colour?"]) {
    const agent = createAgent({ model, store, conversationId: "c" });
    await agent.run(prompt).result;
    await agent.dispose();
  }
  expect(model.requests[1].messages.map(textOf)).toEqual(["It is blue.", "Noted.", "Which colour?"]);
  expect(await store.list()).toMatchObject([{ id: "c", title: "It is blue." }]);
});

test("a log cut at any byte resumes with its whole batches, and can be added to", async () => {
  const root = folderWith();
  const store = conversationStore(root);
  await add(store, "c", [say(0)], [say(1), say(2)]);
  const file = join(root, "c", "log.jsonl");
  const bytes = readFileSync(file);
  const firstEnd = bytes.indexOf("\n", bytes.indexOf("\n") + 1);
  for (let cut = 0; cut <= bytes.length; cut++) {
    writeFileSync(file, bytes.subarray(0, cut));
    const kept = cut >= bytes.length - 1 ? 3 : cut >= firstEnd ? 1 : 0;
    expect(await add(store, "c", [say(kept)])).toHaveLength(kept);
    expect(await add(store, "c")).toEqual(Array.from({ length: kept + 1 }, (_, id) => say(id)));
  }
}, 60_000);

test.each([
  ["a newer format", (text) => text.replace('"version":1', '"version":2'), /version 2.*Upgrade/],
  ["a damaged line", (text) => text.replace('{"id":0', '{"id"0'), /log\.jsonl:2 is damaged/],
  ["a lost line", (text) => text.replace(/\{"id":0.*\n/, ""), /log\.jsonl:2 .*entry 1 where entry 0/],
])("%s is refused and left as it is", async (_, spoil, message) => {
  const root = folderWith();
  const store = conversationStore(root);
  await add(store, "c", [say(0)], [say(1)]);
  const file = join(root, "c", "log.jsonl");
  const spoilt = spoil(readFileSync(file, "utf8"));
  writeFileSync(file, spoilt);
  await expect(store.open("c")).rejects.toThrow(message);
  expect(readFileSync(file, "utf8")).toBe(spoilt);
  expect(readdirSync(join(root, "c")).sort()).toEqual(["info.json", "log.jsonl"]);
});

test("a log saved with a byte-order mark and CRLF reads the same", async () => {
  const root = folderWith();
  await add(conversationStore(root), "c", [say(0), say(1)]);
  const file = join(root, "c", "log.jsonl");
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}\r\n`);
  expect(await add(conversationStore(root), "c")).toEqual([say(0), say(1)]);
});

test("opening a new id and adding nothing leaves nothing behind", async () => {
  const root = folderWith();
  await add(conversationStore(root), "c", []);
  expect(readdirSync(root)).toEqual([]);
});

test.each(["..", "../x", "a/b", "a\\b", "C:x", "", "nul", "a.", "x".repeat(200)])(
  "the id %j is refused",
  async (id) => {
    const root = join(folderWith(), "store");
    await expect(conversationStore(root).open(id)).rejects.toThrow("cannot name a conversation");
    expect(await conversationStore(root).find(id)).toBeUndefined();
    expect(existsSync(root)).toBe(false);
  },
);

test.skipIf(process.platform === "win32")("only the owner can read a conversation", async () => {
  const root = folderWith();
  await add(conversationStore(root), "c", [say(0)]);
  const modes = ["", "log.jsonl", "info.json"].map((name) => statSync(join(root, "c", name)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600]);
});

test("the list is newest first, filters by folder, and survives damaged files", async () => {
  const [root, here, there] = [folderWith({ "stray.txt": "" }), folderWith(), folderWith()];
  for (const [id, cwd, time] of [
    ["a", here, 3],
    ["b", here, 1],
    ["c", there, 2],
  ]) {
    await add(conversationStore(root, { cwd }), id, [say(0)]);
    writeFileSync(join(root, id, "log.jsonl"), "not a log");
    utimesSync(join(root, id, "log.jsonl"), time, time);
  }
  writeFileSync(join(root, "c", "info.json"), "{");
  const store = conversationStore(root);
  expect(await store.list()).toMatchObject([{ id: "a" }, { id: "c", problem: expect.any(String) }, { id: "b" }]);
  expect(await store.list({ cwd: `${here}/` })).toMatchObject([{ id: "a" }, { id: "b" }]);
});

test("find takes an id or a prefix that only one id has", async () => {
  const store = conversationStore(folderWith());
  for (const id of ["ab", "abc", "abd1"]) await add(store, id, [say(0)]);
  expect((await store.find("ab")).id).toBe("ab");
  expect((await store.find(" ABD ")).id).toBe("abd1");
  expect(await store.find("z")).toBeUndefined();
  await expect(store.find("a")).rejects.toThrow("begins 3 ids");
});
