import { throwIfRefused } from "../http/body.js";
import type { HttpResponse, Transport } from "../http/transport.js";
import { defined } from "../json.js";

/** Given a key, an SDK looks for none in the environment or on disk. This one never leaves the process. */
export const PLACEHOLDER_KEY = "placeholder";

/** Retries belong to `generate`, and time-outs to the watchdog. */
export const SDK_SETTINGS = { apiKey: PLACEHOLDER_KEY, maxRetries: 0, timeout: 2 ** 31 - 1, logLevel: "off" } as const;

/** The SDKs add other headers from the environment, which may be meant for another server. */
const PASSED_ON = /^(content-type|accept|user-agent|anthropic-version|anthropic-beta|x-goog-api-client)$/;

/**
 * Lets a vendor's SDK make the request, and sends it over our transport with our credentials. The reply is read
 * here, because an SDK throws on, or silently skips, the deviations of gateways that we must accept.
 */
export async function sendWithSdk(
  transport: Transport,
  credentials: Record<string, string | undefined>,
  signal: AbortSignal | undefined,
  call: (fetch: typeof globalThis.fetch) => Promise<unknown>,
): Promise<HttpResponse> {
  let sent: Promise<HttpResponse> | undefined;
  await call(async (url, init) => {
    const own = [...new Headers(init?.headers)].filter(([name]) => PASSED_ON.test(name));
    const headers = { ...Object.fromEntries(own), ...(defined(credentials) as Record<string, string>) };
    sent = transport(String(url), { method: init?.method, headers, body: String(init?.body), signal });
    await Promise.allSettled([sent]);
    return new Response("");
  });
  if (!sent) throw new Error("The SDK made no request.");
  const response = await sent;
  await throwIfRefused(response);
  return response;
}
