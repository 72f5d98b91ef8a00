import { createAgent, defineTool, memoryStore, type RunResult } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { z } from "zod";

const send = defineTool({ name: "send", description: "Send the report.", input: z.object({}), execute: () => "Sent." });
const model = scriptedModel([{ calls: [{ name: "send" }] }, "The report is on its way."]);
const store = memoryStore();

// Each step has a new agent, as it would on another machine. Only the store is shared.
async function step(input?: string): Promise<RunResult | undefined> {
  const agent = createAgent({ model, tools: [send], store, conversationId: "report-7" });
  return agent.step(input).finally(agent.dispose);
}

let result = await step("Send the report.");
while (!result) result = await step();
console.log(result.outcome, result.text);
