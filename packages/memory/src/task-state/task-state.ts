import type { Extension, NewEntry } from "@keelson/core";
import { pinned, removal } from "../context/pins.js";
import { writeSection } from "./section.js";
import { SECTION_PIN, stateOf } from "./state.js";
import { todoWrite } from "./todos.js";

/**
 * Keeps the agent's place. After each compaction it restores the task, the to-do list, the files read and changed and
 * the latest summary, in one small section that replaces the last. It offers `todo_write`, unless `tool` is false.
 * Put it after the compaction extension, so that the section is there in the same step.
 */
export function taskState({ tool = true }: { tool?: boolean } = {}): Extension {
  return {
    name: "task-state",
    tools: tool ? [todoWrite] : [],
    async beforeStep(context) {
      const state = stateOf(context.log);
      if (!state.isStale) return undefined;
      const old = context.log.view.filter(({ pin }) => pin === SECTION_PIN);
      const section = await writeSection(state, context);
      const restored: NewEntry = section
        ? pinned(SECTION_PIN, section)
        : { type: "note", key: "empty", pin: SECTION_PIN };
      return { entries: [...old.map(removal), restored] };
    },
  };
}
