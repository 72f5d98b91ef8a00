import { isDeepStrictEqual } from "node:util";
import { type Target, targetFor } from "../models/target.js";
import type { Setup } from "../setup.js";
import { formatKey } from "./key.js";
import { type Origin, originsOf } from "./origins.js";

/** The top-level keys that describe a model, each with a test of whether its value reached the one in use. */
const REACHES = new Map<string, (target: Target, value: unknown) => boolean>([
  ["baseUrl", ({ options }, value) => options.baseUrl === value],
  ["contextWindow", ({ options }, value) => options.contextWindow === value],
  ["fallback", ({ fallback }, value) => isDeepStrictEqual(fallback, [value].flat())],
  ["apiKeyEnv", ({ options }) => typeof options.apiKey === "function"],
  ["apiKeyCommand", ({ options }) => typeof options.apiKey === "function"],
]);

/** Every value of every layer, with those marked that the model in use does not take. */
export async function originsInForce(setup: Setup): Promise<Origin[]> {
  const { model } = setup.settings;
  // A model that cannot be worked out is the likely reason for looking at the settings, so they are listed anyway.
  const target = model && (await targetFor(setup, model, "main").catch(() => undefined));
  return originsOf(setup.layers).map((origin) => {
    const reaches = REACHES.get(formatKey(origin.key));
    if (origin.ignored || !target || !reaches || reaches(target, origin.value)) return origin;
    return { ...origin, ignored: `it does not apply to ${model}` };
  });
}
