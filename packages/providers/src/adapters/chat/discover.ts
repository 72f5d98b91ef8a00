import type { ModelInfo } from "@keelson/core";
import { readJson } from "../../http/body.js";
import { jsonHeaders } from "../../http/transport.js";
import { urlAt, withoutVersion, withVersion } from "../../http/url.js";
import { type JsonObject, numberIn, objectIn, objectsIn } from "../../json.js";
import type { Endpoint } from "../../provider.js";

/** vLLM and SGLang, LM Studio, OpenRouter and Together, Groq, Mistral, and LiteLLM, in that order. */
const WINDOW_FIELDS = [
  "max_model_len",
  "loaded_context_length",
  "context_length",
  "context_window",
  "max_context_length",
  "max_input_tokens",
];

async function getJson({ transport, key }: Endpoint, url: string, signal: AbortSignal): Promise<unknown> {
  return readJson(await transport(url, { headers: jsonHeaders(await key()), signal }));
}

/** What llama-server says of itself. */
export async function readProps(endpoint: Endpoint, signal: AbortSignal): Promise<JsonObject> {
  return objectIn(await getJson(endpoint, urlAt(withoutVersion(endpoint.baseUrl), "/props"), signal));
}

export async function listModels(endpoint: Endpoint, signal: AbortSignal): Promise<JsonObject[]> {
  const list = await getJson(endpoint, urlAt(withVersion(endpoint.baseUrl), "/models"), signal);
  return objectsIn(objectIn(list).data ?? list);
}

/** The window that the server's model list states. */
export async function discoverWindow(endpoint: Endpoint, signal: AbortSignal): Promise<ModelInfo> {
  const models = await listModels(endpoint, signal);
  const named = models.find(({ id }) => String(id).toLowerCase() === endpoint.id.toLowerCase());
  // A server with one model mostly answers to any name.
  const model = objectIn(named ?? (models.length === 1 && models[0]));
  const stated = [...WINDOW_FIELDS.map((field) => model[field]), objectIn(model.meta).n_ctx]
    .map(numberIn)
    .find(Boolean);
  if (stated || !(model.owned_by === "llamacpp" || model.meta)) return { contextWindow: stated };

  // Older llama.cpp builds list only the size that the model was trained for, which is seldom the size that runs.
  const props = await readProps(endpoint, signal);
  return { contextWindow: numberIn(objectIn(props.default_generation_settings).n_ctx) || undefined };
}
