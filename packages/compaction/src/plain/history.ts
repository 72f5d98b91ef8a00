import { type Message, textOf, type ViewItem } from "@keelson/core";
import type { Draft } from "../stages/draft.js";
import { COMPACTION, memoryIn, NOTE_HEADER, SUMMARY_PIN } from "../summary/memory.js";

/** Where compaction stands with one history. It is plain JSON: store it if you like, and do not rely on its fields. */
export interface CompactionState {
  readonly version: 1;
  readonly view: Draft;
  /** How many messages of the history the view covers. */
  readonly seen: number;
  /** The estimated size of the request that was last returned. */
  readonly estimate: number;
  readonly scale: number;
  readonly stepsSinceCut: number;
  readonly summaryWait: number;
}

const ORIGINS = { system: "agent", user: "user", assistant: "model", tool: "tool" };

/** The compacted view, followed by the messages that are newer than it. A message's id is its position. */
export function viewOf(history: readonly Message[], state?: CompactionState): Draft {
  if (state && state.version !== 1) throw new Error("This compaction state is from another version. Leave it out.");
  const seen = state?.seen ?? 0;
  if (seen > history.length) {
    throw new Error(
      `The compaction state covers ${seen} messages, but the history has ${history.length}. ` +
        "Pass the whole history and not the compacted messages, or leave the state out.",
    );
  }
  const items = [...(state?.view.items ?? []), ...history.slice(seen).map((message, n) => itemOf(message, seen + n))];
  return { items, memory: memoryIn(items, state?.view.memory) };
}

function itemOf(message: Message, id: number): ViewItem {
  const isNote = message.role === "user" && textOf(message).startsWith(NOTE_HEADER);
  return isNote
    ? { id, origin: COMPACTION, pin: SUMMARY_PIN, message }
    : { id, origin: ORIGINS[message.role], message };
}

export const messagesOf = (items: readonly ViewItem[]): Message[] => items.map(({ message }) => message);
