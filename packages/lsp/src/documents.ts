// Keeps a server's view of the project in step with the disk.
import { pathToFileURL } from "node:url";
import type { Connection } from "./connection.js";
import { endingOf, readSource, sourceFiles, stampOf } from "./source-files.js";

export interface Document {
  uri: string;
  text: string;
  version: number;
  /** When this version went to the server, by `performance.now()`. */
  sentAt: number;
  /** The state of the file that `text` came from. Absent for text that is not on disk. */
  stamp?: string;
}

export interface Documents {
  /** Tells the server of every change since the last time, whoever made it. `unsaved` stands in for files, by path. */
  refresh(unsaved?: ReadonlyMap<string, string>): Promise<void>;
  open(path: string): Promise<Document>;
  /** Opens a file anew if another has changed since it was sent, for servers that would not check it again. */
  reopenIfBehind(path: string): Promise<Document>;
  /** The project's source files, as of the last refresh. */
  paths(): string[];
}

const MAX_OPEN = 50;
const CHANGE = { created: 1, changed: 2, deleted: 3 };

export function trackDocuments(connection: Connection, root: string, languages: Record<string, string>): Documents {
  const opened = new Map<string, Document>();
  const scan = (): Map<string, string | undefined> =>
    new Map(sourceFiles(root, Object.keys(languages)).map((path) => [path, stampOf(path)]));
  let known = scan();
  let standIns: ReadonlyMap<string, string> = new Map();
  let version = 0;
  let changedAt = 0;

  async function close(path: string): Promise<void> {
    if (!opened.delete(path)) return;
    await connection.notify("textDocument/didClose", { textDocument: { uri: pathToFileURL(path).href } });
  }

  async function open(path: string): Promise<Document> {
    const stamp = standIns.has(path) ? undefined : stampOf(path);
    const text = standIns.get(path) ?? (await readSource(path));
    const old = opened.get(path);
    if (old ? old.text !== text : standIns.has(path)) changedAt = performance.now();
    const sent = old?.text === text ? old : { version: ++version, sentAt: performance.now() };
    const document = { ...sent, uri: pathToFileURL(path).href, text, stamp };
    opened.delete(path);
    opened.set(path, document);
    const textDocument = { uri: document.uri, version: document.version };
    if (!old) {
      await connection.notify("textDocument/didOpen", {
        textDocument: { ...textDocument, languageId: languages[endingOf(path)], text },
      });
    } else if (old.text !== text) {
      await connection.notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
    }
    for (const oldest of [...opened.keys()].slice(0, -MAX_OPEN)) await close(oldest);
    return document;
  }

  /** Returns the paths that it has told the server of. */
  async function announceChanges(): Promise<string[]> {
    const [before, now] = [known, scan()];
    known = now;
    const all = new Set([...before.keys(), ...now.keys()]);
    const changed = [...all].filter((path) => before.get(path) !== now.get(path));
    if (changed.length === 0) return [];
    const changes = changed.map((path) => ({
      uri: pathToFileURL(path).href,
      type: now.has(path) ? CHANGE[before.has(path) ? "changed" : "created"] : CHANGE.deleted,
    }));
    changedAt = performance.now();
    await connection.notify("workspace/didChangeWatchedFiles", { changes });
    return changed;
  }

  return {
    open,
    paths: () => [...known.keys()],
    async refresh(unsaved = new Map()) {
      standIns = unsaved;
      // A server that watches the disk itself notices late, so changed files are opened as well.
      const changed = (await announceChanges()).slice(0, MAX_OPEN);
      const stale = [...opened].filter(([path, { stamp }]) => !stamp || stamp !== stampOf(path)).map(([path]) => path);
      for (const path of new Set([...stale, ...changed, ...unsaved.keys()])) {
        await open(path).catch(() => {
          // It has gone, or can no longer be read.
          changedAt = performance.now();
          return close(path);
        });
      }
    },
    async reopenIfBehind(path) {
      if ((opened.get(path)?.sentAt ?? changedAt) < changedAt) await close(path);
      return open(path);
    },
  };
}
