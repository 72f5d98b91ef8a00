// One running server: the handshake, its requests to us, and whether it is still loading.
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { errorMessage } from "@keelson/core";
import type { InitializeResult, PublishDiagnosticsParams, ServerCapabilities } from "vscode-languageserver-protocol";
import { launch } from "./launch.js";
import type { ServerSpec } from "./servers.js";

export interface Connection {
  readonly capabilities: ServerCapabilities;
  /** The methods that the server has registered since the handshake. */
  readonly registered: ReadonlySet<string>;
  isAlive(): boolean;
  /** Has it announced that it is loaded, with no work in progress? */
  isIdle(): boolean;
  request<Reply>(method: string, params: object, signal: AbortSignal): Promise<Reply>;
  notify(method: string, params: object): Promise<void>;
  /** Waits for a condition. It rejects if the server ends or the signal aborts. */
  until(condition: () => boolean, signal: AbortSignal): Promise<void>;
  onDiagnostics(listener: (params: PublishDiagnosticsParams) => void): void;
  close(): Promise<void>;
}

const POLL_MS = 15;
const SHUTDOWN_MS = 500;
const METHOD_NOT_FOUND = -32601;
/** Content modified, and cancelled by the server. Both mean "ask again". */
const ASK_AGAIN = [-32801, -32802];
const ACKNOWLEDGED =
  /^(window\/(workDoneProgress\/create|showMessageRequest)|client\/unregisterCapability|workspace\/\w+\/refresh)$/;

const CAPABILITIES = {
  general: { positionEncodings: ["utf-16", "utf-8", "utf-32"] },
  window: { workDoneProgress: true },
  workspace: {
    configuration: true,
    workspaceFolders: true,
    symbol: {},
    didChangeWatchedFiles: { dynamicRegistration: true },
  },
  textDocument: {
    definition: { linkSupport: true },
    implementation: { linkSupport: true },
    references: {},
    hover: { contentFormat: ["markdown", "plaintext"] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    callHierarchy: {},
    // Without related information, clangd writes line numbers into its messages, and a moved error reads as a new one.
    publishDiagnostics: { versionSupport: true, relatedInformation: true },
    diagnostic: { dynamicRegistration: true },
  },
  experimental: { serverStatusNotification: true },
};

export async function connect(
  server: ServerSpec,
  root: string,
  trusted: boolean,
  signal: AbortSignal,
): Promise<Connection> {
  const { createMessageConnection, CancellationTokenSource, ResponseError } = await import("vscode-jsonrpc/node");
  const { child, initializationOptions, kill } = await launch(server, root, trusted);
  const name = basename(server.command[0] ?? "");
  const rpc = createMessageConnection(child.stdout, child.stdin);
  const folders = [{ uri: pathToFileURL(root).href, name: basename(root) }];
  const ended = new AbortController();
  const registered = new Set<string>();
  const working = new Set<unknown>();
  let isReady = !server.ready;
  let lastWords = "";

  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    lastWords = (lastWords + text).slice(0, 400);
  });
  const gone = new Promise<void>((resolve) => {
    const end = (error?: unknown): void => {
      ended.abort(new Error(`${name} stopped. ${error instanceof Error ? error.message : lastWords}`.trim()));
      rpc.dispose();
      resolve();
    };
    child.once("close", end).once("error", end);
  });
  // A write to a server that has died is reported by its exit.
  child.stdin.on("error", kill);
  const isAlive = (): boolean =>
    !ended.signal.aborted && child.stdin.writable && child.exitCode === null && child.signalCode === null;

  rpc.onRequest((method, params) => {
    const { items = [], registrations = [] } = Object(params) as {
      items?: { section?: string }[];
      registrations?: { method: string }[];
    };
    for (const registration of registrations) registered.add(registration.method);
    if (method === "workspace/configuration") return items.map(({ section }) => sectionOf(server.settings, section));
    if (method === "workspace/workspaceFolders") return folders;
    if (method === "workspace/applyEdit") return { applied: false };
    if (method === "client/registerCapability" || ACKNOWLEDGED.test(method)) return null;
    return new ResponseError(METHOD_NOT_FOUND, `${method} is not supported.`);
  });
  rpc.onNotification("$/progress", ({ token, value }: { token: unknown; value?: { kind?: string } }) => {
    if (value?.kind === "begin") working.add(token);
    if (value?.kind === "end") working.delete(token);
  });
  rpc.onNotification((method, params) => {
    if (method === server.ready?.method) isReady ||= new RegExp(server.ready.pattern).test(JSON.stringify(params));
  });
  rpc.listen();

  async function request<Reply>(method: string, params: object | undefined, caller: AbortSignal): Promise<Reply> {
    const stop = AbortSignal.any([caller, ended.signal]);
    stop.throwIfAborted();
    const source = new CancellationTokenSource();
    let abort = (): void => undefined;
    try {
      return await new Promise<Reply>((resolve, reject) => {
        abort = () => {
          reject(stop.reason);
          if (!ended.signal.aborted) source.cancel();
        };
        stop.addEventListener("abort", abort);
        (params ? rpc.sendRequest<Reply>(method, params, source.token) : rpc.sendRequest<Reply>(method)).then(
          resolve,
          reject,
        );
      });
    } catch (error) {
      if (!(error instanceof ResponseError)) throw error;
      if (error.code === METHOD_NOT_FOUND) throw new Error(`${name} does not support ${method}.`);
      if (!ASK_AGAIN.includes(error.code)) throw error;
      await sleep(POLL_MS);
      return await request(method, params, caller);
    } finally {
      stop.removeEventListener("abort", abort);
    }
  }

  try {
    const params = {
      processId: process.pid,
      rootUri: folders[0]?.uri,
      workspaceFolders: folders,
      initializationOptions,
    };
    const { capabilities } = await request<InitializeResult>(
      "initialize",
      { ...params, capabilities: CAPABILITIES },
      signal,
    );
    await rpc.sendNotification("initialized", {});
    await rpc.sendNotification("workspace/didChangeConfiguration", { settings: server.settings ?? null });
    return {
      capabilities,
      registered,
      request,
      isAlive,
      isIdle: () => isReady && working.size === 0,
      notify: async (method, params) => rpc.sendNotification(method, params),
      onDiagnostics: (listener) => void rpc.onNotification("textDocument/publishDiagnostics", listener),
      async until(condition, caller) {
        for (; !condition(); await sleep(POLL_MS)) for (const each of [caller, ended.signal]) each.throwIfAborted();
      },
      async close() {
        const polite = request("shutdown", undefined, AbortSignal.timeout(SHUTDOWN_MS)).then(() =>
          rpc.sendNotification("exit"),
        );
        await polite.then(kill, kill);
        await gone;
      },
    };
  } catch (error) {
    const hasDied = !isAlive();
    kill();
    if (!hasDied) throw error;
    await gone;
    // rustup, for one, puts a stand-in on PATH that only says that the server is missing.
    const hint = server.install ? `\nIf it is not fully installed, the user can get it: ${server.install}.` : "";
    throw new Error(errorMessage(ended.signal.reason) + hint);
  }
}

const sectionOf = (settings: unknown, section = ""): unknown =>
  section.split(".").reduce((value, key) => (key ? Object(value)[key] : value), settings) ?? null;
