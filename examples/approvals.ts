import { createAgent, defineTool, memoryStore } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { z } from "zod";

const refund = defineTool({
  name: "refund",
  description: "Refund an order.",
  input: z.object({ order: z.string() }),
  needsApproval: true,
  execute: ({ order }) => `Refunded $40 for ${order}.`,
});
const model = scriptedModel([{ calls: [{ name: "refund", input: { order: "A7" } }] }, '{ "refunded": 40 }']);
const output = z.object({ refunded: z.number() });
const store = memoryStore();
const open = () => createAgent({ model, tools: [refund], output, store, conversationId: "ticket-7", ask: "later" });

const { pending } = await open().run("Refund order A7.", { budget: { tokens: 50_000 } }).result;

// An hour later, in any process that has the store:
const agent = open();
const result = await agent.answer(Object.fromEntries(pending.map(({ callId }) => [callId, "allow"]))).result;
console.log(result.outcome, result.output?.refunded);
await agent.dispose();
