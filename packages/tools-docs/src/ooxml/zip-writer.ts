import type { ZipEntry } from "./zip-entries.js";

const VERSION = 20;
const UTF8_NAME = 0x800;
/** 1 January 1980, the date that Office gives every part. */
const DATE = 0x21;

type Field = [bytes: 2 | 4, value: number];

function record(...fields: Field[]): Buffer {
  const buffer = Buffer.alloc(fields.reduce((length, [bytes]) => length + bytes, 0));
  let at = 0;
  for (const [bytes, value] of fields) at = buffer.writeUIntLE(value, at, bytes);
  return buffer;
}

/**
 * Joins entries into a zip, each as it is packed already. The zip libraries would unpack and pack them again, or deflate
 * in JavaScript. Within the limits on reading, no file needs Zip64.
 */
export async function writeZip(entries: readonly ZipEntry[]): Promise<Uint8Array> {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const entry of entries) {
    const { method, crc, size, chunks } = await entry.packed();
    const name = Buffer.from(entry.name);
    const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    const flags = name.length > entry.name.length ? UTF8_NAME : 0;
    const about = Buffer.concat([
      record([2, VERSION], [2, flags], [2, method], [2, 0], [2, DATE]),
      record([4, crc], [4, length], [4, size], [2, name.length], [2, 0]),
    ]);
    const header = Buffer.concat([record([4, 0x04034b50]), about, name]);
    const place = record([2, 0], [2, 0], [2, 0], [4, 0], [4, offset]);
    directory.push(record([4, 0x02014b50], [2, VERSION]), about, place, name);
    body.push(header);
    for (const chunk of chunks) body.push(chunk);
    offset += header.length + length;
  }
  const listing = Buffer.concat(directory);
  const count = entries.length;
  const end = record([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...body, listing, end]);
}
