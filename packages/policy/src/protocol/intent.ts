import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { askIntent, howToAnswer, interview, kindOfChange, wantsChanged } from "../request/questions.js";
import { checkOf } from "./find-check.js";
import { asksOfTable, taskOf } from "./task.js";

/** Asks a weak model what the request wants, before it begins. The rest of the protocol reads the answers in the log. */
export function intent(profileOf: ProfileOf): Extension {
  return {
    name: "intent",
    async beforeStep(context) {
      const { forceCalls, supervise, leanTools } = profileOf(context);
      if (!forceCalls && !supervise && !leanTools) return;
      const { ask, notes } = interview(context);
      const task = await taskOf(context);
      const { turn, files, named } = task;
      await askIntent(turn, ask);

      // A table that was too large to show can only be queried.
      const isShown = turn.planned.some(({ name, isPartial }) => name.endsWith("_read") && !isPartial);
      if (isShown && asksOfTable(turn, files)) await ask(howToAnswer(turn));
      if (task.intent === "change") {
        // Left to itself, it edits the source or the test, or changes one of two files and says that it changed both.
        for (const path of named.length > 1 ? named : []) await ask(wantsChanged(turn, path));
        // It also takes the same tool for every job, and overwrites a line to add one.
        if (files.length > 0 && !checkOf(task, context.tools)) await ask(kindOfChange(turn));
      }
      return { entries: notes };
    },
  };
}
