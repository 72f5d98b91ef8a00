import { type Message, textMessage } from "@keelson/core";
import { byIdentity } from "../memo.js";
import type { Profile } from "../profiles/profile.js";

const OPENING = textMessage("user", "Begin.");
const GO_ON = textMessage("user", "Continue.");
const BRIDGE = textMessage("assistant", "I have the results.");

const joiner = byIdentity((first: Message) =>
  byIdentity((second: Message): Message => ({ role: first.role, content: [...first.content, ...second.content] })),
);

/** One message for two. The same two always give the same object, so it too is serialised once. */
const joined = (first: Message, second: Message): Message => joiner(first)(second);

const asUser = byIdentity(({ content }: Message): Message => ({ role: "user", content }));

/** Joins each message to the one before it where `belong` says so. */
export function joinWhere(
  messages: readonly Message[],
  belong: (first: Message, second: Message) => boolean,
): Message[] {
  const result: Message[] = [];
  for (const message of messages) {
    const last = result.at(-1);
    if (last && belong(last, message)) result[result.length - 1] = joined(last, message);
    else result.push(message);
  }
  return result;
}

/** A late system message becomes the user's where it stands. Moving it to the front would void the prompt cache. */
export function placeSystem(messages: readonly Message[], placement: Profile["system"] = "first"): readonly Message[] {
  if (placement === "anywhere") return messages;
  const merged = joinWhere(messages, (first, second) => first.role === "system" && second.role === "system");
  return merged.map((message, at) =>
    message.role === "system" && (at > 0 || placement === "user") ? asUser(message) : message,
  );
}

/** Templates want the user to speak first, and read an assistant's last message as a reply to be continued. */
export function frame(messages: readonly Message[]): readonly Message[] {
  const first = messages.findIndex(({ role }) => role !== "system");
  if (first < 0) return [...messages, OPENING];
  const opened = messages[first]?.role === "user" ? messages : messages.toSpliced(first, 0, OPENING);
  return opened.at(-1)?.role === "assistant" ? [...opened, GO_ON] : opened;
}

/** Strict turns: no two messages of a role together, and no user's message straight after a result. */
export function alternate(messages: readonly Message[]): Message[] {
  return joinWhere(messages, (first, second) => first.role === second.role && first.role !== "tool").flatMap(
    (message, at, all) => (message.role === "user" && all[at - 1]?.role === "tool" ? [BRIDGE, message] : message),
  );
}
