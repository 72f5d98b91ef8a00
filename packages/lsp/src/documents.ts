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
  /** Gives the server a file as it is on disk, or other text in its place until the next `refresh`. */
  open(path: string, text?: string): Promise<Document>;
  /** Tells the server of every change since the last time, whoever made it. */
  refresh(): Promise<void>;
  /** A few of the project's files. Some servers load no project until one is open. */
  samples(): string[];
}

const MAX_OPEN = 50;
const CHANGE = { created: 1, changed: 2, deleted: 3 };

export function trackDocuments(connection: Connection, root: string, languages: Record<string, string>): Documents {
  const opened = new Map<string, Document>();
  const scan = () => new Map(sourceFiles(root, Object.keys(languages)).map((path) => [path, stampOf(path)]));
  let known = scan();
  let version = 0;

  async function close(path: string): Promise<void> {
    opened.delete(path);
    await connection.notify("textDocument/didClose", { textDocument: { uri: pathToFileURL(path).href } });
  }

  async function open(path: string, given?: string): Promise<Document> {
    const stamp = given === undefined ? stampOf(path) : undefined;
    const text = given ?? (await readSource(path));
    const old = opened.get(path);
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

  async function refresh(): Promise<void> {
    const [before, now] = [known, scan()];
    known = now;
    const changed = [...new Set([...before.keys(), ...now.keys()])].filter(
      (path) => before.get(path) !== now.get(path),
    );
    const changes = changed.map((path) => ({
      uri: pathToFileURL(path).href,
      type: now.has(path) ? CHANGE[before.has(path) ? "changed" : "created"] : CHANGE.deleted,
    }));
    if (changes.length > 0) await connection.notify("workspace/didChangeWatchedFiles", { changes });
    // A server that watches the disk itself notices late, so changed files are opened as well.
    const stale = [...opened].filter(([path, { stamp }]) => !stamp || stamp !== stampOf(path)).map(([path]) => path);
    for (const path of new Set([...stale, ...changed.slice(0, MAX_OPEN)])) {
      const text = await readSource(path).catch(() => undefined);
      if (text !== undefined) await open(path);
      else if (opened.has(path)) await close(path);
    }
  }

  return {
    open,
    refresh,
    samples: () => [...known.keys()].filter((_, index, all) => index === 0 || index === all.length - 1),
  };
}
