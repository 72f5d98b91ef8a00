import { type Agent, type AgentOptions, createAgent } from "@keelson/core";
import { workspaceFor } from "./features/files.js";
import { extensionsFor } from "./features/index.js";
import { storeFor } from "./features/memory.js";
import { applyPreset } from "./features/policy.js";
import type { Setup } from "./setup.js";

/** Puts the libraries together into the agent that the settings describe. `options` wins over the settings. */
export async function composeAgent(setup: Setup, options: AgentOptions): Promise<Agent> {
  // The mode decides which features there are.
  if (setup.purpose === "run") await applyPreset(setup);
  return createAgent({
    workspace: workspaceFor(setup),
    store: setup.purpose === "run" ? storeFor(setup) : undefined,
    maxSteps: setup.settings.maxSteps,
    ...options,
    extensions: [...(await extensionsFor(setup)), ...(options.extensions ?? [])],
  });
}
