import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { namedPaths } from "../request/named-paths.js";
import { howToAnswer, intentOf, interview, wantsChanged } from "../request/questions.js";
import { turnOf } from "../turn/turn.js";
import { asksOfTable, taskOf, untouched } from "./task.js";

/** Asks a weak model what the request wants, before it begins. The rest of the protocol reads the answers in the log. */
export function intent(profileOf: ProfileOf): Extension {
  return {
    name: "intent",
    async beforeStep(context) {
      const { forceCalls, supervise, leanTools } = profileOf(context);
      if (!forceCalls && !supervise && !leanTools) return;
      const { ask, notes } = interview(context);
      const turn = turnOf(context.log);
      await ask(intentOf(turn));

      const { files } = await taskOf(context);
      // A table that was too large to show can only be queried.
      const isShown = turn.planned.some(({ name, isPartial }) => name.endsWith("_read") && !isPartial);
      if (isShown && asksOfTable(turn, files)) await ask(howToAnswer(turn));
      // It changes the first of two files, and says that it has changed both.
      const { existing } = await namedPaths(turn.text, context.workspace);
      for (const path of untouched(turn, existing)) await ask(wantsChanged(turn, path));
      return { entries: notes };
    },
  };
}
