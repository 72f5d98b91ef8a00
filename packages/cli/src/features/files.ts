import { join } from "node:path";
import type { Extension, Workspace } from "@keelson/core";
import { documentReader } from "@keelson/tools-docs";
import { type Checkpoints, diskWorkspace, fileTools, openCheckpoints } from "@keelson/tools-fs";
import { z } from "zod";
import { harmless } from "../settings/harmless.js";
import type { Setup } from "../setup.js";

export const fileSettings = {
  files: z
    .strictObject({
      encoding: harmless(
        z
          .string()
          .optional()
          .describe("The encoding of files that are not Unicode, such as cp949. The default is a guess."),
      ),
      checkpoints: z.boolean().optional().describe("Keep what runs change, for /undo and /diff. The default is true."),
    })
    .optional(),
};

const checkpointStore = ({ home }: Setup): string => join(home, "checkpoints");

export function workspaceFor(setup: Setup, root = setup.cwd): Workspace {
  // A bare tool call has no conversation in which to undo it.
  const records = setup.purpose === "run" && setup.settings.files?.checkpoints !== false;
  return diskWorkspace(root, { checkpoints: records ? checkpointStore(setup) : undefined });
}

/** What a conversation's runs have changed, for /undo and /diff. */
export function checkpointsFor(setup: Setup, conversationId: string, root = setup.cwd): Checkpoints {
  const encoding = setup.settings.files?.encoding;
  return openCheckpoints({ store: checkpointStore(setup), root, conversationId, encoding });
}

export function fileFeature({ purpose, settings, home }: Setup): Extension[] {
  const encoding = settings.files?.encoding;
  const search = { documents: documentReader({ encoding }), searchCache: join(home, "search") };
  return [{ name: "files", tools: fileTools({ requireRead: purpose === "run", encoding, ...search }) }];
}
