import { anthropic } from "./anthropic.js";
import { chat } from "./chat.js";
import { gemini } from "./gemini.js";
import { ollama } from "./ollama.js";
import type { Protocol } from "./protocol.js";
import { responses } from "./responses.js";
import { watsonx } from "./watsonx.js";

/** The vendors' protocols, each as strict as its vendor is documented or reported to be. */
export const protocols: Record<"chat" | "responses" | "anthropic" | "gemini" | "ollama" | "watsonx", Protocol> = {
  chat,
  responses,
  anthropic,
  gemini,
  ollama,
  watsonx,
};
