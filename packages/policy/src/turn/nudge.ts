import { type Entry, type NewEntry, textMessage, textOf } from "@keelson/core";
import type { Turn } from "./turn.js";

/** It has no brackets: a small model copies them, and acts its work out under "[Action]" and "[Result]". */
const LABEL = "Automatic note:";

/** Ends a nudge that only a call would answer. */
export const CALL_NOW = "Make the call now, or say why you cannot.";
export const NO_CALL = `You called no tool, so nothing happened. ${CALL_NOW}`;

/** A short message to the model. It joins the end of the log, so the cached prefix holds. */
export function nudge({ request }: Turn, text: string): Extract<NewEntry, { type: "message" }> {
  // A small model answers in the language that it read last.
  const language = request.isKorean ? " Keep to the user's language." : "";
  return { type: "message", message: textMessage("user", `${LABEL} ${text}${language}`) };
}

export const isNudge = (entry: Entry): boolean =>
  entry.type === "message" && entry.message.role === "user" && textOf(entry.message).startsWith(LABEL);

/** Has a nudge demanded a call since the latest reply? */
export const isCallDemanded = ({ remarks, replies }: Turn): boolean =>
  remarks.some(
    (entry) =>
      entry.id > (replies.at(-1)?.id ?? 0) && entry.type === "message" && textOf(entry.message).includes(CALL_NOW),
  );

/** Names the first few of a list. */
export function listed(names: readonly string[], most = 5): string {
  const more = names.length - most;
  return names.slice(0, most).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
