import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { onlyReads, TRY_AGAIN } from "../turn/call.js";
import { lastBatch, turnOf } from "../turn/turn.js";

/**
 * A small model reads a value, and in the same reply writes down a guess at it. That change fails in the log, so the
 * run cannot end as done until it has been made again.
 */
export function blindChange(profileOf: ProfileOf): Extension {
  return {
    name: "blind-change",
    beforeTool(call, context) {
      const turn = turnOf(context.log);
      const isOwn = turn.replies.at(-1)?.message.content.some((part) => "id" in part && part.id === call.id);
      const isBlind = isOwn && call.access?.writes?.length && lastBatch(turn).some(onlyReads);
      return isBlind && profileOf(context).supervise
        ? { verdict: "deny", reason: `The read had not returned yet. ${TRY_AGAIN}` }
        : undefined;
    },
  };
}
