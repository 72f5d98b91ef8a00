import type { Extension } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import type { ProfileOf } from "../profiles/profiles.js";
import { CALL_NOW, nudge } from "../turn/nudge.js";
import { asksUser, claimsChange, declinesChange } from "../turn/reply.js";
import { hasChanged, remarksOf, turnOf } from "../turn/turn.js";

const NAME = "no-change";
const ASK = "No file has been changed yet. Call a tool now to make the change, or say why none is needed.";
const INSIST = `No file has been changed yet, and only a tool can change one. ${CALL_NOW}`;
const UNCHANGED = "No file was changed, whatever the reply says.";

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
      const owesChange = request.ordersChange || calls.some(({ targets }) => targets.length > 0);
      // A file that was asked for has a gate, which knows when a forced call would make its content up.
      const isGated = request.documents.length + request.outputs.length > 0;
      if (isGated || (!owesChange && !claimsChange(text))) return;
      const readers = context.tools.filter(({ readOnly }) => readOnly === true).map(({ name }) => name);
      // There may be no change to make, or a program or a service may have made it unseen, so one question is enough.
      if (declinesChange(text) || calls.some(({ name, failed }) => !failed && !readers.includes(name))) {
        return owesChange && asked === 0 ? { entries: [nudge(turn, ASK)] } : undefined;
      }
      if (asked < retries.action) return { entries: [nudge(turn, INSIST)] };
      return { ending: { caveats: [...caveats, UNCHANGED] } };
    },
  };
}
