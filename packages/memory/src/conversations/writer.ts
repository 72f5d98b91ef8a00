import { type FileHandle, open, rm, rmdir, truncate } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type Entry, errorMessage, type LogWriter } from "@keelson/core";
import { hasCode, ignoring } from "../disk/errors.js";
import { type Lock, takeLock } from "../disk/lock.js";
import { OWNER_ONLY, syncFolder } from "../disk/private-files.js";
import { INFO_FILE, LOG_FILE } from "./folders.js";
import { changeInfo, type StoredInfo, titleFrom } from "./info.js";
import { encodeBatch, readLog, type StoredLog } from "./log-format.js";

/** Long enough for two that open at the same instant to settle who goes first. */
const PATIENCE_MS = 150;

/** The sole right to change a conversation's log. Releasing it removes the folder if nothing was stored there. */
export async function lockConversation(folder: string): Promise<Lock> {
  const lock = await takeLock(folder, "writer", PATIENCE_MS);
  if ("pid" in lock) {
    const error = new Error(
      `Conversation ${basename(folder)} is open in another agent (process ${lock.pid}). ` +
        `Close that one first, or fork the conversation. If no such agent runs, delete ${lock.file}.`,
    );
    throw Object.assign(error, { code: "EBUSY" });
  }
  return {
    async release() {
      await lock.release();
      await rmdir(folder).catch(ignoring("ENOTEMPTY", "EEXIST", "ENOENT", "EBUSY", "EPERM"));
    },
  };
}

/** @param initial - Describes the conversation, if it turns out to be new. */
export async function openWriter(folder: string, initial: Partial<StoredInfo>): Promise<LogWriter> {
  const lock = await lockConversation(folder);
  try {
    return createWriter(folder, await readLog(join(folder, LOG_FILE)), lock, initial);
  } catch (error) {
    await lock.release();
    throw error;
  }
}

function createWriter(folder: string, stored: StoredLog, lock: Lock, initial: Partial<StoredInfo>): LogWriter {
  const file = join(folder, LOG_FILE);
  let { end, lead } = stored;
  /** The size at which we left the file. It is unknown after a write that failed. */
  let size: number | undefined = stored.size;
  let count = stored.entries.length;
  let hasTitle = titleFrom(stored.entries) !== undefined;
  let handle: FileHandle | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let closing: Promise<void> | undefined;

  async function describe(entries: readonly Entry[]): Promise<void> {
    const title = hasTitle ? undefined : titleFrom(entries);
    if (count > 0 && !title) return;
    await changeInfo(folder, (info) => ({ title: info.title || title, ...(count === 0 && initial) }));
    hasTitle ||= title !== undefined;
  }

  async function write(entries: readonly Entry[]): Promise<void> {
    const stray = entries.find((entry, n) => entry.id !== count + n);
    if (stray) throw new Error(`entry ${stray.id} is out of order`);
    const bytes = Buffer.from(lead + encodeBatch(entries));
    await describe(entries);
    handle ??= await open(file, "a", OWNER_ONLY);
    const found = await handle.stat();
    if (found.nlink === 0 || found.size !== (size ?? found.size)) throw new Error("another program has changed it");

    size = undefined;
    try {
      // By path, since Windows cannot shorten a file through a handle that appends.
      if (found.size !== end) await truncate(file, end);
      await handle.appendFile(bytes);
      await handle.datasync();
      if (count === 0) await Promise.all([folder, dirname(folder)].map(syncFolder));
    } catch (error) {
      // Should this fail too, the next write or read drops the unfinished batch.
      await Promise.allSettled([truncate(file, end)]);
      throw error;
    }
    end += bytes.length;
    size = end;
    lead = "";
    count += entries.length;
  }

  async function release(): Promise<void> {
    await queue;
    try {
      await handle?.close();
      if (handle && count === 0)
        for (const name of [LOG_FILE, INFO_FILE]) await rm(join(folder, name), { force: true });
    } finally {
      await lock.release();
    }
  }

  return {
    entries: stored.entries,
    async append(entries) {
      if (closing) throw new Error(`Conversation ${basename(folder)} is closed. Open it again to add to it.`);
      if (entries.length === 0) return;
      const written = queue.then(() => write(entries));
      queue = Promise.allSettled([written]);
      await written.catch((cause: unknown) => {
        const why = hasCode(cause, "ENOSPC", "EDQUOT") ? "the disk is full. Free some space" : errorMessage(cause);
        throw new Error(`Could not add to ${file}: ${why}. All earlier steps are kept, and can be resumed.`, { cause });
      });
    },
    close: () => (closing ??= release()),
  };
}
