import { dirname } from "node:path";
import type { Extension, SetupContext } from "@keelson/core";
import { onceEach, perRun } from "../context/per-run.js";
import { syncPins } from "../context/pins.js";
import { followTouchedFiles } from "../context/touched-files.js";
import { foldersDown } from "../disk/paths.js";
import { globMatcher } from "../project/globs.js";
import { displayPath, type MemoryPlaces } from "../project/places.js";
import { type Source, sourcesIn } from "./discover.js";
import { expandAll, type InstructionFile, loadStanding, type Standing, sizeWarnings } from "./load.js";

const PIN = "path-rule:";

/**
 * Adds a rule with `paths:` globs, or a subfolder's own instruction file, once a tool has touched a file that it
 * covers. Each is a pinned message, so it survives compaction. A changed file replaces its text when a run begins.
 */
export function pathRules(places: MemoryPlaces): Extension {
  const warn = onceEach();
  const tracker = perRun(async () => trackRules(await loadStanding(places)));
  return {
    name: "path-rules",
    async beforeStep(context) {
      const { texts, warnings } = await (await tracker(context))(context);
      warn(context, warnings);
      return { entries: syncPins(context.log, PIN, texts) };
    },
  };
}

/** Each call gives the text of every rule that applies by now. */
function trackRules(
  standing: Standing,
): (context: SetupContext) => Promise<{ texts: Map<string, string>; warnings: string[] }> {
  const { project, warnings } = standing;
  const newlyTouched = followTouchedFiles(project.cwd);
  const visited = new Set(foldersDown(project.root, project.cwd));
  const waiting = new Map<Source, ((file: string) => boolean) | undefined>(
    standing.waiting.map((rule) => [rule, undefined]),
  );
  const texts = new Map<string, string>();
  // Those found so far are about the standing files, which are `instructionFiles`' to report.
  warnings.length = 0;

  async function visit(folder: string): Promise<void> {
    visited.add(folder);
    for (const layer of ["project", "local"] as const) {
      for (const source of await sourcesIn(folder, layer, project, warnings)) waiting.set(source, undefined);
    }
  }

  async function admit(file: string): Promise<InstructionFile[]> {
    for (const folder of foldersDown(project.root, dirname(file))) if (!visited.has(folder)) await visit(folder);
    const joined: InstructionFile[] = [];
    for (const [source, known] of waiting) {
      const matches = known ?? (await globMatcher(source.paths ?? ["**"], source.base));
      waiting.set(source, matches);
      if (!matches(file)) continue;
      waiting.delete(source);
      for (const rule of await expandAll([source], standing)) {
        const scope = source.paths?.join(", ") ?? `${displayPath(project, source.base)}/`;
        texts.set(
          rule.display,
          `Rules from ${rule.display}. Follow them for files in ${scope} as you go on:\n\n${rule.text}`,
        );
        joined.push(rule);
      }
    }
    return joined;
  }

  return async (context) => {
    for (const file of await newlyTouched(context)) {
      warnings.push(...sizeWarnings(await admit(file), context.model.info.contextWindow));
    }
    return { texts, warnings: warnings.splice(0) };
  };
}
