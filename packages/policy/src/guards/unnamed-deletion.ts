import { extname } from "node:path";
import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { allSaid } from "../request/english.js";
import { hintsAtName, spellsName } from "../request/named-paths.js";
import { TRY_AGAIN } from "../turn/call.js";
import { plainPath } from "../turn/effect.js";
import { turnOf } from "../turn/turn.js";

/** "Empty the tmp folder" and "delete the log files" name theirs well enough, but "delete a.log" does not name b.log. */
function isSpokenOf(path: string, said: string): boolean {
  const ending = extname(path).slice(1);
  return (
    path.split("/").some((name) => hintsAtName(said, name)) || spellsName(said.replace(/[\p{L}\d]\.\w+/gu, ""), ending)
  );
}

/** A weak model that has misread a request deletes the file that it was shown. */
export function unnamedDeletion(profileOf: ProfileOf): Extension {
  return {
    name: "unnamed-deletion",
    beforeTool({ name, input }, context) {
      if (name !== "file_manage" || input.action !== "delete" || !profileOf(context).supervise) return;
      const [path, turn] = [plainPath(String(input.path)), turnOf(context.log)];
      const isOwn = turn.work.some(({ created }) => created.includes(path));
      if (isOwn || isSpokenOf(path, allSaid(turn))) return;
      return { verdict: "deny", reason: `The request does not speak of deleting ${path}. ${TRY_AGAIN}` };
    },
  };
}
