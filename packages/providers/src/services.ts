import { chatAdapter } from "./adapters/chat/adapter.js";
import { llamacppAdapter } from "./adapters/chat/llamacpp.js";
import { tokenUrlFor } from "./adapters/watsonx/token-url.js";
import { localService } from "./local/service.js";
import type { Service } from "./provider.js";

const compatible: Service["connect"] = async (endpoint) => chatAdapter(endpoint);

/** The built-in prefixes. Every protocol but chat completions loads on its first request. */
export const SERVICES: Record<string, Service> = {
  openai: {
    baseUrl: "https://api.openai.com/v1",
    keyVariables: ["OPENAI_API_KEY"],
    connect: async (endpoint) => (await import("./adapters/openai/adapter.js")).openaiAdapter(endpoint),
  },
  anthropic: {
    baseUrl: "https://api.anthropic.com",
    keyVariables: ["ANTHROPIC_API_KEY"],
    connect: async (endpoint) => (await import("./adapters/anthropic/adapter.js")).anthropicAdapter(endpoint),
  },
  gemini: {
    baseUrl: "https://generativelanguage.googleapis.com",
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
    connect: async (endpoint) => (await import("./adapters/gemini/adapter.js")).geminiAdapter(endpoint),
  },
  ollama: {
    baseUrl: "http://localhost:11434",
    connect: async (endpoint) => (await import("./adapters/ollama/adapter.js")).ollamaAdapter(endpoint),
  },
  watsonx: {
    baseUrl: "https://us-south.ml.cloud.ibm.com",
    keyVariables: ["WATSONX_API_KEY", "WATSONX_APIKEY"],
    owns: ({ protocol, hostname }) => protocol === "https:" && hostname.endsWith(".cloud.ibm.com"),
    alsoContacts: (baseUrl, { watsonx }) => [tokenUrlFor(baseUrl, watsonx)],
    connect: async (endpoint) => (await import("./adapters/watsonx/adapter.js")).watsonxAdapter(endpoint),
  },
  vllm: { baseUrl: "http://localhost:8000/v1", keyVariables: ["VLLM_API_KEY"], connect: compatible },
  llamacpp: {
    baseUrl: "http://localhost:8080/v1",
    keyVariables: ["LLAMA_API_KEY"],
    connect: async (endpoint) => llamacppAdapter(endpoint),
  },
  local: localService,
  "openai-compatible": { needsBaseUrl: true, connect: compatible },
};
