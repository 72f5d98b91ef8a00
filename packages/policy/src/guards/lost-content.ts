import type { Extension } from "@keelson/core";
import { decodeText } from "@keelson/node";
import type { ProfileOf } from "../profiles/profiles.js";
import { TRY_AGAIN } from "../turn/call.js";

/** Asked to add a row, a weak model writes a file that holds only that row. It can still remove lines by naming them. */
export function lostContent(profileOf: ProfileOf): Extension {
  return {
    name: "lost-content",
    async beforeTool({ name, input: { path, content } }, context) {
      if (name !== "file_write" || !profileOf(context).supervise) return;
      // A file that is absent loses nothing, and one that is closed to us is for the permissions to judge.
      const bytes = await context.workspace.read(String(path)).catch(() => undefined);
      const before = (bytes && (await decodeText(bytes))?.text.trim()) ?? "";
      if (!before.includes("\n") || String(content).length * 2 >= before.length) return;
      const reason = `This would drop most of what ${path} holds. Use another tool, on only the lines concerned. ${TRY_AGAIN}`;
      return { verdict: "deny", reason };
    },
  };
}
