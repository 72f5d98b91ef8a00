import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { errorMessage } from "@keelson/core";
import type { Protocol, WireReply } from "./protocols/protocol.js";
import { inPieces, questionIn, replyFrom, type Script, type ScriptedReply } from "./script.js";

/** A reply that goes wrong. */
export type Fault =
  | { status: number; message?: string; headers?: Record<string, string> }
  /** Streams this text, and then cuts the connection or goes silent. */
  | { partial: string; fault: "drop" | "stall" };

/** A scripted server on the loopback address. */
export interface ScriptedServer<Request = unknown> {
  readonly baseUrl: string;
  /** The bodies of the requests that it accepted. */
  readonly requests: Request[];
  /** The headers of those requests. */
  readonly headers: IncomingHttpHeaders[];
  /** Why it refused each of the others. */
  readonly refusals: string[];
  close(): Promise<void>;
}

/** Serves a script over real HTTP in any protocol. A refusal uses up no reply. */
export async function startServer<Request = unknown>(
  protocol: Protocol,
  script: Script<Request, ScriptedReply | Fault>,
): Promise<ScriptedServer<Request>> {
  const requests: Request[] = [];
  const headers: IncomingHttpHeaders[] = [];
  const refusals: string[] = [];

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = incoming.url ?? "";
    if (!(protocol.generates?.(path) ?? incoming.method === "POST")) {
      const other = protocol.other?.(path);
      return other ? sendJson(response, 200, other) : sendError(response, 404, "Not found.");
    }
    const body = (await json(incoming)) as Request;
    const refusal = protocol.refusal?.(body, path);
    if (refusal) {
      refusals.push(refusal);
      return sendError(response, 400, refusal);
    }

    const { response_format: openAiFormat, format: ollamaFormat } = Object(body);
    const isQuestion = questionIn(openAiFormat ?? ollamaFormat) !== undefined;
    if (!isQuestion) headers.push(incoming.headers);
    const index = isQuestion ? requests.length : requests.push(body) - 1;
    const scripted = isQuestion ? "{}" : await replyFrom(script, body, index);
    const reply = typeof scripted === "string" ? { text: scripted } : scripted;
    if ("status" in reply)
      return sendError(response, reply.status, reply.message ?? "A scripted fault.", reply.headers);
    const answer = protocol.respond(filledIn("fault" in reply ? { text: reply.partial } : reply, index), body);
    if (!Array.isArray(answer)) return sendJson(response, 200, answer);

    response.writeHead(200, { "content-type": "text/event-stream" });
    if ("fault" in reply) return sendPartial(response, answer, reply);
    for (const piece of answer) response.write(piece);
    response.end();
  }

  const server = createServer({ noDelay: true }, (incoming, response) => {
    // A 400, so that a mistake in the script is not retried.
    handle(incoming, response).catch((error) => sendError(response, 400, errorMessage(error)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    headers,
    refusals,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function filledIn(reply: Exclude<ScriptedReply, string>, index: number): WireReply {
  const {
    text = "",
    reasoning = "",
    calls = [],
    truncated = false,
    cutsLastCall,
    usage = { inputTokens: 0, outputTokens: 0 },
  } = reply;
  const wireCalls = calls.map(({ name, input = {}, id }, n) => {
    const whole = JSON.stringify(input);
    const isCut = cutsLastCall && n === calls.length - 1;
    return { id: id ?? `call_${index}_${n}`, name, input, json: isCut ? whole.slice(0, whole.length / 2) : whole };
  });
  return { text, reasoning, calls: wireCalls, truncated, usage };
}

/** Sends the stream as far as the piece with the text's last word. */
function sendPartial(
  response: ServerResponse,
  pieces: string[],
  { partial, fault }: Extract<Fault, { fault: string }>,
): void {
  let end = 0;
  for (const word of inPieces(partial)) {
    end = Math.max(end, pieces.findIndex((piece, at) => at >= end && piece.includes(JSON.stringify(word))) + 1);
  }
  response.write(pieces.slice(0, end || 1).join(""), () => fault === "drop" && response.destroy());
}

const sendError = (response: ServerResponse, status: number, message: string, headers?: Record<string, string>): void =>
  sendJson(response, status, { error: { message } }, headers);

function sendJson(response: ServerResponse, status: number, body: unknown, headers?: Record<string, string>): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}
