import { type Entry, type NewEntry, textMessage, textOf } from "@keelson/core";
import type { Turn } from "./turn.js";

/** It has no brackets: a small model copies them, and acts its work out under "[Action]" and "[Result]". */
const LABEL = "Automatic note:";

/** A small model answers in the language that it read last, which in a note of ours is English. */
export const languageNote = ({ text }: Turn): string =>
  /(?![a-z])\p{L}/iu.test(text) ? " Keep to the user's language." : "";

/** A short message to the model. It joins the end of the log, so the cached prefix holds. */
export function nudge(turn: Turn, text: string): Extract<NewEntry, { type: "message" }> {
  return { type: "message", message: textMessage("user", `${LABEL} ${text}${languageNote(turn)}`) };
}

export const isNudge = (entry: Entry): boolean =>
  entry.type === "message" && entry.message.role === "user" && textOf(entry.message).startsWith(LABEL);

/** Names the first few of a list. */
export function listed(names: readonly string[], most = 5): string {
  const more = names.length - most;
  return names.slice(0, most).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
