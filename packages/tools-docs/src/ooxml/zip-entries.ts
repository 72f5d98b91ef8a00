import { pipeline, Readable } from "node:stream";
import { crc32, createDeflateRaw, createInflateRaw } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { damaged, isDocumentError, locked, tooLarge } from "../document-error.js";
import { LIMITS, megabytes } from "../limits.js";

/** A part as a zip stores it. */
export interface Packed {
  /** 0 for stored, 8 for deflated. */
  method: number;
  crc: number;
  size: number;
  chunks: Uint8Array[];
}

/** One part of a zip. */
export interface ZipEntry {
  name: string;
  /** Its length when it is unpacked. */
  size: number;
  unpacked(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  packed(): Promise<Packed>;
}

/** A zip's parts, by their names in lower case. */
export type ZipEntries = Map<string, ZipEntry>;

const DEFLATED = 8;
/** yauzl would inflate in chunks a quarter of this size, and each chunk waits for its turn on another thread. */
const INFLATE = { chunkSize: 64 * 1024, readableHighWaterMark: 512 * 1024 };

/** A failure destroys the last stream too, and so it reaches whoever reads that. */
const inflated = (stream: Readable): Readable => pipeline(stream, createInflateRaw(INFLATE), () => undefined);

/** Deflates content as it comes, so that a large part is never held whole. */
export async function pack(
  content: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
): Promise<Packed> {
  let [crc, size] = [0, 0];
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const piece of content) {
      const chunk = typeof piece === "string" ? Buffer.from(piece) : piece;
      if (chunk.length === 0) continue;
      crc = crc32(chunk, crc);
      size += chunk.length;
      yield chunk;
    }
  }
  const chunks = await pipeline(measured, createDeflateRaw(), () => undefined).toArray();
  return { method: DEFLATED, crc, size, chunks };
}

export const packedEntry = (name: string, packed: Packed): ZipEntry => ({
  name,
  size: packed.size,
  unpacked: () => inflated(Readable.from(packed.chunks)),
  packed: async () => packed,
});

export const plainEntry = (name: string, chunks: Uint8Array[]): ZipEntry => ({
  name,
  size: chunks.reduce((size, { length }) => size + length, 0),
  unpacked: () => chunks,
  packed: () => pack(chunks),
});

function storedEntry(file: ZipFile, entry: Entry): ZipEntry {
  const { fileName: name, uncompressedSize: size, compressionMethod: method } = entry;
  const open = (decodeFileData: boolean): Promise<Readable> =>
    new Promise((resolve, reject) => {
      if (entry.isEncrypted()) return reject(locked());
      file.openReadStream(entry, { decodeFileData }, (error, stream) => (error ? reject(error) : resolve(stream)));
    });
  return {
    name,
    size,
    async *unpacked() {
      yield* method === DEFLATED ? inflated(await open(false)) : await open(true);
    },
    packed: async () => ({ method, crc: entry.crc32, size, chunks: await (await open(false)).toArray() }),
  };
}

/** Reads a zip's directory, within the limits. */
export function listEntries(data: Uint8Array): Promise<ZipEntries> {
  const listing = new Promise<ZipEntries>((resolve, reject) => {
    yauzl.fromBuffer(Buffer.from(data.buffer, data.byteOffset, data.length), { lazyEntries: true }, (error, file) => {
      if (error) return reject(error);
      if (file.entryCount > LIMITS.zipEntries) return reject(tooLarge(`it has more than ${LIMITS.zipEntries} parts`));
      const entries: ZipEntries = new Map();
      let unpacked = 0;
      file.on("entry", (entry: Entry) => {
        unpacked += entry.uncompressedSize;
        if (unpacked > LIMITS.unpackedBytes) {
          return reject(tooLarge(`it unpacks to more than ${megabytes(LIMITS.unpackedBytes)}`));
        }
        if (entry.uncompressedSize > Math.max(LIMITS.ratioFromBytes, LIMITS.packingRatio * entry.compressedSize)) {
          return reject(tooLarge(`its part ${entry.fileName} unpacks to over ${LIMITS.packingRatio} times its size`));
        }
        entries.set(entry.fileName.toLowerCase(), storedEntry(file, entry));
        file.readEntry();
      });
      file.on("error", reject).on("end", () => resolve(entries));
      file.readEntry();
    });
  });
  return listing.catch((error) => {
    throw isDocumentError(error) ? error : damaged("its zip directory is missing or broken, as in a cut-off download");
  });
}
