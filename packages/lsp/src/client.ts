import { realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import type * as Lsp from "vscode-languageserver-protocol";
import { connect } from "./connection.js";
import { diagnoser } from "./diagnostics.js";
import { type Document, trackDocuments } from "./documents.js";
import {
  type AnySymbol,
  type Found,
  fromHover,
  fromItem,
  fromLocations,
  fromSymbols,
  type Hit,
  type Locations,
  type Place,
  type Problem,
  placeIn,
  toHits,
  toPosition,
} from "./replies.js";
import type { ServerSpec } from "./servers.js";
import { linesOf } from "./source-files.js";

/** The argument of {@link startLanguageClient}. */
export interface ClientOptions {
  server: ServerSpec;
  /** The project's folder. */
  root: string;
  /** The project may supply the server, from `node_modules/.bin`, and have it run build scripts. */
  trusted?: boolean;
  /** For start-up, and for each question. The default is 60,000. */
  timeoutMs?: number;
  /** Cancels start-up. */
  signal?: AbortSignal;
}

/** One running language server. Paths are absolute or relative to the root. Each answer is about the disk as it is. */
export interface LanguageClient {
  definition(place: Place, signal?: AbortSignal): Promise<Hit[]>;
  implementation(place: Place, signal?: AbortSignal): Promise<Hit[]>;
  /** The declaration is among them. */
  references(place: Place, signal?: AbortSignal): Promise<Hit[]>;
  hover(place: Place, signal?: AbortSignal): Promise<string>;
  symbols(path: string, signal?: AbortSignal): Promise<Hit[]>;
  workspaceSymbols(query: string, signal?: AbortSignal): Promise<Hit[]>;
  prepareCallHierarchy(place: Place, signal?: AbortSignal): Promise<Hit[]>;
  /** The places of the calls, each labelled with its caller. */
  incomingCalls(place: Place, signal?: AbortSignal): Promise<Hit[]>;
  /** The definitions of what is called. */
  outgoingCalls(place: Place, signal?: AbortSignal): Promise<Hit[]>;
  /** Checks a file, or `text` in its place. It rejects on a time-out, so an empty list means clean. */
  diagnostics(path: string, options?: { text?: string; signal?: AbortSignal }): Promise<Problem[]>;
  /** False once the server has ended. */
  isAlive(): boolean;
  close(): Promise<void>;
}

const SEVERITIES = [undefined, "error", "warning", "info", undefined] as const;

/** Starts a server. Where its program is missing, it rejects with a hint on how to install it. */
export async function startLanguageClient(options: ClientOptions): Promise<LanguageClient> {
  const { server, trusted = false, timeoutMs = 60_000 } = options;
  const root = realpathSync.native(options.root);

  async function timed<Value>(
    caller: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    const late = new AbortController();
    const message = `${basename(server.command[0] ?? "")} did not answer in ${timeoutMs / 1000} s. It may still be loading.`;
    const timer = setTimeout(() => late.abort(new Error(message)), timeoutMs);
    return work(caller ? AbortSignal.any([caller, late.signal]) : late.signal).finally(() => clearTimeout(timer));
  }

  const connection = await timed(options.signal, (signal) => connect(server, root, trusted, signal));
  const { request } = connection;
  const encoding = connection.capabilities.positionEncoding ?? "utf-16";
  const documents = trackDocuments(connection, root, server.languages);
  const diagnose = diagnoser(connection, server.tsserver);
  let isLoaded = false;
  let queue: Promise<unknown> = Promise.resolve();

  /** Questions take turns, since one may have put other text in a file's place. */
  function ask<Value>(
    file: { path: string; text?: string },
    caller: AbortSignal | undefined,
    work: (document: Document, signal: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    const turn = (): Promise<Value> =>
      timed(caller, async (signal) => {
        await documents.refresh();
        const document = await documents.open(resolve(root, file.path), file.text);
        await connection.until(connection.isIdle, signal);
        // A server that has checked a file has loaded its project, and has begun to index it if it is going to.
        if (!isLoaded) await diagnose(document, signal).then(() => connection.until(connection.isIdle, signal));
        isLoaded = true;
        return work(document, signal);
      });
    const answer = queue.then(turn, turn);
    queue = answer;
    return answer;
  }

  const at =
    <Reply, Value>(method: string, read: (reply: Reply, signal: AbortSignal) => Value | Promise<Value>, extra = {}) =>
    (place: Place, caller?: AbortSignal): Promise<Value> =>
      ask({ path: place.path }, caller, async ({ uri, text }, signal) => {
        const params = { textDocument: { uri }, position: toPosition(text, place, encoding), ...extra };
        return read(await request<Reply>(`textDocument/${method}`, params, signal), signal);
      });
  const located = (reply: Locations): Promise<Hit[]> => toHits(fromLocations(reply), encoding);
  const calls = <Call>(method: string, read: (call: Call) => Found[]) =>
    at("prepareCallHierarchy", async (items: Lsp.CallHierarchyItem[] | null, signal) => {
      const replies = await Promise.all(
        (items ?? []).map((item) => request<Call[] | null>(`callHierarchy/${method}`, { item }, signal)),
      );
      return toHits(replies.flatMap((reply) => reply ?? []).flatMap(read), encoding);
    });

  return {
    isAlive: connection.isAlive,
    close: connection.close,
    definition: at("definition", located),
    implementation: at("implementation", located),
    references: at("references", located, { context: { includeDeclaration: true } }),
    hover: at("hover", fromHover),
    prepareCallHierarchy: at("prepareCallHierarchy", (items: Lsp.CallHierarchyItem[] | null) =>
      toHits((items ?? []).map(fromItem), encoding),
    ),
    incomingCalls: calls("incomingCalls", ({ from, fromRanges }: Lsp.CallHierarchyIncomingCall) =>
      (fromRanges.length > 0 ? fromRanges : [from.selectionRange]).map(({ start }) => ({
        ...fromItem(from),
        position: start,
      })),
    ),
    outgoingCalls: calls("outgoingCalls", ({ to }: Lsp.CallHierarchyOutgoingCall) => [fromItem(to)]),
    symbols: (path, caller) =>
      ask({ path }, caller, async ({ uri }, signal) => {
        const reply = await request<AnySymbol[] | null>(
          "textDocument/documentSymbol",
          { textDocument: { uri } },
          signal,
        );
        return (await toHits(fromSymbols(reply, uri), encoding)).sort((a, b) => a.line - b.line);
      }),
    async workspaceSymbols(query, caller) {
      const found: Found[] = [];
      for (const path of documents.samples()) {
        const reply = await ask({ path }, caller, (_document, signal) =>
          request<AnySymbol[] | null>("workspace/symbol", { query }, signal),
        );
        found.push(...fromSymbols(reply));
      }
      return toHits(found, encoding);
    },
    diagnostics: (path, { text, signal: caller } = {}) =>
      ask({ path, text }, caller, async (document, signal) => {
        const lines = linesOf(document.text);
        return (await diagnose(document, signal)).flatMap(({ range, message, severity: level }) => {
          const severity = SEVERITIES[level ?? 1];
          const place = { path: resolve(root, path), ...placeIn(lines, range.start, encoding) };
          return severity ? { ...place, severity, message: typeof message === "string" ? message : message.value } : [];
        });
      }),
  };
}
