import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { taskOf } from "../protocol/task.js";
import { TRY_AGAIN } from "../turn/call.js";
import { plainPath } from "../turn/effect.js";

/** A weak model makes a test pass by changing the test. It is held to its own answer on which files are only read. */
export function sourceEdit(profileOf: ProfileOf): Extension {
  return {
    name: "source-edit",
    async beforeTool({ access }, context) {
      if (!access?.writes?.length || !profileOf(context).supervise) return;
      const { sources } = await taskOf(context);
      const source = access.writes.map(plainPath).find((path) => sources.includes(path));
      return source
        ? { verdict: "deny", reason: `The request does not ask to change ${source}. ${TRY_AGAIN}` }
        : undefined;
    },
  };
}
