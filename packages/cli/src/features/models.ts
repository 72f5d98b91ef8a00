import { errorMessage, type Model } from "@keelson/core";
import { resolveModel } from "@keelson/providers";
import { z } from "zod";
import { usageError } from "../exit.js";
import { harmless } from "../settings/harmless.js";
import type { Setup } from "../setup.js";

export const modelSettings = {
  model: z.string().optional().describe("The model, as PREFIX/ID."),
  baseUrl: z
    .url({ protocol: /^https?$/, error: "give a URL such as http://localhost:8000/v1" })
    .optional()
    .describe("The model's server."),
  contextWindow: harmless(z.int().positive().optional().describe("The model's window, in tokens.")),
};

const NO_MODEL = `No model is set. Name one in any of these ways:
  keelson --model vllm/Qwen3-32B --base-url http://localhost:8000/v1
  keelson --model openai/gpt-5          with OPENAI_API_KEY set
  KEELSON_MODEL and KEELSON_BASE_URL    in the environment
  { "model": "ollama/qwen3:8b" }        in ~/.keelson/settings.json
To see it work without a model, run: keelson demo`;

export async function modelFor({ settings: { model, baseUrl, contextWindow } }: Setup): Promise<Model> {
  if (!model) throw usageError(NO_MODEL);
  try {
    return resolveModel(model, { baseUrl, contextWindow, apiKey: process.env.KEELSON_API_KEY || undefined });
  } catch (error) {
    throw usageError(errorMessage(error));
  }
}
