import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { onlyReads } from "../turn/call.js";
import { nudge } from "../turn/nudge.js";
import { lastBatch, remarksOf, turnOf } from "../turn/turn.js";

const NAME = "dropped-change";

/** Told to read a file before it changes it, a small model reads it and forgets the change. */
export function droppedChange(profileOf: ProfileOf): Extension {
  return {
    name: NAME,
    beforeStep(context) {
      const turn = turnOf(context.log);
      const { supervise, retries } = profileOf(context);
      if (!supervise || remarksOf(turn, NAME).length >= retries.action) return;
      const batch = lastBatch(turn);
      const change = turn.calls.at(-batch.length - 1);
      const read = batch.filter((call) => onlyReads(call) && !call.failed).flatMap(({ access }) => access.reads);
      const path = change?.failed ? change.targets.find((target) => read.includes(target)) : undefined;
      if (!change || !path || !batch.every(onlyReads)) return;
      return { entries: [nudge(turn, `${path} is still unchanged. Now call ${change.name} again.`)] };
    },
  };
}
