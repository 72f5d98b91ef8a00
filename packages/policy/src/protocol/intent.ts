import type { Extension } from "@keelson/core";
import { isSource } from "../gates/changes.js";
import type { ProfileOf } from "../profiles/profiles.js";
import { isWorthTranslating, translation } from "../request/english.js";
import { interview } from "../request/interview.js";
import { isOutputName } from "../request/named-paths.js";
import { askParts } from "../request/parts.js";
import {
  askIntent,
  howToLearn,
  intentIn,
  kindOfChange,
  wantsChanged,
  whatElse,
  whatGoes,
} from "../request/questions.js";
import { turnOf } from "../turn/turn.js";
import { checkOf } from "./find-check.js";
import { taskOf } from "./task.js";

/** Has a weak model put a request for a change into English. It would turn some questions into orders, so those stay. */
export function translate(profileOf: ProfileOf): Extension {
  return {
    name: "translate",
    async beforeStep(context) {
      const turn = turnOf(context.log);
      if (!profileOf(context).forceCalls || intentIn(turn) !== "change" || !isWorthTranslating(turn)) return;
      const { fill, notes } = interview(context);
      await fill(translation(turn.text));
      return { entries: notes };
    },
  };
}

/** Asks a weak model what the request wants, before it begins. The rest of the protocol reads the answers in the log. */
export function intent(profileOf: ProfileOf): Extension {
  return {
    name: "intent",
    async beforeStep(context) {
      const { forceCalls, supervise, leanTools } = profileOf(context);
      if (!forceCalls && !supervise && !leanTools) return;
      const questions = interview(context);
      const { ask, notes } = questions;
      const task = await taskOf(context);
      const { turn, files, named, missing } = task;
      await askIntent(turn, ask);

      if (task.intent === "change") {
        // Left to itself, it edits the source or the test, or changes one of two files and says that it changed both.
        for (const path of named.length > 1 ? named : []) await ask(wantsChanged(turn, path));
        // It also takes the same tool for every job, and overwrites a line to add one.
        const hasName = files.length > 0 || missing.some(isOutputName);
        const kind = hasName && !checkOf(task, context.tools) && (await ask(kindOfChange(turn)));
        // A wrong guess would cost the user a file, so that takes two answers.
        if (kind === "discard" && files.length > 0) await ask(whatGoes(turn));
        if (kind && kind !== "create" && files.length === 1 && !turn.hasPaste) await askParts(turn, questions);
        if (kind && kind !== "create") await ask(whatElse(turn));
      } else if (task.intent && files.some(isSource) && context.tools.some(({ name }) => name === "process")) {
        // Offered a shell, it searches the file that it has been shown.
        await ask(howToLearn(turn));
      }
      return { entries: notes };
    },
  };
}
