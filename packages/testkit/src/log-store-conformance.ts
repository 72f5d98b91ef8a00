import assert from "node:assert/strict";
import { type Entry, type LogStore, type LogWriter, textMessage } from "@keelson/core";

/** Checks one behaviour of a store. `open` opens the check's own conversation, or another of its own by `suffix`. */
type Check = (open: (suffix?: string) => Promise<LogWriter>) => Promise<void>;

const say = (id: number, text = `message ${id}`): Entry => ({
  id,
  time: 1_700_000_000_000 + id,
  origin: "user",
  type: "message",
  message: textMessage("user", text),
});

const EVERY_KIND: Entry[] = [
  say(0, '한글 😀 "quoted" \\ \r\n \u2028 \u0000 \ud83d'),
  {
    id: 1,
    time: 1,
    origin: "model",
    type: "message",
    model: "vendor/model",
    stopReason: "tool_calls",
    usage: { inputTokens: 10, outputTokens: 2, cost: 0.000125 },
    message: {
      role: "assistant",
      content: [
        { type: "reasoning", text: "Hm.", vendor: { provider: "vendor", data: { signature: "c2ln" } } },
        { type: "opaque", provider: "vendor", value: [null, { deep: true }] },
        { type: "tool_call", id: "a", name: "look", input: { z: 1, a: 2 } },
      ],
    },
  },
  {
    id: 2,
    time: 2,
    origin: "tool",
    type: "message",
    access: { reads: ["a.png"] },
    details: { summary: "1 picture" },
    message: {
      role: "tool",
      content: [
        {
          type: "tool_result",
          callId: "a",
          name: "look",
          content: [{ type: "image", mediaType: "image/png", data: "AA==" }],
        },
      ],
    },
  },
  { id: 3, time: 3, origin: "x", type: "part_replacement", target: 0, index: 0, part: { type: "text", text: "cut" } },
  {
    id: 4,
    time: 4,
    origin: "x",
    type: "replacement",
    from: 0,
    to: 2,
    pin: "key",
    message: textMessage("user", "So far"),
  },
  { id: 5, time: 5, origin: "x", type: "note", key: "count", data: { n: 1 } },
];

async function stored(open: () => Promise<LogWriter>, ...batches: Entry[][]): Promise<readonly Entry[]> {
  const writer = await open();
  for (const batch of batches) await writer.append(batch);
  await writer.close();
  const reader = await open();
  await reader.close();
  return reader.entries;
}

const CHECKS: Record<string, Check> = {
  "a new conversation is empty": async (open) => assert.deepEqual(await stored(open, []), []),

  "every kind of entry comes back as it went in": async (open) =>
    assert.deepEqual(await stored(open, EVERY_KIND), EVERY_KIND),

  "a call's arguments keep their order, on which the prompt cache depends": async (open) =>
    assert.match(JSON.stringify(await stored(open, EVERY_KIND)), /"z":1,"a":2/),

  "batches keep their order across openings": async (open) => {
    const entries = Array.from({ length: 12 }, (_, id) => say(id));
    await stored(open, entries.slice(0, 1), entries.slice(1, 9));
    assert.deepEqual(await stored(open, entries.slice(9)), entries);
  },

  "a large entry is kept whole": async (open) => {
    const entries = [say(0, "가".repeat(1_000_000))];
    assert.deepEqual(await stored(open, entries), entries);
  },

  "conversations are kept apart, and can be open together": async (open) => {
    const first = await open();
    await first.append([say(0, "first")]);
    assert.deepEqual(await stored(() => open("-other"), [say(0, "second")]), [say(0, "second")]);
    await first.close();
    assert.deepEqual(await stored(open), [say(0, "first")]);
  },

  "a writer's entries stay as they were when it opened": async (open) => {
    const writer = await open();
    await writer.append([say(0)]);
    assert.deepEqual(writer.entries, []);
  },

  "a second writer is refused until the first has closed": async (open) => {
    const first = await open();
    await assert.rejects(open());
    await first.append([say(0)]);
    await first.close();
    assert.deepEqual(await stored(open), [say(0)]);
  },

  "of writers that open at once, exactly one succeeds": async (open) => {
    const attempts = await Promise.allSettled([open(), open(), open()]);
    assert.equal(attempts.filter(({ status }) => status === "fulfilled").length, 1);
  },

  "a closed writer can neither add nor release its successor": async (open) => {
    const first = await open();
    await first.close();
    await open();
    await assert.rejects(first.append([say(0)]));
    await first.close();
    await assert.rejects(open());
  },

  "a batch is kept whole or not at all": async (open) => {
    // JSON cannot hold a bigint, so most stores fail in the middle of this batch.
    const awkward: Entry = { id: 2, time: 2, origin: "x", type: "note", key: "big", data: 1n };
    const writer = await open();
    await writer.append([say(0)]);
    const [{ status }] = await Promise.allSettled([writer.append([say(1), awkward])]);
    await writer.close();
    assert.equal((await stored(open)).length, status === "fulfilled" ? 3 : 1);
  },
};

/**
 * The checks that every `LogStore` must pass, for any test runner: `for (const { name, run } of checks) test(name, run)`.
 *
 * @param createStore - Called once for each check. The checks use fresh ids, so they may share a database.
 */
export function logStoreConformance(
  createStore: () => LogStore | Promise<LogStore>,
): { name: string; run(): Promise<void> }[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    async run() {
      const store = await createStore();
      const id = crypto.randomUUID();
      const writers: LogWriter[] = [];
      try {
        await check(async (suffix = "") => {
          const writer = await store.open(id + suffix);
          writers.push(writer);
          return writer;
        });
      } finally {
        await Promise.allSettled(writers.map((writer) => writer.close()));
      }
    },
  }));
}
