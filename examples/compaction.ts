import { compaction, compactNow, contextBreakdown } from "@keelson/compaction";
import { createAgent, defineTool } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { z } from "zod";

const read = defineTool({
  name: "read",
  description: "Read a page of the ledger.",
  input: z.object({ page: z.number() }),
  execute: ({ page }) => `Page ${page} totals ${page * 7}.\n${"An ordinary line of the ledger.\n".repeat(600)}`,
});

// A stand-in for a model with an 8k window. It reads 40 pages, each of which would fill most of that.
let page = 0;
const model = scriptedModel(
  ({ tools }) => {
    if (tools.length === 0) return `## Progress\nThe pages up to ${page} are in order.`;
    return page < 40 ? { calls: [{ name: "read", input: { page: ++page } }] } : "The ledger is in order.";
  },
  { contextWindow: 8192 },
);

const agent = createAgent({ model, tools: [read], extensions: [compaction()] });
console.log((await agent.run("Check the ledger.").result).text);

await agent.append((context) => compactNow(context, { focus: "the totals" }));
await agent.append((context) => console.log(contextBreakdown(context)));

// Page 3 left the window long ago. The model can get it back in the same way.
console.log((await agent.callTool("recall", { query: "Page 3 totals" })).content);
await agent.dispose();
