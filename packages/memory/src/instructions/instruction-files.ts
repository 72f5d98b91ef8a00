import type { Extension } from "@keelson/core";
import { onceEach, perRun } from "../context/per-run.js";
import type { MemoryPlaces } from "../project/places.js";
import { loadStanding, sizeWarnings } from "./load.js";
import { memoryTool } from "./memory-tool.js";

const HEADING = "Follow these instruction files. Where they disagree, a managed one wins, and otherwise the later one.";

/**
 * Puts `AGENTS.md` and its kin into the system prompt, read afresh for each run, and offers the `memory` tool that adds
 * to them. Pass `tool: false` to leave that out.
 */
export function instructionFiles({ tool = true, ...places }: MemoryPlaces & { tool?: boolean }): Extension {
  const warn = onceEach();
  const standing = perRun(() => loadStanding(places));
  return {
    name: "instruction-files",
    tools: tool ? [memoryTool(places)] : [],
    async instructions(context) {
      const { files, warnings } = await standing(context);
      warn(context, [...warnings, ...sizeWarnings(files, context.model.info.contextWindow)]);
      const sections = files.map(({ layer, display, text }) => `## ${display} (${layer})\n\n${text}`);
      return sections.length > 0 ? [HEADING, ...sections].join("\n\n") : undefined;
    },
  };
}
