import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { errorMessage } from "@keelson/core";
import { z } from "zod";
import { type ChatRequest, type ChatRule, chatRequestSchema, strictRules } from "./chat-rules.js";
import { inPieces, replyFrom, type Script, type ScriptedReply } from "./script.js";

/** A reply that goes wrong. */
export type Fault =
  | { status: number; message?: string; headers?: Record<string, string> }
  /** Streams this text, and then cuts the connection or goes silent. */
  | { partial: string; fault: "drop" | "stall" };

/** How strict a {@link ChatServer} is. */
export interface ChatServerOptions {
  /** Refuses a request whose prompt and output limit together pass this many tokens. */
  contextWindow?: number;
  /** Leaves the window out of the model list. */
  hideWindow?: boolean;
  /** The default is one token for three bytes. */
  countTokens?(text: string): number;
  /** Refusals to add to the usual ones. */
  rules?: ChatRule[];
}

/** A chat-completions server on the loopback address. */
export interface ChatServer {
  readonly baseUrl: string;
  /** The requests that it accepted. */
  readonly requests: ChatRequest[];
  /** Why it refused each of the others. */
  readonly refusals: string[];
  close(): Promise<void>;
}

/** Serves a script over real HTTP, and refuses what strict servers refuse. A refusal uses up no reply. */
export async function startChatServer(
  script: Script<ChatRequest, ScriptedReply | Fault>,
  options: ChatServerOptions = {},
): Promise<ChatServer> {
  const {
    contextWindow,
    hideWindow,
    rules = [],
    countTokens = (text) => Math.ceil(Buffer.byteLength(text) / 3),
  } = options;
  const requests: ChatRequest[] = [];
  const refusals: string[] = [];

  function refusalOf(request: ChatRequest, promptTokens: number): string | undefined {
    const output = request.max_tokens ?? request.max_completion_tokens ?? 0;
    if (contextWindow && promptTokens + output > contextWindow) {
      const asked = `${promptTokens + output} tokens (${promptTokens} in the messages, ${output} in the completion)`;
      return `This model's maximum context length is ${contextWindow} tokens. However, you requested ${asked}.`;
    }
    return [...strictRules, ...rules].map((rule) => rule(request)).find(Boolean);
  }

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const refuse = (message: string): void => {
      refusals.push(message);
      sendJson(response, 400, { error: { message } });
    };
    if (incoming.url === "/v1/models") {
      return sendJson(response, 200, {
        data: [{ id: "scripted", max_model_len: hideWindow ? undefined : contextWindow }],
      });
    }
    if (incoming.url !== "/v1/chat/completions") return sendJson(response, 404, { error: { message: "Not found." } });

    const { data: request, error } = chatRequestSchema.safeParse(await json(incoming));
    if (error) return refuse(z.prettifyError(error));
    const promptTokens = countTokens(JSON.stringify([request.tools, request.messages]));
    const refusal = refusalOf(request, promptTokens);
    if (refusal) return refuse(refusal);

    const index = requests.push(request) - 1;
    const scripted = await replyFrom(script, request, index);
    const reply = typeof scripted === "string" ? { text: scripted } : scripted;
    if ("status" in reply || "fault" in reply) return sendFault(response, reply);
    const { inputTokens = promptTokens, outputTokens = countTokens(JSON.stringify(reply)) } = reply.usage ?? {};
    const usage = {
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
    };
    (request.stream ? sendStream : sendWhole)(response, toCompletion(reply, index), usage);
  }

  const server = createServer({ noDelay: true }, (incoming, response) => {
    // A 400, so that a mistake in the script is not retried.
    handle(incoming, response).catch((error) => sendJson(response, 400, { error: { message: errorMessage(error) } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    refusals,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

interface Completion {
  content?: string;
  reasoning_content?: string;
  tool_calls: { id: string; type: "function"; function: { name: string; arguments: string } }[];
  finish_reason: string;
}

function toCompletion(
  { text, reasoning, calls = [], truncated }: Exclude<ScriptedReply, string>,
  index: number,
): Completion {
  const natural = calls.length > 0 ? "tool_calls" : "stop";
  return {
    content: text,
    reasoning_content: reasoning,
    tool_calls: calls.map(({ name, input = {}, id }, n) => ({
      id: id ?? `call_${index}_${n}`,
      type: "function",
      function: { name, arguments: JSON.stringify(input) },
    })),
    finish_reason: truncated ? "length" : natural,
  };
}

function sendWhole(response: ServerResponse, { finish_reason, tool_calls, ...rest }: Completion, usage: object): void {
  const message = { role: "assistant", content: null, ...rest, ...(tool_calls.length > 0 && { tool_calls }) };
  sendJson(response, 200, {
    id: "scripted",
    object: "chat.completion",
    choices: [{ index: 0, message, finish_reason }],
    usage,
  });
}

function sendStream(response: ServerResponse, completion: Completion, usage: object): void {
  const deltas = [
    { role: "assistant" },
    ...inPieces(completion.reasoning_content).map((reasoning_content) => ({ reasoning_content })),
    ...inPieces(completion.content).map((content) => ({ content })),
    ...completion.tool_calls.flatMap(({ function: { name, arguments: text }, ...call }, index) => [
      { tool_calls: [{ index, ...call, function: { name, arguments: "" } }] },
      ...inPieces(text).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ];
  response.writeHead(200, EVENT_STREAM);
  for (const delta of deltas) response.write(deltaEvent(delta));
  response.write(deltaEvent({}, completion.finish_reason));
  response.end(`${chunkEvent({ choices: [], usage })}data: [DONE]\n\n`);
}

function sendFault(response: ServerResponse, fault: Fault): void {
  if ("status" in fault) {
    sendJson(response, fault.status, { error: { message: fault.message ?? "A scripted fault." } }, fault.headers);
    return;
  }
  response.writeHead(200, EVENT_STREAM).write(deltaEvent({ role: "assistant", content: fault.partial }), () => {
    if (fault.fault === "drop") response.destroy();
  });
}

const EVENT_STREAM = { "content-type": "text/event-stream" };

const chunkEvent = (fields: object): string =>
  `data: ${JSON.stringify({ id: "scripted", object: "chat.completion.chunk", model: "scripted", ...fields })}\n\n`;

const deltaEvent = (delta: object, finish_reason: string | null = null): string =>
  chunkEvent({ choices: [{ index: 0, delta, finish_reason }] });

function sendJson(response: ServerResponse, status: number, body: object, headers?: Record<string, string>): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}
