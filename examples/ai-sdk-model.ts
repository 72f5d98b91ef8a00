import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createAgent, defineTool } from "@keelson/core";
import { fromAiSdk } from "@keelson/providers";
import { z } from "zod";

const baseURL = process.env.KEELSON_BASE_URL ?? "http://localhost:8000/v1";
const provider = createOpenAICompatible({ name: "company", baseURL, includeUsage: true });
const model = fromAiSdk(provider("Qwen3-32B"), { contextWindow: 32_768 });

const stock = defineTool({
  name: "stock",
  description: "Count an item in the warehouse.",
  input: z.object({ item: z.string() }),
  execute: ({ item }) => `${item}: 12`,
});
const { text, reason } = await createAgent({ model, tools: [stock] }).run("How many anchors are left?").result;
console.log(reason ?? text);
