import type { Usage } from "@keelson/core";

/** A scripted reply, with everything filled in that a protocol may need. */
export interface WireReply {
  text: string;
  reasoning: string;
  /** `json` is `input` as text. It stops halfway in a call that the script cuts. */
  calls: { id: string; name: string; input: Record<string, unknown>; json: string }[];
  truncated: boolean;
  usage: Usage;
}

/** The server's side of a wire protocol. Write one to run the conformance suite on your own provider. */
export interface Protocol {
  /** Is this path the one that generates? By default every POST is. */
  generates?(path: string): boolean;
  /** The JSON for any other path, such as a model list. Undefined is a 404. */
  other?(path: string): unknown;
  /** Why a strict server would refuse this body, or nothing. */
  refusal?(body: unknown, path: string): string | undefined;
  /** The pieces of a streamed response, or a JSON document. */
  respond(reply: WireReply, body: unknown): string[] | Record<string, unknown>;
}

/** A server-sent event, named after its type if it has one. */
export const event = (data: Record<string, unknown>): string =>
  `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
