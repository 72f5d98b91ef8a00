import { chatAdapter } from "./adapters/chat/adapter.js";
import { localService } from "./local/service.js";
import type { Service } from "./provider.js";

const compatible: Service["connect"] = async (endpoint) => chatAdapter(endpoint);

/** The built-in prefixes. Every adapter but the plain one loads on its first request. */
export const SERVICES: Record<string, Service> = {
  vllm: { baseUrl: "http://localhost:8000/v1", keyVariables: ["VLLM_API_KEY"], connect: compatible },
  llamacpp: { baseUrl: "http://localhost:8080/v1", keyVariables: ["LLAMA_API_KEY"], connect: compatible },
  local: localService,
  "openai-compatible": { needsBaseUrl: true, connect: compatible },
};
