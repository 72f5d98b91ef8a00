import { createAgent, defineTool } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { z } from "zod";

const stock = defineTool({
  name: "stock",
  description: "Say how many of an item are in stock.",
  input: z.object({ item: z.string() }),
  readOnly: true,
  execute: ({ item }) => ({ content: `${item}: 12`, details: { summary: "1 item" } }),
});
const model = scriptedModel([{ calls: [{ name: "stock", input: { item: "rope" } }] }, "We have 12 ropes."]);

const run = createAgent({ model, tools: [stock] }).run("Any rope left?", { signal: AbortSignal.timeout(60_000) });
for await (const event of run) {
  if (event.type === "text_delta") process.stdout.write(event.text);
  if (event.type === "tool_end") console.log(`${event.call.name}: ${event.result.details?.summary}`);
}
const { outcome, steps } = await run.result;
console.log(`\n${outcome} after ${steps} steps`);
