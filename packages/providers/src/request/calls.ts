import { isCall, type Message, textOf } from "@keelson/core";
import { byIdentity } from "../memo.js";
import { text } from "./content.js";

const splitter = (size: number) =>
  byIdentity((message: Message): Message[] => {
    const calls = message.content.filter(isCall);
    if (calls.length <= size) return [message];
    const rest = message.content.filter((part) => !isCall(part));
    return Array.from({ length: Math.ceil(calls.length / size) }, (_, at) => ({
      role: "assistant",
      content: [...(at === 0 ? rest : []), ...calls.slice(at * size, (at + 1) * size)],
    }));
  });

/** Some templates take one call in a message. Each share of the calls is then followed by its own results. */
export function limitCalls(size: number): (messages: readonly Message[]) => Message[] {
  const split = splitter(size);
  return (messages) => {
    const limited: Message[] = [];
    for (let at = 0; at < messages.length; ) {
      const shares = split(messages[at++] as Message);
      const results: Message[] = [];
      while (messages[at]?.role === "tool") results.push(messages[at++] as Message);
      for (const share of shares)
        limited.push(share, ...(shares.length > 1 ? results.filter(answering(share)) : results));
    }
    return limited;
  };
}

const answering =
  (share: Message) =>
  ({ content: [result] }: Message): boolean =>
    result?.type === "tool_result" && share.content.some((part) => isCall(part) && part.id === result.callId);

const apart = byIdentity((message: Message): { words: Message; calls: Message } | undefined => {
  if (!message.content.some(isCall) || !textOf(message).trim()) return undefined;
  return {
    words: { role: "assistant", content: message.content.filter((part) => part.type === "text") },
    calls: { role: "assistant", content: message.content.filter((part) => part.type !== "text") },
  };
});

const reminding = byIdentity((words: Message) =>
  byIdentity(({ role, content }: Message): Message => {
    const reminder = text(`[You said with this call: ${textOf(words)}]`);
    return {
      role,
      content: content.map((part) =>
        part.type === "tool_result" ? { ...part, content: [reminder, ...part.content] } : part,
      ),
    };
  }),
);

/**
 * Some templates drop the text beside a call. It goes in a message before the call, or, where two assistant's
 * messages may not stand together, at the head of the result.
 */
export function moveTextBesideCalls(messages: readonly Message[], place: "before" | "result"): Message[] {
  return messages.flatMap((message, at) => {
    const halves = apart(message);
    if (halves) return place === "before" ? [halves.words, halves.calls] : halves.calls;
    const previous = messages[at - 1];
    const words = place === "result" && previous && apart(previous)?.words;
    return words ? reminding(words)(message) : message;
  });
}
