import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import {
  type GenerateOptions,
  generate,
  isToolCall,
  type Model,
  type ModelEvent,
  type Part,
  type ToolDefinition,
  textMessage,
} from "@keelson/core";
import { type ChatServer, startChatServer } from "@keelson/testkit";
import { onTestFinished } from "vitest";
import { withRepair } from "./index.js";

const TOOLS: ToolDefinition[] = JSON.parse(readFileSync(new URL("fixtures/tools.json", import.meta.url), "utf8")).map(
  ({ parameters, ...tool }: { parameters: object }) => ({ ...tool, inputSchema: parameters }),
);

/** A reply, in a shape that is easy to compare. */
export interface Heard {
  text: string;
  reasoning: string;
  toolCalls: { name: string; input: unknown }[];
  /** Why each invalid call is so. */
  invalid: string[];
  repairs: string[];
  parts: Part[];
}

export async function hear(model: Model, options: Partial<GenerateOptions> = {}): Promise<Heard> {
  const repairs: string[] = [];
  const onEvent = (event: ModelEvent): unknown => event.type === "repair" && repairs.push(event.kind);
  const { message } = await generate(model, {
    messages: [textMessage("user", "Help.")],
    tools: TOOLS,
    maxRetries: 0,
    onEvent,
    ...options,
  });
  const parts = message.content;
  const joined = (type: string): string =>
    parts
      .map((part) => (part.type === type && "text" in part ? part.text : ""))
      .join("")
      .trim();
  return {
    text: joined("text"),
    reasoning: joined("reasoning"),
    toolCalls: parts.filter(isToolCall).map(({ name, input }) => ({ name, input })),
    invalid: parts.flatMap((part) => (part.type === "invalid_call" ? part.reason : [])),
    repairs,
    parts,
  };
}

/** A repaired model that streams these pieces of text. */
export const saying = (pieces: Iterable<string>, stopReason: "end" | "length" = "end"): Model =>
  withRepair({
    id: "test/saying",
    info: {},
    async *stream() {
      for (const text of pieces) yield { type: "text_delta", text };
      yield { type: "finish", stopReason };
    },
  });

/** Cuts a text or bytes into pieces of these sizes, used in turn. */
export function cut<Whole extends string | Uint8Array>(whole: Whole, sizes: number[]): Whole[] {
  const pieces: Whole[] = [];
  for (let at = 0; at < whole.length; ) {
    const size = sizes[pieces.length % sizes.length] ?? 1;
    pieces.push(whole.slice(at, at + size) as Whole);
    at += size;
  }
  return pieces;
}

export const sse = (...values: unknown[]): string =>
  values.map((value) => `data: ${JSON.stringify(value)}\n\n`).join("");

/** A server for the length of the test. It returns its address. */
export async function listen(handler: RequestListener): Promise<string> {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export const answering = (body: string, status = 200): Promise<string> =>
  listen((_request, response) => response.writeHead(status).end(body));

export async function chatServer(...args: Parameters<typeof startChatServer>): Promise<ChatServer> {
  const server = await startChatServer(...args);
  onTestFinished(server.close);
  return server;
}
