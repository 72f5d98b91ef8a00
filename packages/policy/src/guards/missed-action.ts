import type { Extension } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import type { ProfileOf } from "../profiles/profiles.js";
import { CALL_NOW, NO_CALL, nudge } from "../turn/nudge.js";
import { asksUser, claimsChange, endsOnPromise, showsCall, showsCode } from "../turn/reply.js";
import { hasChanged, hasNotBegun, remarksOf, turnOf } from "../turn/turn.js";

const NAME = "missed-action";
const FENCED_CALL = `A call inside a code fence does not run. ${CALL_NOW}`;
const NO_NEW_CALL = `Your last reply announces a step, and called no tool. ${CALL_NOW}`;
const UNKEPT_PROMISE = "The model did not take the step that its reply announces.";
const NOTHING_DONE = "The model called no tool, so nothing was read or changed.";

/** Sends back a reply that talks where it should have called a tool. */
export function missedAction(profileOf: ProfileOf): Extension {
  return {
    name: NAME,
    beforeFinish({ outcome, text, caveats = [] }, context) {
      const turn = turnOf(context.log);
      const { request, calls, hasMaterial } = turn;
      if (outcome !== "done" || context.offeredTools.length === 0 || isPlanning(context.log)) return;
      if (asksUser(text) || calls.some(({ refused }) => refused)) return;

      const { supervise, retries } = profileOf(context);
      const neverBegan = hasNotBegun(turn);
      // Reviews and documents have gates of their own.
      const owesEdit = neverBegan && request.type !== "review" && request.documents.length === 0;
      const showsEdit = owesEdit && request.scope === "localized" && showsCode(text);
      const claimsEdit = owesEdit && !hasMaterial && claimsChange(text);
      const fencesCall = request.needsAction && !hasChanged(turn) && showsCall(text, context.offeredTools);
      const announces = fencesCall || (endsOnPromise(text) && !request.wantsText);
      if (!announces && !showsEdit && !claimsEdit && !(neverBegan && supervise)) return;

      if (remarksOf(turn, NAME).length < retries.action) {
        return { entries: [nudge(turn, fencesCall ? FENCED_CALL : calls.length > 0 ? NO_NEW_CALL : NO_CALL)] };
      }
      return { ending: { caveats: [...caveats, announces ? UNKEPT_PROMISE : NOTHING_DONE] } };
    },
  };
}
