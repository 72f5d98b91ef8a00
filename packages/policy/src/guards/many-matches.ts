import { type Extension, textOf } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { TRY_AGAIN } from "../turn/call.js";
import { plainPath } from "../turn/effect.js";
import { allCalls, turnOf } from "../turn/turn.js";

const MOST_SHOWN = 5;
const SHOWN_CHARS = 200;

/** `document_edit` replaces every match, where a weak model often means one. It is told so once, and may insist. */
export function manyMatches(profileOf: ProfileOf): Extension {
  return {
    name: "many-matches",
    beforeTool({ name, input }, context) {
      if (name !== "document_edit" || !profileOf(context).supervise) return;
      const [path, calls] = [plainPath(String(input.path)), allCalls(turnOf(context.log))];
      const read = calls.findLast((call) => call.name === "document_read" && call.access.reads.includes(path));
      if (!read || calls.some(({ id, targets }) => id > read.id && targets.includes(path))) return;
      const lines = textOf(read.result).split("\n");
      const places = [input.edits]
        .flat()
        .map((edit) => lines.filter((line) => Object(edit).find && line.includes(Object(edit).find)))
        .find((found) => found.length > 1);
      if (!places) return;
      const shown = places.slice(0, MOST_SHOWN).map((line) => line.slice(0, SHOWN_CHARS));
      const advice =
        "If the request means only one, give that whole sentence as find. If it means all, repeat the call at once.";
      return { verdict: "deny", reason: ["This would change each of these:", ...shown, advice, TRY_AGAIN].join("\n") };
    },
  };
}
