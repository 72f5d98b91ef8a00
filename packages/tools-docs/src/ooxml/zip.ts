import { StringDecoder } from "node:string_decoder";
import { errorMessage } from "@keelson/core";
import { damaged, isDocumentError, tooLarge } from "../document-error.js";
import { LIMITS, megabytes } from "../limits.js";
import { treeBuilder, type XmlElement, type XmlListener, xmlParser } from "./xml.js";
import { listEntries, type ZipEntries, type ZipEntry } from "./zip-entries.js";

/** A zip whose parts are unpacked only when asked for. Names match in any letter case, as they do in Office. */
export interface Zip {
  readonly names: string[];
  has(name: string): boolean;
  bytes(name: string): Promise<Buffer>;
  /** A part's text, piece by piece. */
  chunks(name: string): AsyncGenerator<string>;
  /** A part's root element, or undefined if there is no such part. */
  xml(name: string | undefined): Promise<XmlElement | undefined>;
  /** Feeds a part to a listener, and yields after each chunk. Leaving the loop stops the unpacking. */
  scan(name: string, listener: XmlListener): AsyncGenerator<void>;
  /** Tells of the elements that open in a part's first chunk, and unpacks no more. */
  peek(name: string, open: XmlListener["open"]): Promise<void>;
}

/** Opens a zip within the limits. Every failure, now or later, is a `DocumentError`. */
export async function openZip(data: Uint8Array, signal?: AbortSignal): Promise<Zip> {
  return zipOver(await listEntries(data), signal);
}

/** Reads entries as they are at the time of each call. */
export function zipOver(entries: ZipEntries, signal?: AbortSignal): Zip {
  function find(name: string): ZipEntry {
    const entry = entries.get(name.toLowerCase());
    if (!entry) throw damaged(`its part ${name} is missing`);
    return entry;
  }

  const explain = (name: string, error: unknown): unknown =>
    isDocumentError(error) || signal?.aborted ? error : damaged(`${name}: ${errorMessage(error)}`, error);

  async function* unpack(entry: ZipEntry): AsyncGenerator<Uint8Array> {
    let size = 0;
    try {
      for await (const chunk of entry.unpacked()) {
        size += chunk.length;
        if (size > entry.size) throw damaged(`its part ${entry.name} is larger than it declares`);
        signal?.throwIfAborted();
        yield chunk;
      }
    } catch (error) {
      throw explain(entry.name, error);
    }
  }

  async function* chunks(name: string): AsyncGenerator<string> {
    let decode: Decode | undefined;
    for await (const chunk of unpack(find(name))) {
      decode ??= decoderFor(chunk);
      yield decode(chunk);
    }
  }

  async function* scan(name: string, listener: XmlListener): AsyncGenerator<void> {
    const parser = xmlParser(listener);
    try {
      for await (const chunk of chunks(name)) {
        parser.write(chunk);
        yield;
      }
      parser.close();
    } catch (error) {
      throw explain(name, error);
    }
  }

  return {
    get names() {
      return Array.from(entries.values(), ({ name }) => name);
    },
    has: (name) => entries.has(name.toLowerCase()),
    chunks,
    scan,
    async peek(name, open) {
      for await (const _chunk of scan(name, { open, text: () => undefined, close: () => undefined })) break;
    },
    async bytes(name) {
      const entry = find(name);
      const all = Buffer.alloc(entry.size);
      let length = 0;
      for await (const chunk of unpack(entry)) {
        all.set(chunk, length);
        length += chunk.length;
      }
      return all.subarray(0, length);
    },
    async xml(name) {
      const entry = name === undefined ? undefined : entries.get(name.toLowerCase());
      if (!entry) return undefined;
      checkTreeSize(entry);
      const builder = treeBuilder();
      await drain(scan(entry.name, builder));
      return builder.top.children[0];
    },
  };
}

export function checkTreeSize({ name, size }: ZipEntry): void {
  if (size > LIMITS.treeBytes) throw tooLarge(`its part ${name} unpacks to more than ${megabytes(LIMITS.treeBytes)}`);
}

type Decode = (chunk: Uint8Array) => string;

/** The format allows UTF-8, and UTF-16 with a byte-order mark. For UTF-8, TextDecoder would be the slower by half. */
function decoderFor([first]: Uint8Array): Decode {
  if (first === 0xff || first === 0xfe) {
    const wide = new TextDecoder(first === 0xff ? "utf-16le" : "utf-16be");
    return (chunk) => wide.decode(chunk, { stream: true });
  }
  const decoder = new StringDecoder();
  return (chunk) => decoder.write(chunk);
}

/** Runs a scan to its end. */
export async function drain(scan: AsyncGenerator<void>): Promise<void> {
  while (!(await scan.next()).done);
}
