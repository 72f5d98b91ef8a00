import { resolveModel, toAiSdk } from "@keelson/providers";
import { stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

const stock = tool({
  description: "Count an item in the warehouse.",
  inputSchema: z.object({ item: z.string() }),
  execute: ({ item }) => ({ item, count: 12 }),
});

const { textStream } = streamText({
  model: toAiSdk(resolveModel("vllm/Qwen3-32B", { baseUrl: process.env.KEELSON_BASE_URL })),
  tools: { stock },
  stopWhen: stepCountIs(5),
  prompt: "How many anchors are left?",
});
for await (const text of textStream) process.stdout.write(text);
