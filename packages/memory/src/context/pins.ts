import { isToolResult, type Log, type Message, type NewEntry, textMessage, textOf } from "@keelson/core";

export const pinned = (pin: string, text: string): NewEntry => ({
  type: "message",
  pin,
  message: textMessage("user", text),
});

export const removal = ({ id }: { id: number }): NewEntry => ({ type: "replacement", from: id, to: id });

/** The entries after which the view holds each wanted text once under its pin, and no other pin with this prefix. */
export function syncPins(log: Log, prefix: string, wanted: ReadonlyMap<string, string>): NewEntry[] {
  const missing = new Map([...wanted].map(([key, text]) => [prefix + key, text]));
  const changes = log.view.flatMap(({ id, pin, message }): NewEntry[] => {
    if (!pin?.startsWith(prefix)) return [];
    const text = missing.get(pin);
    missing.delete(pin);
    if (text === undefined) return [removal({ id })];
    return text === textOf(message)
      ? []
      : [{ type: "replacement", from: id, to: id, pin, message: textMessage("user", text) }];
  });
  return [...changes, ...[...missing].map(([pin, text]) => pinned(pin, text))];
}

/** Does the message, or a result in it, hold this text? */
export const holds = (message: Message, text: string): boolean =>
  [message, ...message.content.filter(isToolResult)].some((holder) => textOf(holder).includes(text));
