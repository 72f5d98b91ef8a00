import { type Extension, textOf } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import type { ProfileOf } from "../profiles/profiles.js";
import { asksUser, nudge } from "../turn/nudge.js";
import { remarksOf, turnOf } from "../turn/turn.js";

const NAME = "missed-action";

const PROMISE =
  /\b(I('ll|’ll| will| need to|('m| am) going to)|let me|let's) (now |first |next )?(read|open|check|look|search|run|edit|fix|update|create|write|add|apply|inspect|examine|start|use|call)\b|(확인|수정|실행|작성|검색|생성|추가|적용|시작)(하|해 ?보)(겠습니다|겠어요)|(읽|읽어 ?보|살펴보|찾아보|만들|고치)겠습니다/i;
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
    beforeFinish({ outcome, text }, context) {
      const turn = turnOf(context.log);
      const { request, calls, replies } = turn;
      if (outcome !== "done" || context.offeredTools.length === 0 || isPlanning(context.log)) return;
      if (asksUser(text) || calls.some(({ refused }) => refused)) return;

      const { forceFirstCall, retries } = profileOf(context);
      const showsCodeInstead = request.scope === "localized" && request.type !== "review" && text.includes("```");
      const neverBegan = request.needsAction && calls.length === 0 && (forceFirstCall || showsCodeInstead);
      if (!neverBegan && !endsOnPromise(text)) return;

      const previous = replies.at(-2);
      // Asking has had no effect at all, so asking more would only spend requests.
      const isUnmoved = previous && textOf(previous.message) === text;
      if (isUnmoved || remarksOf(turn, NAME).length >= retries.action) return;
      return {
        entries: [nudge(turn, "You called no tool, so nothing happened. Make the call now, or say why you cannot.")],
      };
    },
  };
}
