import type { Extension } from "@keelson/core";
import type { Settings } from "../settings/schema.js";
import type { Setup } from "../setup.js";
import { compactionFeature } from "./compaction.js";
import { documentFeature } from "./documents.js";
import { fileFeature } from "./files.js";
import { lspFeature } from "./lsp.js";
import { mcpFeature } from "./mcp.js";
import { memoryFeature, taskStateFeature } from "./memory.js";
import { permissionFeature } from "./permissions.js";
import { policyFeature, promptFeature } from "./policy.js";
import { shellFeature, taskFeature } from "./shell.js";
import { subagentFeature } from "./subagents.js";
import { tracingFeature } from "./tracing.js";
import { utilityFeature } from "./utilities.js";

/** One library's share of the agent. */
interface Feature {
  /** The modes that have it. The default is all. */
  modes?: Settings["mode"][];
  /** It steers a model, so a bare tool call does without it. */
  runsOnly?: true;
  extensions(setup: Setup): Extension[] | Promise<Extension[]>;
}

const WITH_TOOLS: Feature["modes"] = ["cowork", "code"];

/** In the order of their instructions, tools and hooks. */
const features: Feature[] = [
  { extensions: promptFeature, runsOnly: true },
  { extensions: permissionFeature },
  { extensions: fileFeature, modes: WITH_TOOLS },
  { extensions: shellFeature, modes: ["code"] },
  { extensions: lspFeature, modes: ["code"] },
  { extensions: documentFeature, modes: WITH_TOOLS },
  { extensions: utilityFeature, modes: WITH_TOOLS },
  { extensions: mcpFeature, modes: WITH_TOOLS },
  { extensions: subagentFeature, modes: WITH_TOOLS },
  { extensions: taskFeature, modes: WITH_TOOLS },
  { extensions: memoryFeature },
  { extensions: policyFeature, runsOnly: true },
  // Compaction comes after all that adds to a request, and the task state is restored after compaction.
  { extensions: compactionFeature, runsOnly: true },
  { extensions: taskStateFeature, modes: WITH_TOOLS, runsOnly: true },
  { extensions: tracingFeature },
];

export async function extensionsFor(setup: Setup): Promise<Extension[]> {
  const { mode = "code" } = setup.settings;
  const wanted = features.filter(({ modes, runsOnly }) =>
    setup.purpose === "tool" ? !runsOnly : (modes?.includes(mode) ?? true),
  );
  return (await Promise.all(wanted.map((feature) => feature.extensions(setup)))).flat();
}
