import { type Extension, isCall, textOf } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { nudge } from "../turn/nudge.js";
import { remarksOf, type Turn, turnOf } from "../turn/turn.js";

const NAME = "cut-reply";
/** A reply that opens with this much of the one before has started over. */
const SAME_OPENING = 24;

const GO_ON = "The output limit cut your reply. Continue exactly where it stopped, and repeat nothing.";
const THINK_LESS = "The output limit was reached before you answered. Think less, and act or answer now.";

/** The answer, put together from the latest reply and the cut ones that lead up to it. */
function wholeAnswer({ replies }: Turn): string {
  const before = replies
    .slice(0, -1)
    .findLastIndex(({ stopReason, message }) => stopReason !== "length" || message.content.some(isCall));
  return replies
    .slice(before + 1)
    .map(({ message }) => textOf(message))
    .reduce((whole, piece) => (piece.startsWith(whole.slice(0, SAME_OPENING)) ? piece : whole + piece), "");
}

/** Has a reply that hit the output limit continued, and joins the pieces. */
export function cutReply(profileOf: ProfileOf): Extension {
  return {
    name: NAME,
    beforeFinish({ text }, context) {
      const turn = turnOf(context.log);
      const asked = remarksOf(turn, NAME).length;
      if (turn.replies.at(-1)?.stopReason === "length" && asked < profileOf(context).retries.reply) {
        return { entries: [nudge(turn, text.trim() ? GO_ON : THINK_LESS)] };
      }
      return asked > 0 ? { ending: { text: wholeAnswer(turn) } } : undefined;
    },
  };
}
