import type { Entry } from "@keelson/core";
import type { ConversationInfo } from "../info.js";
import { toHtml } from "./html.js";
import { toMarkdown } from "./markdown.js";
import { toText } from "./text.js";
import { turnsOf } from "./turns.js";

const WRITERS = { markdown: toMarkdown, html: toHtml, text: toText };

/**
 * Writes what `ConversationStore.read` gave as a transcript, with each message's number. `html` is one printable page,
 * and `text` is a brief form for a terminal.
 */
export async function exportConversation(
  { info, entries }: { info: ConversationInfo; entries: readonly Entry[] },
  format: "markdown" | "html" | "text",
): Promise<string> {
  const { id, title, createdAt, forkedFrom } = info;
  const began = `${new Date(createdAt).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  const byline = `Conversation ${id}, begun ${began}${forkedFrom ? `, forked from ${forkedFrom.id}` : ""}`;
  return WRITERS[format](title || "Untitled", byline, turnsOf(entries));
}
