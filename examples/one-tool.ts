import { createAgent, defineTool } from "@keelson/core";
import { resolveModel } from "@keelson/providers";
import { z } from "zod";

const model = resolveModel("vllm/Qwen3-32B", { baseUrl: process.env.KEELSON_BASE_URL });
const input = z.object({ text: z.string() });
const count = defineTool({ name: "count", description: "Count letters.", input, execute: (a) => `${a.text.length}` });
const { text, reason } = await createAgent({ model, tools: [count] }).run("How long is 'keelson'?").result;
console.log(reason ?? text);
