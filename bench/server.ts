// The scripted chat-completions server that every contestant talks to.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export type Respond = (response: ServerResponse, body: Body) => Promise<void>;

/** Parsed only on demand, since a long run sends gigabytes. */
export interface Body {
  bytes: number;
  json(): { messages: WireMessage[] };
}

export interface WireMessage {
  role: string;
  content: string | { text: string }[] | null;
}

export const contentOf = ({ content }: WireMessage): string =>
  Array.isArray(content) ? content.map((part) => part.text).join("") : (content ?? "");

/** Serves on loopback for as long as `work` takes. If `respond` throws, so does this. */
export async function withServer<Result>(
  respond: Respond,
  work: (baseUrl: string) => Promise<Result>,
): Promise<Result> {
  const failures: unknown[] = [];
  const server = createServer({ noDelay: true }, (request, response) => {
    if (request.method !== "POST") return void response.writeHead(404).end();
    const chunks: Buffer[] = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => {
      const bytes = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
      respond(response, { bytes, json: () => JSON.parse(Buffer.concat(chunks).toString()) }).catch((error) => {
        failures.push(error);
        response.writeHead(400).end();
      });
    });
  });
  // On a busy machine an idle socket would otherwise close between two steps.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const working = work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`);
  await Promise.allSettled([working]);
  server.close().closeAllConnections();
  if (failures.length > 0) throw failures[0];
  return working;
}

const ENVELOPE = { id: "chatcmpl-1", object: "chat.completion.chunk", created: 1, model: "scripted" };
const USAGE = { prompt_tokens: 10, completion_tokens: 10, total_tokens: 20 };

const event = (fields: object): string => `data: ${JSON.stringify({ ...ENVELOPE, ...fields })}\n\n`;
const choice = (delta: object, reason: string | null = null): string =>
  event({ choices: [{ index: 0, delta, finish_reason: reason }] });

const reply = (deltas: object[], reason: string): string[] => [
  choice({ role: "assistant", content: "" }),
  ...deltas.map((delta) => choice(delta)),
  choice({}, reason),
  event({ choices: [], usage: USAGE }),
  "data: [DONE]\n\n",
];

/** The events of an answer that comes in these pieces. */
export const saying = (pieces: string[]): string[] =>
  reply(
    pieces.map((content) => ({ content })),
    "stop",
  );

const ARGUMENT_DELTA = /.{1,16}/g;

/** The events of a call whose arguments come 16 characters at a time. */
export function calling(id: string, name: string, input: object): string[] {
  const pieces = JSON.stringify(input).match(ARGUMENT_DELTA) ?? [];
  const head = { id, type: "function", function: { name, arguments: "" } };
  const deltas = [head, ...pieces.map((piece) => ({ function: { arguments: piece } }))];
  return reply(
    deltas.map((delta) => ({ tool_calls: [{ index: 0, ...delta }] })),
    "tool_calls",
  );
}

/** Each event is an HTTP chunk of its own, as from a real server. */
export async function stream(response: ServerResponse, events: string[]): Promise<void> {
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const each of events) if (!response.write(each)) await once(response, "drain");
  response.end();
}
