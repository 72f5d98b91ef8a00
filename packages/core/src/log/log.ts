import { z } from "zod";
import { createIdClaims } from "../messages/call-ids.js";
import { isCall } from "../messages/inspect.js";
import type { Message } from "../messages/message.js";
import { errorMessage } from "../model/error.js";
import { type Entry, entrySchema, type NewEntry } from "./entry.js";
import { applyEntry, project, type ViewItem } from "./projection.js";
import type { LogWriter } from "./store.js";

/** A conversation as it stands. Read its lists afresh after each `await`, since they move on. */
export interface Log {
  /** All that ever happened, with `entries[n].id === n`. */
  readonly entries: readonly Entry[];
  /** What the model sees of it. */
  readonly view: readonly ViewItem[];
}

/** The loop's own handle on a log. */
export interface WritableLog extends Log {
  append(drafts: readonly NewEntry[], origin: string): Promise<Entry[]>;
  /** The reply with call ids that no earlier reply has. Many servers number their calls from zero each time. */
  withUniqueIds(reply: Message): Message;
}

export function createLog(writer: LogWriter): WritableLog {
  const entries = [...writer.entries];
  let view = project(entries);
  const claimId = createIdClaims();
  const claimIdsOf = (entry: Entry): void => {
    if (entry.type === "message") for (const call of entry.message.content.filter(isCall)) claimId(call.id);
  };
  entries.forEach(claimIdsOf);

  let lastAppend: Promise<unknown> = Promise.resolve();

  async function appendNow(drafts: readonly NewEntry[], origin: string): Promise<Entry[]> {
    const time = Date.now();
    const added = drafts.map((draft, n) => ({
      ...draft,
      id: entries.length + n,
      time,
      origin: draft.origin ?? origin,
    }));
    added.forEach(checkReadable);
    // On a copy and before the write, so that a replacement that does not fit is never stored.
    const next = [...view];
    for (const entry of added) applyEntry(next, entry);
    await writer.append(added);
    for (const entry of added) entries.push(entry);
    // A reply has claimed its ids already. Imported calls have not.
    if (origin !== "model") added.forEach(claimIdsOf);
    view = next;
    return added;
  }

  return {
    entries,
    get view() {
      return view;
    },
    // Calls that run side by side may each have a request to log.
    append(drafts, origin) {
      const inTurn = (): Promise<Entry[]> => appendNow(drafts, origin);
      const added = lastAppend.then(inTurn, inTurn);
      lastAppend = added;
      return added;
    },
    withUniqueIds: ({ role, content }) => ({
      role,
      content: content.map((part) => (isCall(part) ? { ...part, id: claimId(part.id) } : part)),
    }),
  };
}

/** One entry that a store cannot read back would close the whole conversation. */
function checkReadable(entry: Entry): void {
  try {
    entrySchema.parse(JSON.parse(JSON.stringify(entry)));
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : errorMessage(error);
    const advice = entry.origin === "user" ? '\nInput is a string, or parts such as { type: "text", text }.' : "";
    throw new Error(`What "${entry.origin}" added could not be read back, so it was not logged:\n${why}${advice}`);
  }
}
