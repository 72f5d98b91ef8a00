import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import type { Call } from "../turn/call.js";
import { nudge } from "../turn/nudge.js";
import { lastBatch, remarksOf, turnOf } from "../turn/turn.js";

const NAME = "broad-scan";
const ANY_FILE = /^(\.\/)?(\*\*\/)?\*{1,2}(\.\*)?$/;
const LISTS_ALL = /^(ls -\w*R\w*|tree|find \.( -type f)?|dir \/s( \/b)?)( \.)?$/;

function scansAll({ name, input, access, failed }: Call): boolean {
  if (failed) return false;
  if (access.commands.some((command) => LISTS_ALL.test(command.trim()))) return true;
  return (
    access.reads.includes(".") && (name === "folder_map" || (name === "glob" && ANY_FILE.test(`${input.pattern}`)))
  );
}

/** Corrects, once, a scan of the whole workspace on a narrow task. The scan still runs, since the guess may be wrong. */
export function broadScan(profileOf: ProfileOf): Extension {
  return {
    name: NAME,
    beforeStep(context) {
      const turn = turnOf(context.log);
      const isNarrow = turn.request.scope === "localized" || turn.request.scope === "creation";
      if (!isNarrow || !profileOf(context).guidance || !lastBatch(turn).some(scansAll)) return;
      if (remarksOf(turn, NAME).length > 0) return;
      return {
        entries: [nudge(turn, "This task is narrow. Do not survey the folder: work on what the request names.")],
      };
    },
  };
}
