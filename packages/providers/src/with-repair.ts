import type { Model } from "@keelson/core";
import { adapterOf } from "./adapters/plugin.js";
import { createModel } from "./model/model.js";
import { checked, matchRules, mergeProfiles } from "./profiles/match.js";
import type { Profile } from "./profiles/profile.js";

/** Gives any model what a built-in one has: the passes of its family's profile, reply repair, recovery and time-outs. */
export function withRepair(model: Model, profile?: Profile): Model {
  return createModel({
    spec: model.id,
    // The prefix is left out, or "ollama/qwen3" would count as a Llama.
    profile: mergeProfiles(matchRules("", model.id.replace(/^[^/]*\//, "")), checked(profile)),
    endpoint: model,
    windowIsSet: false,
    connect: async () => adapterOf(model),
    onError: (error) => error,
  });
}
