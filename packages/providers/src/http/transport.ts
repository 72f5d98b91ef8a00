import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import { errorMessage, isModelError, type ModelError, modelError } from "@keelson/core";
import { createAgents } from "./agents.js";

interface HttpRequest {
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

interface TransportOptions {
  fetch?: typeof globalThis.fetch;
  ca?: string;
  headers?: Record<string, string>;
  checkEndpoint?(url: string): void;
}

/** Sends one request. It follows no redirect, so a key reaches only the host that it was meant for. */
export type Transport = (url: string, request: HttpRequest) => Promise<HttpResponse>;

/** The default is `node:http`: `fetch` costs several times the CPU, and gives up on a slow model after five minutes. */
export function createTransport({ fetch, ca, headers = {}, checkEndpoint }: TransportOptions): Transport {
  const send = fetch ? overFetch(fetch) : overNode(ca);
  const own = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  return async (url, request) => {
    checkEndpoint?.(url);
    try {
      return await send(url, { ...request, headers: { ...request.headers, ...own } });
    } catch (error) {
      throw connectionError(error, url);
    }
  };
}

export const jsonHeaders = (key: string | undefined): Record<string, string> => ({
  "content-type": "application/json",
  ...(key && { authorization: `Bearer ${key}` }),
});

function overNode(ca: string | undefined): Transport {
  const agentFor = createAgents(ca);
  return async function send(address, options): Promise<HttpResponse> {
    const { method = "GET", headers, body, signal } = options;
    const url = new URL(address);
    const { request, proxied } = await agentFor(url);
    return new Promise((resolve, reject) => {
      let answered = false;
      const outgoing = request(url, { method, headers, signal, ca, ...proxied }, (incoming: IncomingMessage) => {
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

function fromFetchResponse({ status, headers, body }: Response): HttpResponse {
  return { status, headers: Object.fromEntries(headers), body: body ? Readable.fromWeb(body) : Readable.from([]) };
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
