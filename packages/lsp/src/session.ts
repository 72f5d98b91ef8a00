// Puts questions to a server one at a time, each when the server has caught up with the disk.
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Connection, connect } from "./connection.js";
import { type Diagnose, diagnoser } from "./diagnostics.js";
import { type Document, trackDocuments } from "./documents.js";
import { filesWhere, onePerFolder, wholeWord } from "./mentions.js";
import type { ServerSpec } from "./servers.js";

/** The argument of `startLanguageClient`. */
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

interface Question {
  path: string;
  unsaved?: Record<string, string>;
  signal?: AbortSignal;
}

export interface Session {
  connection: Connection;
  diagnose: Diagnose;
  ask<Value>(question: Question, work: (document: Document, signal: AbortSignal) => Promise<Value>): Promise<Value>;
  /** Within a question: opens the files that hold a name, if the server would overlook them otherwise. */
  showUses(name: string | undefined, signal: AbortSignal): Promise<void>;
  /** Files from which a search for a name reaches the whole project. Some servers load none until a file is open. */
  vantagePoints(name: string): Promise<string[]>;
}

const MAX_SHOWN = 30;

export async function startSession(options: ClientOptions): Promise<Session> {
  const { server, root, trusted = false, timeoutMs = 60_000 } = options;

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
  const documents = trackDocuments(connection, root, server.languages);
  const diagnose = diagnoser(connection, documents, server.tsserver);
  const { openFilesOnly } = server;
  const isShortSighted = openFilesOnly && !openFilesOnly.unless?.some((index) => existsSync(join(root, index)));
  const overlooked = (holds: (text: string) => boolean): string[] =>
    isShortSighted ? filesWhere(holds, documents.paths()) : [];
  let isLoaded = false;
  let queue: Promise<unknown> = Promise.resolve();

  /** Questions take turns, since one may have put other text in a file's place. */
  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = queue.then(work, work);
    queue = done;
    return done;
  }

  return {
    connection,
    diagnose,
    ask: ({ path, unsaved = {}, signal: caller }, work) =>
      inTurn(() =>
        timed(caller, async (signal) => {
          await documents.refresh(new Map(Object.entries(unsaved).map(([file, text]) => [resolve(root, file), text])));
          const document = await documents.open(resolve(root, path));
          await connection.until(connection.isIdle, signal);
          // A server that has checked a file has loaded its project, and has begun to index it if it is going to.
          if (!isLoaded) await diagnose(document, signal).then(() => connection.until(connection.isIdle, signal));
          isLoaded = true;
          return work(document, signal);
        }),
      ),
    async showUses(name, signal) {
      if (!name) return;
      const word = wholeWord(name);
      const shown: Document[] = [];
      for (const path of overlooked((text) => text.search(word) >= 0).slice(0, MAX_SHOWN))
        shown.push(await documents.open(path));
      // tsserver reads what it was sent before it answers. Others parse in the background.
      if (!server.tsserver) for (const document of shown) await diagnose(document, signal);
    },
    vantagePoints: (name) =>
      inTurn(async () => {
        await documents.refresh();
        const holders = overlooked((text) => text.toLowerCase().includes(name.toLowerCase()));
        const found = server.tsserver ? onePerFolder(holders) : holders;
        return found.length > 0 ? found.slice(0, MAX_SHOWN) : documents.paths().slice(-1);
      }),
  };
}
