import { type Agent, type ContentPart, type Input, type Message, messageSchema } from "@keelson/core";

/** A file that comes with a message: a document, a text or a picture. */
export interface Attachment {
  type: "file";
  /** The bytes, base64 or a `data:` URL. */
  data: Uint8Array | string;
  name?: string;
  /** Needed for a picture. Any other file is known by what it holds. */
  mediaType?: string;
}

/** A message as most SDKs write it. */
export interface ChatMessage {
  role: "system" | "user" | "assistant";
  content: string | readonly (ContentPart | Attachment)[];
}

/** Text, parts, one message, or a chat that ends with the user's message. */
export type KeelsonInput = ChatMessage["content"] | ChatMessage | readonly ChatMessage[];

const DATA_URL = /^data:([^;,]*)[^,]*;base64,/;

function toPart(part: ContentPart | Attachment): ContentPart {
  if (part?.type !== "file") return part;
  const { data } = part;
  const [prefix = "", stated] = (typeof data === "string" && DATA_URL.exec(data)) || [];
  const base64 =
    data instanceof Uint8Array ? Buffer.from(data).toString("base64") : prefix ? data.slice(prefix.length) : data;
  return { ...part, mediaType: part.mediaType ?? (stated || "application/octet-stream"), data: base64 };
}

function toParts(content: ChatMessage["content"]): ContentPart[] {
  if (typeof content === "string") return content.trim() ? [{ type: "text", text: content }] : [];
  return [content].flat().map(toPart);
}

const isMessage = (item: unknown): item is ChatMessage => typeof item === "object" && item !== null && "role" in item;

/**
 * What the user has just said. The messages before it become the history of a conversation that is empty. One that is
 * not has them already. Input of another shape is passed on, for the run to refuse.
 */
export function takeInput(agent: Pick<Agent, "append">, input: KeelsonInput | undefined): Input | undefined {
  if (input === undefined || typeof input === "string") return input;
  const items: unknown[] = [input].flat();
  if (!items.every(isMessage)) return toParts(input as ContentPart[]);

  const messages: Message[] = items.map(({ role, content }) => ({ role, content: toParts(content) }));
  if (!messages.every((message) => messageSchema.safeParse(message).success)) return input as Input;
  const history = messages.slice(0, messages.findLastIndex(({ role }) => role !== "user") + 1);
  const said = messages.slice(history.length).flatMap(({ content }) => content as ContentPart[]);
  if (history.length > 0 && said.length > 0) {
    const entries = history.map((message) => ({ type: "message", origin: "import", message }) as const);
    // Whatever keeps the conversation from opening fails the run that follows too, which reports it.
    agent.append(({ log }) => (log.view.length === 0 ? entries : [])).catch(() => undefined);
  }
  return said;
}
