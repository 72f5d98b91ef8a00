import type { Extension } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import type { ProfileOf } from "../profiles/profiles.js";
import { CALL_NOW, nudge } from "../turn/nudge.js";
import { asksUser, claimsChange, declinesChange } from "../turn/reply.js";
import { hasActedUnseen, hasChanged, isSelfContained, remarksOf, type Turn, turnOf } from "../turn/turn.js";

const NAME = "no-change";
const ASK = "No file has been changed yet. Call a tool now to make the change, or say why none is needed.";
const INSIST = `No file has been changed yet, and only a tool can change one. ${CALL_NOW}`;
const UNCHANGED = "No file was changed, whatever the reply says.";

function owesChange(turn: Turn, reply: string): boolean {
  const { request, calls } = turn;
  // A file that was asked for has a gate, which knows when a forced call would make its content up.
  const isGated = request.documents.length + request.outputs.length > 0;
  if (!request.ordersChange || isGated || calls.length === 0 || hasChanged(turn) || isSelfContained(turn)) return false;
  // "Add 17 and 25" sounds like an order too.
  const namesPlace = request.scope === "localized" || request.scope === "repo-wide";
  return namesPlace || claimsChange(reply) || calls.some(({ targets }) => targets.length > 0);
}

/** Having read the code, a small model reports the change as made, or only shows it. */
export function noChange(profileOf: ProfileOf): Extension {
  return {
    name: NAME,
    beforeFinish({ outcome, text, caveats = [] }, context) {
      const turn = turnOf(context.log);
      const { supervise, retries } = profileOf(context);
      if (outcome !== "done" || !supervise || !owesChange(turn, text) || isPlanning(context.log)) return;
      if (asksUser(text) || turn.calls.some(({ refused }) => refused)) return;

      const asked = remarksOf(turn, NAME).length;
      // There may be no change to make, or it may have been made unseen, so one question is enough.
      if (declinesChange(text) || hasActedUnseen(turn, context.tools)) {
        return asked === 0 ? { entries: [nudge(turn, ASK)] } : undefined;
      }
      if (asked < retries.action) return { entries: [nudge(turn, INSIST)] };
      return { ending: { caveats: [...caveats, UNCHANGED] } };
    },
  };
}
