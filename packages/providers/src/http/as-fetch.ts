import { Readable } from "node:stream";
import { brokenOff, throwIfRefused } from "./body.js";
import type { Transport } from "./transport.js";

const WITHOUT_BODY = [204, 205];

/** The transport in the shape that plugins take. A refusal is thrown as a typed error. */
export function asFetch(transport: Transport): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const response = await transport(request.url, {
      method: request.method,
      headers: Object.fromEntries(request.headers),
      body: request.body ? new Uint8Array(await request.arrayBuffer()) : undefined,
      signal: init?.signal ?? request.signal,
    });
    await throwIfRefused(response);
    const { status, headers, body } = response;
    const pairs = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
    if (!WITHOUT_BODY.includes(status))
      return new Response(Readable.toWeb(Readable.from(typed(body))), { status, headers: pairs });
    body.resume();
    return new Response(null, { status, headers: pairs });
  };
}

/** A connection that drops is a passing fault, which `generate` retries only if it has that kind. */
async function* typed(body: Readable): AsyncIterable<Uint8Array> {
  try {
    yield* body;
  } catch {
    throw brokenOff();
  }
}
