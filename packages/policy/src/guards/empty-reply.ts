import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { nudge } from "../turn/nudge.js";
import { remarksOf, turnOf } from "../turn/turn.js";

const NAME = "empty-reply";

/** Asks again after a reply with no text and no call. */
export function emptyReply(profileOf: ProfileOf): Extension {
  return {
    name: NAME,
    beforeFinish({ outcome }, context) {
      const turn = turnOf(context.log);
      if (outcome !== "empty") return;
      // A nudge that led to progress has helped, so a long run may need several.
      const progress = turn.calls.findLast(({ isNew }) => isNew)?.id ?? 0;
      if (remarksOf(turn, NAME).filter(({ id }) => id > progress).length >= profileOf(context).retries.reply) return;
      return { entries: [nudge(turn, "Your reply was empty. Go on with the task, or give your answer now.")] };
    },
  };
}
