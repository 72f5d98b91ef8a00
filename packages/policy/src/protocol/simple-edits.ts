// Edits that a weak model gets right more often than a search and replace. Each is logged and run as the real edit.
import type { ToolDefinition } from "@keelson/core";
import type { Edit } from "./functions.js";
import { lines, object, text, thought } from "./schema.js";

export interface SimpleEdit extends ToolDefinition {
  /** An edit that cannot be placed is left to fail, since its error shows the model the nearest lines. */
  edits(known: string, given: readonly string[], after: string): Edit[];
}

const occursOnce = (whole: string, part: string): boolean => part.trim() !== "" && whole.split(part).length === 2;

export const LINES_ADD: SimpleEdit = {
  name: "lines_add",
  description: "Add new lines to a file, after one of its lines.",
  inputSchema: object({ path: text, lines, after: text }),
  edits(known, given, after) {
    const all = known.trimEnd().split("\n");
    const old = all.slice(0, all.lastIndexOf(after) + 1 || undefined);
    const anchor =
      old.map((_, count) => old.slice(-count - 1).join("\n")).find((each) => occursOnce(known, each)) ?? "";
    // A small model repeats the line that it adds after.
    const fresh = given.filter((line, at) => at > 0 || line !== old.at(-1));
    return [{ old_string: anchor, new_string: [anchor, ...fresh].join("\n").trimEnd() }];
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

export const SIMPLE_EDITS: readonly SimpleEdit[] = [LINES_ADD, LINES_DELETE];

/** A line of Markdown, without the mark of a heading, a list or a quotation. */
export const withoutLeadingMark = (line: string): string => line.replace(/^\s*(#+|[-*>]|\d+\.)\s+/, "");

/** A paragraph's words, without the marks that `document_read` puts round them. A table's row goes by its longest cell. */
export function addressOf(line: string): string {
  const words = withoutLeadingMark(line).replace(/\*\*|\\(?=\W)/g, "");
  return words.split("|").reduce((longest, cell) => (cell.trim().length > longest.length ? cell.trim() : longest), "");
}

/** The same edits in a document, whose paragraphs are its lines. */
export function paragraphEdits(name: string, given: readonly string[], after: string): object[] {
  if (name === LINES_DELETE.name) return [...new Set(given)].map((line) => ({ op: "delete", at: addressOf(line) }));
  const fresh = given.filter((line, at) => at > 0 || line !== after);
  if (!after.startsWith("|")) return [{ op: "insert", after: addressOf(after), markdown: fresh.join("\n\n") }];
  const rows = fresh.map((line) =>
    line
      .replace(/^\s*\||\|\s*$/g, "")
      .split("|")
      .map((cell) => cell.trim()),
  );
  return [{ op: "insert", after: addressOf(after), rows }];
}
