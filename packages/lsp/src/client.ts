import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import type * as Lsp from "vscode-languageserver-protocol";
import { wordAt } from "./mentions.js";
import {
  type AnySymbol,
  type Found,
  fromHover,
  fromIncomingCall,
  fromItem,
  fromLocations,
  fromOutgoingCall,
  fromSymbols,
  type Hit,
  type Locations,
  type Place,
  type Problem,
  placeIn,
  toHits,
  toPosition,
} from "./replies.js";
import { type ClientOptions, startSession } from "./session.js";
import { linesOf } from "./source-files.js";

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
  /**
   * Checks a file. `unsaved` gives text to assume in place of any files, by path. It rejects on a time-out, so an
   * empty list means clean.
   */
  diagnostics(path: string, options?: { unsaved?: Record<string, string>; signal?: AbortSignal }): Promise<Problem[]>;
  /** False once the server has ended. */
  isAlive(): boolean;
  close(): Promise<void>;
}

const SEVERITIES = [undefined, "error", "warning", "info", undefined] as const;

/** Starts a server. Where its program is missing, it rejects with a hint on how to install it. */
export async function startLanguageClient(options: ClientOptions): Promise<LanguageClient> {
  const root = realpathSync.native(options.root);
  const { connection, diagnose, ask, showUses, vantagePoints } = await startSession({ ...options, root });
  const { request } = connection;
  const encoding = connection.capabilities.positionEncoding ?? "utf-16";

  const at =
    <Reply, Value>(
      method: string,
      read: (reply: Reply, signal: AbortSignal) => Value | Promise<Value>,
      { seeksUses = false, extra = {} } = {},
    ) =>
    (place: Place, caller?: AbortSignal): Promise<Value> =>
      ask({ path: place.path, signal: caller }, async ({ uri, text }, signal) => {
        const params = { textDocument: { uri }, position: toPosition(text, place, encoding), ...extra };
        if (seeksUses) await showUses(wordAt(linesOf(text)[place.line - 1] ?? "", place.character), signal);
        return read(await request<Reply>(`textDocument/${method}`, params, signal), signal);
      });
  const outline = (uri: string, signal: AbortSignal): Promise<AnySymbol[] | null> =>
    request("textDocument/documentSymbol", { textDocument: { uri } }, signal);
  const located = (reply: Locations): Promise<Hit[]> => toHits(fromLocations(reply), encoding);
  const calls =
    <Call>(method: string, read: (call: Call) => Found[]) =>
    async (items: Lsp.CallHierarchyItem[] | null, signal: AbortSignal): Promise<Hit[]> => {
      const replies = await Promise.all(
        (items ?? []).map((item) => request<Call[] | null>(`callHierarchy/${method}`, { item }, signal)),
      );
      return toHits(replies.flatMap((reply) => reply ?? []).flatMap(read), encoding);
    };

  return {
    isAlive: connection.isAlive,
    close: connection.close,
    definition: at("definition", located),
    implementation: at("implementation", located, { seeksUses: true }),
    references: at("references", located, { seeksUses: true, extra: { context: { includeDeclaration: true } } }),
    hover: at("hover", fromHover),
    prepareCallHierarchy: at("prepareCallHierarchy", (items: Lsp.CallHierarchyItem[] | null) =>
      toHits((items ?? []).map(fromItem), encoding),
    ),
    incomingCalls: at("prepareCallHierarchy", calls("incomingCalls", fromIncomingCall), { seeksUses: true }),
    outgoingCalls: at("prepareCallHierarchy", calls("outgoingCalls", fromOutgoingCall)),
    symbols: (path, caller) =>
      ask({ path, signal: caller }, async ({ uri }, signal) =>
        (await toHits(fromSymbols(await outline(uri, signal), uri), encoding)).sort((a, b) => a.line - b.line),
      ),
    async workspaceSymbols(query, caller) {
      const replies: (AnySymbol[] | null)[] = [];
      for (const path of await vantagePoints(query)) {
        await ask({ path, signal: caller }, async (document, signal) => {
          // tsserver searches the project of the file that it was last asked about.
          if (options.server.tsserver) await outline(document.uri, signal);
          else await diagnose(document, signal);
          replies.push(await request("workspace/symbol", { query }, signal));
        });
      }
      return toHits(
        replies.flatMap((reply) => fromSymbols(reply)),
        encoding,
      );
    },
    diagnostics: (path, { unsaved, signal: caller } = {}) =>
      ask({ path, unsaved, signal: caller }, async (document, signal) => {
        const lines = linesOf(document.text);
        return (await diagnose(document, signal)).flatMap(({ range, message, severity: level }) => {
          const severity = SEVERITIES[level ?? 1];
          const place = { path: resolve(root, path), ...placeIn(lines, range.start, encoding) };
          return severity ? { ...place, severity, message: typeof message === "string" ? message : message.value } : [];
        });
      }),
  };
}
