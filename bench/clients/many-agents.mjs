// Waves of agents that share one model and one tool. Usage: node --expose-gc many-agents.mjs BASE_URL AGENTS WAVES
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createAgent, defineTool } from "@keelson/core";
import { resolveModel } from "@keelson/providers";
import { pageFor } from "./tools.mjs";

const [baseUrl, agents, waves] = process.argv.slice(2);
const model = resolveModel("vllm/scripted", { baseUrl });
const lookup = defineTool({
  name: "lookup",
  description: "Read a page.",
  input: { type: "object", properties: { key: { type: "string" } } },
  execute({ key }, { conversationId }) {
    assert(String(key).startsWith(`${conversationId}/`), "A call reached another agent.");
    return pageFor(key);
  },
});

/** The server answers with the prompt, once it has seen that the whole history belongs to it. @param {string} name */
async function converse(name) {
  const agent = createAgent({ model, tools: [lookup], conversationId: name });
  const run = agent.run(name);
  let streamed = "";
  for await (const event of run) if (event.type === "text_delta") streamed += event.text;
  const { outcome, text } = await run.result;
  assert.deepEqual({ outcome, text, streamed }, { outcome: "done", text: name, streamed: name });
  return agent;
}

async function liveMB() {
  // Buffers and weak references are let go only in the turn after a collection.
  for (let turn = 0; turn < 3; turn++) {
    globalThis.gc?.();
    await sleep(10);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** Returns the memory in use while all the agents still hold their conversations. @param {number} number */
async function wave(number) {
  const all = await Promise.all(Array.from({ length: Number(agents) }, (_, n) => converse(`agent-${number}-${n}`)));
  const held = await liveMB();
  await Promise.all(all.map((agent) => agent.dispose()));
  return held;
}

await (await converse("warm-up")).dispose();
const figures = [];
for (let number = 1; number <= Number(waves); number++) {
  figures.push({ before: await liveMB(), held: await wave(number), after: await liveMB() });
}
console.log(JSON.stringify(figures));
