import { resolve } from "node:path";
import type { LogStore } from "@keelson/core";
import { folderOf } from "./folders.js";
import type { ConversationInfo } from "./info.js";
import { type ConversationFilter, canonical, findConversation, listConversations } from "./listing.js";
import { openWriter } from "./writer.js";

/** Conversations on disk, one folder each. */
export interface ConversationStore extends LogStore {
  /** Newest first. It reads no log. */
  list(filter?: ConversationFilter): Promise<ConversationInfo[]>;
  /** The conversation with this id, or the one whose id begins so. It rejects if several do. */
  find(idOrPrefix: string): Promise<ConversationInfo | undefined>;
}

/** Keeps conversations under a folder. New ones are marked with `cwd`, by which they can be listed. */
export function conversationStore(folder: string, { cwd }: { cwd?: string } = {}): ConversationStore {
  const root = resolve(folder);
  return {
    open: async (id) => openWriter(folderOf(root, id), { cwd: cwd && (await canonical(cwd)) }),
    list: (filter) => listConversations(root, filter),
    find: (idOrPrefix) => findConversation(root, idOrPrefix),
  };
}
