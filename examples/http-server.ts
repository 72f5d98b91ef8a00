import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { ReadableStream } from "node:stream/web";
import { type Answer, createAgent, defineTool } from "@keelson/core";
import { permissions } from "@keelson/policy";
import { resolveModel } from "@keelson/providers";
import { z } from "zod";

const model = resolveModel("vllm/Qwen3-32B", { baseUrl: process.env.KEELSON_BASE_URL });
const input = z.object({ order: z.string() });
// It declares no access and is not read-only, so `permissions` asks before each call.
const refund = defineTool({ name: "refund", description: "Refund an order.", input, execute: () => "Refunded." });

const authorization = `Bearer ${crypto.randomUUID()}`;
const LARGEST_BODY = 100_000;
const waiting = new Map<string, (answer: Answer) => void>();

/** Streams a run as JSON lines. An approval is one more line, and the run waits for its answer. */
async function streamRun(prompt: string, response: ServerResponse): Promise<void> {
  const send = (line: object): void => void response.write(`${JSON.stringify(line)}\n`);
  const agent = createAgent({
    model,
    tools: [refund],
    extensions: [permissions()],
    ask(request, { signal }) {
      const url = `/approvals/${crypto.randomUUID()}`;
      signal.addEventListener("abort", () => waiting.delete(url));
      send({ type: "ask", url, request });
      return new Promise((resolve) => waiting.set(url, resolve));
    },
  });
  response.writeHead(200, { "content-type": "application/x-ndjson" });
  const run = agent.run(prompt, { onEvent: send });
  response.on("close", run.cancel);
  await run.result;
  response.end();
  await agent.dispose();
}

async function route(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
  const { method, url = "", headers } = request;
  if (method !== "POST" || headers.authorization !== authorization) return response.writeHead(403).end();
  if (!(Number(headers["content-length"]) <= LARGEST_BODY)) return response.writeHead(413).end();
  const body = await text(request);
  if (url === "/runs") return streamRun(body, response);
  waiting.get(url)?.({ decision: body === "yes" ? "yes" : "no" });
  return response.writeHead(waiting.delete(url) ? 204 : 404).end();
}

const server = createServer((request, response) => route(request, response).catch((error) => response.destroy(error)));
await once(server.listen(0, "127.0.0.1"), "listening");

// A client, which approves everything.
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const post = (url: string, body: string) => fetch(origin + url, { method: "POST", headers: { authorization }, body });
const { body } = await post("/runs", "Refund order 7.");
for await (const line of createInterface(Readable.fromWeb(body as ReadableStream))) {
  const event = JSON.parse(line);
  if (event.type === "ask") console.log(event.request.reason, (await post(event.url, "yes")).status);
  if (event.type === "run_end") console.log(event.result.reason ?? event.result.text);
}
server.close();
