import { constants } from "node:fs";
import { access, type FileHandle, lstat, mkdir, open, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorMessage } from "@keelson/core";
import { usageError } from "../exit.js";

const MAX_BYTES = 1_000_000;
const OWNER_ONLY = 0o600;
/** A write takes milliseconds, so a lock of this age was left by a crash. */
const STALE_LOCK_MS = 10_000;

const ENCODERS = {
  "utf-8": (text: string): Buffer => Buffer.from(text),
  "utf-16le": (text: string): Buffer => Buffer.from(text, "utf16le"),
  "utf-16be": (text: string): Buffer => Buffer.from(text, "utf16le").swap16(),
};

/** A file's text, and the encoding that its byte-order mark names, if it has one. */
interface Content {
  text: string;
  marked?: keyof typeof ENCODERS | null;
}

function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT" && error.code !== "ENOTDIR") throw error;
}

/** A missing file is an empty one. */
export async function readContent(file: string): Promise<Content> {
  try {
    const stats = await stat(file).catch(ifMissing);
    if (!stats) return { text: "" };
    // A cloned repository can bring a link to a device or a pipe, which would never end.
    if (!stats.isFile()) throw new Error("it is not a plain file");
    if (stats.size > MAX_BYTES) throw new Error("it is larger than 1 MB");
    const bytes = await readFile(file);
    const { getBOMEncoding, legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
    return { text: legacyHookDecode(bytes, "utf-8"), marked: getBOMEncoding(bytes) };
  } catch (error) {
    throw usageError(`${file} cannot be read: ${errorMessage(error)}. Mend or remove it.`);
  }
}

/**
 * Replaces a file's text, whole or not at all, and makes the file private. As in git, the draft is also the lock, so
 * two writers cannot lose each other's change. The usual libraries for this install signal handlers, after which a
 * file-size limit kills the process instead of failing the write.
 */
export async function changeContent(file: string, change: (text: string) => string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    // A link into a dotfiles repository stays a link.
    const target = (await realpath(file).catch(ifMissing)) ?? file;
    await access(target, constants.W_OK).catch(ifMissing);
    const draft = `${target}.lock`;
    const handle = await claim(draft);
    try {
      await fill(handle, file, change).finally(() => handle.close());
      await rename(draft, target);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
  } catch (error) {
    if (error instanceof Error && "exitCode" in error) throw error;
    throw new Error(`${file} could not be saved, and is as it was: ${errorMessage(error)}.`, { cause: error });
  }
}

async function fill(draft: FileHandle, file: string, change: (text: string) => string): Promise<void> {
  const { text, marked } = await readContent(file);
  if (text.includes("\ufffd")) throw usageError(`${file} is not UTF-8, so a change would garble it. Save it as UTF-8.`);
  const bytes = marked ? ENCODERS[marked](`\ufeff${change(text)}`) : Buffer.from(change(text));
  if (bytes.length > MAX_BYTES) throw new Error("it would be larger than 1 MB");
  await draft.writeFile(bytes);
  await draft.sync();
}

async function claim(draft: string): Promise<FileHandle> {
  for (;;) {
    try {
      return await open(draft, "wx", OWNER_ONLY);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    const lock = await lstat(draft).catch(ifMissing);
    if (lock && Math.abs(Date.now() - lock.mtimeMs) > STALE_LOCK_MS) await rm(draft, { force: true });
    else await sleep(20);
  }
}
