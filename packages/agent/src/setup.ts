import { join, resolve } from "node:path";
import type { Tool } from "@keelson/core";
import { loadPreset, type PermissionMode } from "@keelson/policy";
import { resolveModel } from "@keelson/providers";
import type { KeelsonOptions, Setup } from "./options.js";
import { workspaceAt } from "./places.js";

export const ownToolsOf = ({ tools = [], extensions = [] }: KeelsonOptions): Tool[] => [
  ...tools,
  ...extensions.flatMap((extension) => (typeof extension.tools === "function" ? [] : (extension.tools ?? []))),
];

export async function setUp(options: KeelsonOptions, purpose: Setup["purpose"]): Promise<Setup> {
  const { model, cwd, confined = true, checkpoints = true } = options;
  if (!model) throw new Error('A model is needed, as in { model: "openai/gpt-5" }.');
  const home = options.home && resolve(options.home);
  const preset =
    typeof options.preset === "string"
      ? await loadPreset(options.preset, home ? [join(home, "presets")] : [])
      : options.preset;
  const mode = options.mode ?? preset?.mode ?? (cwd === undefined ? "chat" : "cowork");
  return {
    // The folder that a server happens to start in is no workspace.
    memory: cwd !== undefined || mode !== "chat",
    ...options,
    ...(options.permissions?.mode === "plan" && untilPlanIsApproved(options)),
    model: typeof model === "string" ? resolveModel(model) : model,
    cwd: resolve(cwd ?? "."),
    mode,
    home,
    preset,
    confined,
    purpose,
    ownTools: ownToolsOf(options).map(({ name }) => name),
    // A bare tool call has no conversation in which to undo it.
    workspaceAt: (root) => workspaceAt(root, purpose === "run" && checkpoints ? home : undefined),
  };
}

function untilPlanIsApproved({ permissions, steering }: KeelsonOptions): Pick<Setup, "permissions" | "steering"> {
  let mode: PermissionMode = "plan";
  function onApprove(decision: "yes" | "always"): void {
    mode = decision === "always" ? "accept-edits" : "ask";
  }
  return {
    permissions: { ...permissions, mode: () => mode },
    steering: { plan: { isActive: () => mode === "plan", onApprove }, ...steering },
  };
}
