// A program that the tests start, race and kill. It prints a line for each thing that it has been told is safe.
import { appendFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { createAgent, defineTool, errorMessage, type Model } from "@keelson/core";
import { conversationStore } from "./conversations/store.js";
import { hasCode } from "./disk/errors.js";
import { lessonStore } from "./lessons/store.js";

/** Steps for ever. Each call leaves its own mark on disk, so that one that ran twice would show. */
async function work(folder: string, id: string, report: (line: string) => void): Promise<void> {
  const model: Model = {
    id: "test",
    info: {},
    async *stream() {
      yield { type: "part", part: { type: "tool_call", id: crypto.randomUUID(), name: "mark", input: {} } };
    },
  };
  const mark = defineTool({
    name: "mark",
    description: "",
    input: { type: "object" },
    execute(_, { callId }) {
      appendFileSync(join(folder, "marks"), `${callId}\n`);
      return "가".repeat(2000);
    },
  });
  const agent = createAgent({
    model,
    tools: [mark],
    store: conversationStore(folder),
    conversationId: id,
    maxSteps: 1e9,
  });
  const { reason } = await agent.run("Go", {
    onEvent: (event) => event.type === "entry" && report(`${id} ${event.entry.id} ${event.entry.time}`),
  }).result;
  report(`ended: ${reason}`);
  await agent.dispose();
}

/** Adds to one conversation and one lesson file, while others do the same. */
async function race(folder: string, name: string): Promise<void> {
  const [store, lessons] = [conversationStore(folder), lessonStore(join(folder, "lessons"), { cwd: folder })];
  const review = {
    time: 0,
    conversationId: "c",
    task: "",
    outcome: "done",
    score: 1,
    strengths: [],
    weaknesses: [],
    lessons: [],
  };
  for (let n = 0; n < 15; ) {
    const writer = await store
      .open("c")
      .catch((error) => (hasCode(error, "EBUSY") ? undefined : Promise.reject(error)));
    if (!writer) continue;
    await writer.append([{ id: writer.entries.length, time: 0, origin: name, type: "note", key: `${name}${n}` }]);
    await writer.close();
    await lessons.save({ ...review, source: "rules", id: `${name}${n++}` });
  }
}

const [job, folder = "", ...names] = process.argv.slice(2);
const report = (line: string): void => void writeSync(1, `${line}\n`);
await Promise.all(names.map((name) => (job === "race" ? race(folder, name) : work(folder, name, report)))).catch(
  (error) => {
    report(`failed: ${errorMessage(error)}`);
  },
);
