import { type Agent, createAgent, type Model } from "@keelson/core";
import { documentFeature } from "../../features/documents.js";
import { fileFeature, workspaceFor } from "../../features/files.js";
import { permissionFeature } from "../../features/permissions.js";
import { shellFeature } from "../../features/shell.js";
import type { Setup } from "../../setup.js";

/**
 * The tools behind `@file` and `!command`. They work in every mode and during a run. Typing the request is the
 * user's approval, though deny rules and the sandbox still hold.
 */
export async function userTools(setup: Setup, model: Model): Promise<Agent> {
  const direct: Setup = { ...setup, purpose: "tool", permissionMode: "ask" };
  const features = [permissionFeature, fileFeature, shellFeature, documentFeature];
  const extensions = (await Promise.all(features.map((feature) => feature(direct)))).flat();
  return createAgent({ model, extensions, workspace: workspaceFor(direct), ask: async () => ({ decision: "yes" }) });
}
