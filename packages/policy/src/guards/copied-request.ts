import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { copiesRequest } from "../request/words.js";
import { TRY_AGAIN } from "../turn/call.js";
import { rewordingsOf } from "../turn/edits.js";
import { turnOf } from "../turn/turn.js";

/** A weak model that cannot carry out a request writes it into the file. */
export function copiedRequest(profileOf: ProfileOf): Extension {
  return {
    name: "copied-request",
    beforeTool(call, context) {
      const { text } = turnOf(context.log);
      if (!profileOf(context).supervise || !rewordingsOf(call).some(({ fresh }) => copiesRequest(fresh, text))) return;
      return {
        verdict: "deny",
        reason: `This writes the request into the file, and does not carry it out. ${TRY_AGAIN}`,
      };
    },
  };
}
