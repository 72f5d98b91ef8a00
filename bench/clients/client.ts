// What every contestant implements. The clients are plain JavaScript, so that no loader runs in a measured process.
import { at } from "../../scripts/workspace.mjs";

export interface ClientTool {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
  execute(input: Record<string, unknown>): string;
}

export interface Job {
  baseUrl: string;
  /** As Keelson names it. The peers take what follows the first slash. */
  model: string;
  prompt: string;
  tools: ClientTool[];
  maxSteps: number;
  toolChoice?: "auto" | "required";
  maxOutputTokens?: number;
  maxRetries?: number;
  reasoningEffort?: "medium";
  /** The tag round reasoning in the text, for a library that can look for one but must be told to. */
  reasoningTag?: string;
}

/** What the app was shown as it streamed, and the failure if there was one. */
export interface Heard {
  text: string;
  reasoning: string;
  error?: string;
}

export type Client = (job: Job) => Promise<Heard>;

/** Each file exports a {@link Client} named `run`. */
export const CLIENTS = {
  Keelson: at("bench/clients/keelson.mjs"),
  pi: at("bench/peers/pi.mjs"),
  "AI SDK": at("bench/peers/ai-sdk.mjs"),
  "`node:http` floor": at("bench/clients/floor.mjs"),
};

export type ClientName = keyof typeof CLIENTS;
