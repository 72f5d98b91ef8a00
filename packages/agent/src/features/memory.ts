import type { Extension } from "@keelson/core";
import { eventLog, instructionFiles, lessons, pathRules, skills } from "@keelson/memory";
import type { Setup } from "../options.js";
import { conversationsFolder, lessonsOf, memoryPlacesOf } from "../places.js";

export function memoryFeature(setup: Setup): Extension[] {
  const places = memoryPlacesOf(setup);
  const hasTools = setup.mode !== "chat";
  const remembers = setup.memory !== false;
  return [
    remembers && instructionFiles({ ...places, tool: hasTools }),
    remembers && hasTools && pathRules(places),
    hasTools && setup.skills !== false && skills(places),
  ].filter((extension) => extension !== false);
}

/** What is kept of each run, beside its log. */
export function recordFeature({ home, cwd, lessons: learning, eventLog: logging }: Setup): Extension[] {
  if (learning && !home) throw new Error("Lessons are kept in `home`. Name that folder too.");
  if (!home) return [];
  return [
    ...(learning ? [lessons({ ...learning, store: lessonsOf({ home, cwd }) })] : []),
    ...(logging === false ? [] : [eventLog(conversationsFolder(home), logging)]),
  ];
}
