import { generate, textMessage, textOf } from "@keelson/core";
import { resolveModel } from "@keelson/providers";

const model = resolveModel("vllm/harbor-32b", {
  baseUrl: process.env.KEELSON_BASE_URL,
  profiles: [{ service: "vllm", family: "harbor", profile: { callSyntax: "qwen-xml", flatten: true } }],
  profile: { body: { chat_template_kwargs: { enable_thinking: false } } },
});

const { message } = await generate(model, { messages: [textMessage("user", "When is high tide?")] });
console.log(textOf(message));
