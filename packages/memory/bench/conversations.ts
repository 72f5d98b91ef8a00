// Shows that listing reads no log, and that resuming grows linearly.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent, type Entry, type Message, textMessage } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { conversationStore } from "../src/index.js";

const CONVERSATIONS = 10_000;
const scratch = mkdtempSync(join(tmpdir(), "keelson-bench-"));

/** A request, a call, its result and an answer, over and over. */
function entryAt(id: number): Entry {
  const callId = `call_${Math.floor(id / 4)}`;
  const text = "A line of ordinary length, as a tool or a model would write it. ".repeat(4);
  const turns: [string, Message][] = [
    ["user", textMessage("user", text)],
    [
      "model",
      { role: "assistant", content: [{ type: "tool_call", id: callId, name: "read", input: { path: "a.ts" } }] },
    ],
    [
      "tool",
      { role: "tool", content: [{ type: "tool_result", callId, name: "read", content: [{ type: "text", text }] }] },
    ],
    ["model", textMessage("assistant", text)],
  ];
  const [origin, message] = turns[id % 4] as [string, Message];
  return { id, time: id, origin, type: "message", message };
}

async function write(root: string, id: string, length: number): Promise<void> {
  const writer = await conversationStore(root).open(id);
  await writer.append(Array.from({ length }, (_, n) => entryAt(n)));
  await writer.close();
}

async function bestOfThree(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < 3) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

async function listing(): Promise<void> {
  const root = join(scratch, "many");
  const ids = Array.from({ length: CONVERSATIONS }, (_, n) => `c${n}`);
  await write(scratch, "model", 4);
  for (const id of ids) {
    mkdirSync(join(root, id), { recursive: true });
    for (const file of ["log.jsonl", "info.json"]) copyFileSync(join(scratch, "model", file), join(root, id, file));
  }
  const list = async (): Promise<void> => assert.equal((await conversationStore(root).list()).length, CONVERSATIONS);
  const small = await bestOfThree(list);
  // The added zeros take no room on a file system with sparse files, but reading them would take its usual time.
  for (const id of ids) truncateSync(join(root, id, "log.jsonl"), 1_000_000);
  const large = await bestOfThree(list);
  console.table({
    "list 10,000 with logs of 2 kB": { ms: Math.round(small), ratio: "1.00" },
    "list 10,000 with logs of 1 MB": { ms: Math.round(large), ratio: (large / small).toFixed(2) },
  });
}

async function resuming(): Promise<void> {
  const rows: Record<string, object> = {};
  let first: number | undefined;
  for (const length of [10_000, 25_000, 50_000, 100_000]) {
    const conversationId = `long-${length}`;
    await write(scratch, conversationId, length);
    const ms = await bestOfThree(async () => {
      const agent = createAgent({ model: scriptedModel(["Done."]), store: conversationStore(scratch), conversationId });
      assert.equal((await agent.run("Go on").result).outcome, "done");
      await agent.dispose();
    });
    first ??= ms / length;
    rows[`resume ${length.toLocaleString("en")} entries and take a step`] = {
      ms: Math.round(ms),
      "ratio per entry": (ms / length / first).toFixed(2),
    };
  }
  console.table(rows);
}

try {
  await listing();
  await resuming();
} finally {
  rmSync(scratch, { recursive: true });
}
