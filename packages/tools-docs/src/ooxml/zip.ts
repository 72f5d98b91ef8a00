import { pipeline } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { createInflateRaw } from "node:zlib";
import { errorMessage } from "@keelson/core";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { damaged, isDocumentError, locked, tooLarge } from "../document-error.js";
import { LIMITS, megabytes } from "../limits.js";
import { treeBuilder, type XmlElement, type XmlListener, xmlParser } from "./xml.js";

/** A zip whose parts are unpacked only when asked for. Names match in any letter case, as they do in Office. */
export interface Zip {
  names: string[];
  has(name: string): boolean;
  bytes(name: string): Promise<Buffer>;
  /** A part's root element, or undefined if there is no such part. */
  xml(name: string | undefined): Promise<XmlElement | undefined>;
  /** Feeds a part to a listener, and yields after each chunk. Leaving the loop stops the unpacking. */
  scan(name: string, listener: XmlListener): AsyncGenerator<void>;
  /** Tells of the elements that open in a part's first chunk, and unpacks no more. */
  peek(name: string, open: XmlListener["open"]): Promise<void>;
}

/** Opens a zip within the limits. Every failure, now or later, is a `DocumentError`. */
export async function openZip(data: Uint8Array, signal?: AbortSignal): Promise<Zip> {
  const { file, entries } = await listEntries(data).catch((error) => {
    throw isDocumentError(error) ? error : damaged("its zip directory is missing or broken, as in a cut-off download");
  });
  const find = (name: string): Entry | undefined => entries.get(name.toLowerCase());

  async function* chunks(name: string): AsyncGenerator<Buffer> {
    const entry = find(name);
    if (!entry) throw damaged(`its part ${name} is missing`);
    if (entry.isEncrypted()) throw locked();
    let size = 0;
    for await (const chunk of await unpack(file, entry)) {
      size += chunk.length;
      if (size > entry.uncompressedSize) throw damaged(`its part ${name} is larger than it declares`);
      signal?.throwIfAborted();
      yield chunk;
    }
  }

  const explain = (name: string, error: unknown): unknown =>
    isDocumentError(error) || signal?.aborted ? error : damaged(`${name}: ${errorMessage(error)}`, error);

  async function* scan(name: string, listener: XmlListener): AsyncGenerator<void> {
    const parser = xmlParser(listener);
    let decode: Decode | undefined;
    try {
      for await (const chunk of chunks(name)) {
        decode ??= decoderFor(chunk);
        parser.write(decode(chunk));
        yield;
      }
      parser.close();
    } catch (error) {
      throw explain(name, error);
    }
  }

  return {
    names: [...entries.values()].map((entry) => entry.fileName),
    has: (name) => find(name) !== undefined,
    scan,
    async peek(name, open) {
      for await (const _chunk of scan(name, { open, text: () => undefined, close: () => undefined })) break;
    },
    async bytes(name) {
      const all: Buffer[] = [];
      try {
        for await (const chunk of chunks(name)) all.push(chunk);
      } catch (error) {
        throw explain(name, error);
      }
      return Buffer.concat(all);
    },
    async xml(name) {
      const entry = name === undefined ? undefined : find(name);
      if (!entry) return undefined;
      if (entry.uncompressedSize > LIMITS.treeBytes) {
        throw tooLarge(`its part ${name} unpacks to more than ${megabytes(LIMITS.treeBytes)}`);
      }
      const builder = treeBuilder();
      await drain(scan(entry.fileName, builder));
      return builder.top.children[0];
    },
  };
}

type Decode = (chunk: Buffer) => string;

/** The format allows UTF-8, and UTF-16 with a byte-order mark. For UTF-8, TextDecoder would be the slower by half. */
function decoderFor([first]: Buffer): Decode {
  if (first === 0xff || first === 0xfe) {
    const wide = new TextDecoder(first === 0xff ? "utf-16le" : "utf-16be");
    return (chunk) => wide.decode(chunk, { stream: true });
  }
  const decoder = new StringDecoder();
  return (chunk) => decoder.write(chunk);
}

/** yauzl would inflate in chunks a quarter of this size, and each chunk waits for its turn on another thread. */
const INFLATE = { chunkSize: 64 * 1024, readableHighWaterMark: 512 * 1024 };

function unpack(file: ZipFile, entry: Entry): Promise<AsyncIterable<Buffer>> {
  const isDeflated = entry.isCompressed();
  return new Promise((resolve, reject) => {
    file.openReadStream(entry, { decodeFileData: !isDeflated }, (error, stream) => {
      if (error) reject(error);
      // A failure destroys the last stream too, and so it reaches whoever reads that.
      else resolve(isDeflated ? pipeline(stream, createInflateRaw(INFLATE), () => undefined) : stream);
    });
  });
}

/** Runs a scan to its end. */
export async function drain(scan: AsyncGenerator<void>): Promise<void> {
  while (!(await scan.next()).done);
}

function listEntries(data: Uint8Array): Promise<{ file: ZipFile; entries: Map<string, Entry> }> {
  return new Promise((resolve, reject) => {
    yauzl.fromBuffer(Buffer.from(data.buffer, data.byteOffset, data.length), { lazyEntries: true }, (error, file) => {
      if (error) return reject(error);
      if (file.entryCount > LIMITS.zipEntries) return reject(tooLarge(`it has more than ${LIMITS.zipEntries} parts`));
      const entries = new Map<string, Entry>();
      let unpacked = 0;
      file.on("entry", (entry: Entry) => {
        unpacked += entry.uncompressedSize;
        if (unpacked > LIMITS.unpackedBytes) {
          return reject(tooLarge(`it unpacks to more than ${megabytes(LIMITS.unpackedBytes)}`));
        }
        if (entry.uncompressedSize > Math.max(LIMITS.ratioFromBytes, LIMITS.packingRatio * entry.compressedSize)) {
          return reject(tooLarge(`its part ${entry.fileName} unpacks to over ${LIMITS.packingRatio} times its size`));
        }
        entries.set(entry.fileName.toLowerCase(), entry);
        file.readEntry();
      });
      file.on("error", reject).on("end", () => resolve({ file, entries }));
      file.readEntry();
    });
  });
}
