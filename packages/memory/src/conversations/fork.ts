import { type Entry, type NewEntry, textMessage } from "@keelson/core";
import { pathsOf } from "../context/touched-files.js";

const MOST_FILES = 30;

/**
 * The log of a branch: all that led up to a message, with its summaries, rules and to-dos, and then a note of where it
 * came from. The default is the whole log.
 */
export function branchOf(id: string, entries: readonly Entry[], at?: number): { entries: Entry[]; lastShared: number } {
  if (at !== undefined && entries[at]?.type !== "message") {
    throw new Error(`Conversation ${id} has no message ${at}. Show it to see the numbers of its messages.`);
  }
  let lastShared = at ?? entries.length - 1;
  while (belongsToStep(entries[lastShared + 1])) lastShared++;

  const added: NewEntry[] = [{ type: "note", key: "fork", data: { from: id, entry: lastShared } }];
  // The branch shares the parent's folder, so what it remembers of these files is out of date.
  const later = entries.slice(lastShared + 1).map(pathsOf);
  const changed = [...new Set(later.flatMap(({ writes, failed }) => (failed ? [] : writes)))];
  if (changed.length > 0) {
    const names = changed.slice(0, MOST_FILES).join(", ") + (changed.length > MOST_FILES ? " and more" : "");
    const text = `This conversation was forked here. The other branch went on to change ${names}. Read them again before you rely on them.`;
    added.push({ type: "message", pin: "fork", message: textMessage("user", text) });
  }
  const stamped = added.map((entry, n) => ({ id: lastShared + 1 + n, time: Date.now(), origin: "fork", ...entry }));
  return { entries: [...entries.slice(0, lastShared + 1), ...stamped], lastShared };
}

/** A call keeps its results, and a last reply keeps the end of its run. */
const belongsToStep = (entry: Entry | undefined): boolean =>
  entry?.type === "message" ? entry.message.role === "tool" : entry?.type === "note" && entry.key === "run_end";
