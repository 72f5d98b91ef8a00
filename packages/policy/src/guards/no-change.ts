import type { Extension } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import type { ProfileOf } from "../profiles/profiles.js";
import type { TaskType } from "../task/classify.js";
import { CALL_NOW, nudge } from "../turn/nudge.js";
import { asksUser, claimsChange, showsCode } from "../turn/reply.js";
import { hasChanged, remarksOf, turnOf } from "../turn/turn.js";

const NAME = "no-change";
const ASK = "No file has been changed yet. Call a tool now to make the change, or say why none is needed.";
const INSIST = `No file has been changed yet, and only a tool can change one. ${CALL_NOW}`;
const UNCHANGED = "No file was changed, whatever the reply says.";
const NEED_A_CHANGE: TaskType[] = ["bugfix", "feature", "refactor", "docs"];

/** Having read the code, a small model reports the change as made, or only shows it. */
export function noChange(profileOf: ProfileOf): Extension {
  return {
    name: NAME,
    beforeFinish({ outcome, text, caveats = [] }, context) {
      const turn = turnOf(context.log);
      const { request, calls } = turn;
      const { supervise, retries } = profileOf(context);
      if (outcome !== "done" || !supervise || !request.needsAction || calls.length === 0 || hasChanged(turn)) return;
      if (isPlanning(context.log) || asksUser(text) || calls.some(({ refused }) => refused)) return;

      const asked = remarksOf(turn, NAME).length;
      const owesChange =
        (NEED_A_CHANGE.includes(request.type) && request.scope !== "creation") ||
        calls.some(({ targets }) => targets.length > 0);
      // What a program writes is not seen, so after one the claim may be true.
      const pretends =
        !calls.some(({ ranProgram }) => ranProgram) && (claimsChange(text) || (owesChange && showsCode(text)));
      // Otherwise there may be no change to make, so one question is enough.
      if (!pretends) return owesChange && asked === 0 ? { entries: [nudge(turn, ASK)] } : undefined;
      return asked < retries.action
        ? { entries: [nudge(turn, INSIST)] }
        : { ending: { caveats: [...caveats, UNCHANGED] } };
    },
  };
}
