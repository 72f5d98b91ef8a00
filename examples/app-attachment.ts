import { createKeelson } from "@keelson/agent";
import { scriptedModel } from "@keelson/testkit";
import { z } from "zod";

const agent = await createKeelson({ model: scriptedModel(['{ "total": 1200 }']) });
const invoice = { type: "file", name: "invoice.csv", data: Buffer.from("item,price\nrope,1200") } as const;
const { output } = await agent.run(
  { role: "user", content: [{ type: "text", text: "What is the total?" }, invoice] },
  { output: z.object({ total: z.number() }) },
).result;
console.log(output?.total);
await agent.dispose();
