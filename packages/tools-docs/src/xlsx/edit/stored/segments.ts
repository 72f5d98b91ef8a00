import { deflateRawSync, inflateRawSync } from "node:zlib";

/** Past this many bytes, a sheet's XML is held packed. That takes a tenth of the memory, and some time. */
const MAX_PLAIN_BYTES = 16 * 1024 * 1024;
const MAX_UNPACKED = 4;

/** Gives the XML of some neighbouring rows. */
export type Segment = () => Buffer;

/** Makes the function that keeps the segments of one sheet. */
export function segmentStore(): (bytes: Buffer) => Segment {
  let plainBytes = 0;
  let recent: { packed: Buffer; bytes: Buffer }[] = [];

  function packedSegment(packed: Buffer, chunkSize: number): Segment {
    return () => {
      const known = recent.find((each) => each.packed === packed);
      if (known) return known.bytes;
      const bytes = inflateRawSync(packed, { chunkSize });
      recent = [{ packed, bytes }, ...recent.slice(0, MAX_UNPACKED - 1)];
      return bytes;
    };
  }

  const plainSegment =
    (bytes: Buffer): Segment =>
    () =>
      bytes;

  return (bytes) => {
    plainBytes += bytes.length;
    if (plainBytes <= MAX_PLAIN_BYTES) return plainSegment(bytes);
    // The copy frees the rest of zlib's own buffer.
    return packedSegment(Buffer.from(deflateRawSync(bytes, { level: 1 })), bytes.length + 64);
  };
}
