import { type LanguageClient, startLanguageClient } from "./client.js";
import type { ServerSpec } from "./servers.js";
import type { ClientOptions } from "./session.js";
import { endingOf } from "./source-files.js";

/** The running servers: one for each language and root, started when first needed. */
export interface Pool {
  readonly servers: readonly ServerSpec[];
  serverFor(path: string): ServerSpec | undefined;
  /** Does the work, and once more on a new server if the old one turns out to have died. */
  use<Value>(
    server: ServerSpec,
    caller: { root: string; signal: AbortSignal },
    work: (client: LanguageClient) => Promise<Value>,
  ): Promise<Value>;
  close(): Promise<void>;
}

export function createPool(
  servers: readonly ServerSpec[],
  options: Pick<ClientOptions, "trusted" | "timeoutMs">,
): Pool {
  const clients = new Map<string, Promise<LanguageClient>>();
  let closing = new AbortController();

  function clientFor(server: ServerSpec, root: string): Promise<LanguageClient> {
    const key = `${servers.indexOf(server)} ${root}`;
    const { signal } = closing;
    const start = (): Promise<LanguageClient> => startLanguageClient({ ...options, server, root, signal });
    const client = clients.get(key)?.then((old) => (old.isAlive() ? old : start()), start) ?? start();
    clients.set(key, client);
    return client;
  }

  return {
    servers,
    serverFor: (path) => servers.findLast(({ languages }) => endingOf(path) in languages),
    async use(server, { root, signal: caller }, work) {
      const { signal } = closing;
      const client = await unlessAborted(clientFor(server, root), caller);
      try {
        return await work(client);
      } catch (error) {
        if (client.isAlive() || signal.aborted) throw error;
        return work(await unlessAborted(clientFor(server, root), caller));
      }
    },
    async close() {
      const all = [...clients.values()];
      closing.abort();
      closing = new AbortController();
      clients.clear();
      await Promise.allSettled(all.map(async (client) => (await client).close()));
    },
  };
}

/** A caller may stop waiting, while the server goes on starting for the next one. */
function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  });
}
