import { generate, isModelError, textMessage, textOf } from "@keelson/core";
import { resolveModel } from "@keelson/providers";

const model = resolveModel("vllm/Qwen3-32B", { baseUrl: process.env.KEELSON_BASE_URL });
try {
  const { message, usage } = await generate(model, { messages: [textMessage("user", "What is a keelson?")] });
  console.log(textOf(message), usage);
} catch (error) {
  if (!isModelError(error, "context_overflow")) throw error;
  console.log("Send less.");
}
