import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import { errorMessage, isModelError, type ModelError, modelError } from "@keelson/core";
import { createAgents } from "./agents.js";

export interface HttpRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  signal?: AbortSignal;
}

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  body: Readable;
}

/** Sends one request. It follows no redirect, so a key reaches only the host that it was meant for. */
export type Transport = (url: string, request: HttpRequest) => Promise<HttpResponse>;

/** The default is `node:http`: `fetch` costs several times the CPU, and gives up on a slow model after five minutes. */
export function createTransport({ fetch, ca }: { fetch?: typeof globalThis.fetch; ca?: string }): Transport {
  const send = fetch ? overFetch(fetch) : overNode(ca);
  return (url, request) =>
    send(url, request).catch((error) => {
      throw connectionError(error, url);
    });
}

function overNode(ca: string | undefined): Transport {
  const agentFor = createAgents(ca);
  return async function send(address, options): Promise<HttpResponse> {
    const { method = "GET", headers, body, signal } = options;
    const url = new URL(address);
    const { request, agent } = await agentFor(url);
    return new Promise((resolve, reject) => {
      let answered = false;
      const outgoing = request(url, { method, headers, agent, signal, ca }, (incoming: IncomingMessage) => {
        answered = true;
        resolve({ status: incoming.statusCode ?? 0, headers: incoming.headers, body: incoming });
      });
      outgoing.on("error", (error: NodeJS.ErrnoException) => {
        // The server closed a kept-alive socket just as we took it from the pool.
        if (!answered && outgoing.reusedSocket && error.code === "ECONNRESET") resolve(send(address, options));
        else reject(error);
      });
      outgoing.end(body);
    });
  };
}

function overFetch(fetch: typeof globalThis.fetch): Transport {
  return async (url, { body, ...request }) => {
    const text = body instanceof Uint8Array ? new TextDecoder().decode(body) : body;
    return fromFetchResponse(await fetch(url, { ...request, body: text, redirect: "manual" }));
  };
}

export function fromFetchResponse({ status, headers, body }: Response): HttpResponse {
  return { status, headers: Object.fromEntries(headers), body: body ? Readable.fromWeb(body) : Readable.from([]) };
}

/** The transport in the shape that vendors' SDKs take, so that they too get proxies, authorities and patience. */
export function asFetch(transport: Transport): typeof globalThis.fetch {
  return async (input, init = {}) => {
    const { status, headers, body } = await transport(String(input), {
      method: init.method,
      headers: Object.fromEntries(new Headers(init.headers)),
      body: typeof init.body === "string" ? init.body : undefined,
      signal: init.signal ?? undefined,
    });
    const pairs = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
    return new Response(Readable.toWeb(body), { status, headers: pairs });
  };
}

function connectionError(error: unknown, url: string): ModelError {
  if (isModelError(error)) return error;
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const code = String((cause as NodeJS.ErrnoException | undefined)?.code ?? "");
  const what = `Cannot reach ${new URL(url).origin}: ${errorMessage(cause).trim() || code}.`;
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    const advice = "If a private authority signed its certificate, name its PEM file in NODE_EXTRA_CA_CERTS.";
    return modelError("network", `${what} ${advice}`, { retryable: false });
  }
  return modelError("network", `${what} Check the base URL, and that the server is running.`);
}
