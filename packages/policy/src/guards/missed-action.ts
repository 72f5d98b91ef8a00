import type { Extension } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import type { ProfileOf } from "../profiles/profiles.js";
import { asksUser, nudge } from "../turn/nudge.js";
import { remarksOf, turnOf } from "../turn/turn.js";

const NAME = "missed-action";
const CALL_NOW = "You called no tool, so nothing happened. Make the call now, or say why you cannot.";
const UNKEPT_PROMISE = "The model did not take the step that its reply announces.";
const NOTHING_DONE = "The model called no tool, so nothing was read or changed.";

const PROMISE =
  /\b(I('ll|’ll| will| need to|('m| am) going to)|let me|let's) (now |first |next )?(read|open|check|look|search|run|edit|fix|update|create|write|add|apply|inspect|examine|start|use|call)\b|(확인|수정|실행|작성|검색|생성|추가|적용|시작)(하|해 ?보)(겠습니다|겠어요)|(읽|읽어 ?보|살펴보|찾아보|만들|고치)겠습니다/i;
const CLAIM =
  /\b(I('ve|’ve| have)?|(has|have) been) (now |successfully )?(fixed|updated|changed|edited|added|created|implemented|renamed|removed|refactored)\b|(수정|변경|추가|구현|생성|삭제)(했|하였|되었|됐)|고쳤/i;
const OFFER = /\b(if|once|when|unless|next time|later)\b|시면|하면|다음에|앞으로/i;

/** Does the reply end on a step that it says it is about to take? */
function endsOnPromise(reply: string): boolean {
  const last =
    reply
      .trimEnd()
      .slice(-400)
      .split(/(?<=[.!?])\s+|\n/)
      .at(-1) ?? "";
  return PROMISE.test(last) && !OFFER.test(last);
}

/** Sends back a reply that talks where it should have called a tool. */
export function missedAction(profileOf: ProfileOf): Extension {
  return {
    name: NAME,
    beforeFinish({ outcome, text, caveats = [] }, context) {
      const turn = turnOf(context.log);
      const { request, calls, hasMaterial } = turn;
      if (outcome !== "done" || context.offeredTools.length === 0 || isPlanning(context.log)) return;
      if (asksUser(text) || calls.some(({ refused }) => refused)) return;

      const { forceFirstCall, retries } = profileOf(context);
      const neverBegan = request.needsAction && calls.length === 0;
      // Reviews and documents have gates of their own.
      const owesEdit = neverBegan && request.type !== "review" && request.documents.length === 0;
      const showsCode = owesEdit && request.scope === "localized" && text.includes("```");
      const claimsEdit = owesEdit && !hasMaterial && CLAIM.test(text);
      const promises = endsOnPromise(text);
      if (!promises && !showsCode && !claimsEdit && !(neverBegan && forceFirstCall)) return;

      if (remarksOf(turn, NAME).length < retries.action) return { entries: [nudge(turn, CALL_NOW)] };
      const caveat = promises ? UNKEPT_PROMISE : NOTHING_DONE;
      return { ending: { caveats: [...caveats, caveat] } };
    },
  };
}
