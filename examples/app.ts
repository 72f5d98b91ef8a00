import { createKeelson, defineTool, resolveModel } from "@keelson/agent";
import { z } from "zod";

const model = resolveModel("vllm/Qwen3-32B", { baseUrl: process.env.KEELSON_BASE_URL });
const input = z.object({ item: z.string() });
const stock = defineTool({ name: "stock", description: "Count an item in stock.", input, execute: () => "12" });
const agent = await createKeelson({ model, tools: [stock] });
const { text, reason } = await agent.run("How much rope is left?").result.finally(agent.dispose);
console.log(reason ?? text);
