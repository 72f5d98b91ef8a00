import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Workspace } from "@keelson/core";
import { type Codec, codecFor, type EncodingChoice } from "@keelson/node";
import { explained } from "../workspace/fs-error.js";
import { MAX_WHOLE_BYTES } from "./kinds.js";

const CHUNK_BYTES = 1024 * 1024;

/** A file of any size, ready to be read. */
export interface OpenFile {
  /** All of it, or its start if it is too large to hold. */
  bytes: Uint8Array;
  isWhole: boolean;
  /** Undefined if it is not text. */
  codec?: Codec;
  /** Its lines end in CR alone, as Excel for Mac can save them. `text` gives LF in its place. */
  usesCr: boolean;
  /** Its text in pieces, without a byte-order mark. */
  text(): AsyncIterable<string>;
}

export async function openFile(
  workspace: Workspace,
  path: string,
  size: number,
  choice: EncodingChoice,
): Promise<OpenFile> {
  const isWhole = size <= MAX_WHOLE_BYTES;
  const bytes = isWhole ? await workspace.read(path) : await startOf(workspace, path);
  const codec = await codecFor(bytes, choice);
  const usesCr = !bytes.includes(0x0a) && bytes.includes(0x0d);

  async function* chunks(): AsyncIterable<Buffer> {
    if (!isWhole) return yield* createReadStream(await workspace.resolve(path, "read"), { highWaterMark: CHUNK_BYTES });
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield Buffer.from(bytes.subarray(at, at + CHUNK_BYTES));
  }

  async function* text(): AsyncIterable<string> {
    const decoder = codec?.decoder();
    if (!decoder) return;
    for await (const chunk of chunks())
      yield usesCr ? decoder.write(chunk).replaceAll("\r", "\n") : decoder.write(chunk);
  }
  return { bytes, isWhole, codec, usesCr, text };
}

async function startOf(workspace: Workspace, path: string): Promise<Uint8Array> {
  const real = await workspace.resolve(path, "read");
  return explained(path, buffer(createReadStream(real, { end: CHUNK_BYTES - 1 })));
}
