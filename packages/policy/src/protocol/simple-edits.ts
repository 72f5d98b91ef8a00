// Edits that a weak model gets right more often than a search and replace. Each is logged and run as `file_edit`.
import type { ToolDefinition } from "@keelson/core";
import type { Edit } from "./functions.js";
import { lines, object, text, thought } from "./schema.js";

export interface SimpleEdit extends ToolDefinition {
  /** An edit that cannot be placed is left to fail, since its error shows the model the nearest lines. */
  edits(known: string, given: readonly string[]): Edit[];
}

const occursOnce = (whole: string, part: string): boolean => part.trim() !== "" && whole.split(part).length === 2;

export const LINES_APPEND: SimpleEdit = {
  name: "lines_append",
  description: "Add lines at the end of a file.",
  inputSchema: object({ path: text, lines }),
  edits(known, given) {
    const old = known.trimEnd().split("\n");
    const endings = old.map((_, count) => old.slice(-count - 1).join("\n"));
    const ending = endings.find((each) => occursOnce(known, each)) ?? "";
    return [{ old_string: ending, new_string: [ending, ...given].join("\n").trimEnd() }];
  },
};

export const LINES_DELETE: SimpleEdit = {
  name: "lines_delete",
  description: "Remove lines from a file.",
  inputSchema: object({ path: text, thought: thought("Which must go"), lines }),
  edits(known, given) {
    let old = known.split("\n");
    return [...new Set(given)].map((line) => {
      const at = old.indexOf(line);
      // A neighbour goes into the edit, so that the line's break goes with it, and the edit can be undone.
      const from = Math.max(0, at - 1);
      const pair = at < 0 || old.lastIndexOf(line) !== at ? [line] : old.slice(from, from + 2);
      old = old.filter((_, index) => index !== at);
      return { old_string: pair.join("\n"), new_string: pair.filter((each) => each !== line).join("") };
    });
  },
};

export const SIMPLE_EDITS: readonly SimpleEdit[] = [LINES_APPEND, LINES_DELETE];
