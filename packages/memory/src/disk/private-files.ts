import { mkdir, open } from "node:fs/promises";
import { errorMessage } from "@keelson/core";
import { writeAtomically } from "@keelson/node";
import { z } from "zod";
import { oneLine } from "../text/clip.js";
import { ignoring } from "./errors.js";

/** What we store quotes the user's code and documents, so only its owner may read it. */
export const OWNER_ONLY = 0o600;

export async function makePrivateFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
}

/** Replaces a file with JSON. A crash leaves the old content or the new. */
export const writeJson = (file: string, value: unknown): Promise<void> =>
  writeAtomically(file, Buffer.from(`${JSON.stringify(value, null, 2)}\n`), { mode: OWNER_ONLY });

/** Makes the folder's new files survive a power cut. Windows has no such call, and needs none. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  // Some network file systems refuse it.
  await handle
    .sync()
    .catch(ignoring("EINVAL", "ENOTSUP"))
    .finally(() => handle.close());
}

/** Checks the JSON of a stored file. Its error names the file, and says what to do. */
export function parseStored<Value>(file: string, bytes: Uint8Array, schema: z.ZodType<Value>): Value {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : errorMessage(error);
    throw new Error(`${file} cannot be read: ${oneLine(why, 200)}. Upgrade Keelson, or repair or delete that file.`);
  }
}
