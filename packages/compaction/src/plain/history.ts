import { type Message, textOf, type ViewItem } from "@keelson/core";
import type { Draft } from "../stages/draft.js";
import { COMPACTION, memoryIn, NOTE_HEADER, SUMMARY_PIN } from "../summary/memory.js";

/** Where compaction stands with one history. It is plain JSON, which you may store. Its other fields are private. */
export interface CompactionState {
  readonly version: number;
}

export interface StateV1 extends CompactionState {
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

export function openState(state: CompactionState | undefined): StateV1 | undefined {
  if (state && !(state.version === 1 && "view" in state)) {
    throw new Error("This is not a compaction state that this release can read. Leave it out.");
  }
  return state as StateV1 | undefined;
}

/** The compacted view, followed by the messages that are newer than it. A message's id is its position. */
export function viewOf(history: readonly Message[], state?: StateV1): Draft {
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
