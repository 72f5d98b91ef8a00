import { join } from "node:path";
import type { Extension } from "@keelson/core";
import { conversationStore } from "@keelson/memory";
import { subagents } from "@keelson/policy";
import { worktrees } from "@keelson/tools-shell";
import { z } from "zod";
import { harmless } from "../settings/harmless.js";
import type { Setup } from "../setup.js";
import { workspaceFor } from "./files.js";

const limit = (meaning: string) => z.int().positive().optional().describe(meaning);

export const subagentSettings = {
  subagents: z
    .strictObject({
      enabled: z.boolean().optional().describe("Let the agent spawn subagents. The default is true."),
      maxDepth: limit("How many levels of subagents there may be. The default is 2."),
      maxConcurrent: limit("How many may work at once. The default is 4."),
      maxSteps: harmless(limit("The most requests that each may make. The default is that of a run.")),
    })
    .optional(),
};

/** These record or show the conversation that the user is in. */
const PARENT_ONLY = ["event-log", "lessons", "terminal"];

export function subagentFeature(setup: Setup): Extension[] {
  const { settings, purpose, home, cwd } = setup;
  const { enabled = true, ...limits } = settings.subagents ?? {};
  // Inside the parent's folder, they are never listed or resumed, and they are deleted with it.
  const store = (parent: string) => conversationStore(join(home, "conversations", parent, "subagents"), { cwd });
  const hasGit = purpose === "tool" || settings.mode !== "cowork";
  return [
    ...(enabled ? [subagents({ ...limits, without: PARENT_ONLY, store: purpose === "run" ? store : undefined })] : []),
    ...(hasGit ? [worktrees({ folder: join(home, "worktrees"), open: (root) => workspaceFor(setup, root) })] : []),
  ];
}
