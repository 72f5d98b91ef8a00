import { generate, textMessage, textOf } from "@keelson/core";
import { resolveModel, routeModels, withFallback } from "@keelson/providers";

const baseUrl = process.env.KEELSON_BASE_URL;
const small = resolveModel("vllm/Qwen3-8B", { baseUrl });
const large = withFallback([resolveModel("vllm/Qwen3-235B", { baseUrl }), small]);
const model = routeModels({ small, large }, ({ tools }) => (tools.length > 0 ? "large" : "small"));

const { message } = await generate(model, { messages: [textMessage("user", "Name a part of a ship.")] });
console.log(textOf(message));
