// The formats of a Word 97-2003 file, as [MS-DOC] describes them: lists of changes, each for a stretch of its bytes.
import { damaged } from "../document-error.js";

/** The operand of each change, by its code. */
export type Properties = Map<number, Buffer>;

const PAGE_BYTES = 512;
const TABLE_DEFINITION = 0xd608;
/** The changes did not fit their page, and are in the Data stream. */
const HUGE = 0x6646;
/** By the top three bits of a code. Where it is 0, the operand states its size. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];

function propertiesIn(bytes: Buffer): Properties {
  const found: Properties = new Map();
  for (let at = 0; at + 3 <= bytes.length; ) {
    const code = bytes.readUInt16LE(at);
    const stated =
      code === TABLE_DEFINITION && at + 4 <= bytes.length ? bytes.readUInt16LE(at + 2) + 1 : (bytes[at + 2] ?? 0) + 1;
    const size = OPERAND_BYTES[code >> 13] || stated;
    found.set(code, bytes.subarray(at + 2, at + 2 + size));
    at += 2 + size;
  }
  return found;
}

/** Where a table row's cells begin and end. */
export function cellEdges(properties: Properties): number[] {
  const definition = properties.get(TABLE_DEFINITION);
  const count = Math.min((definition?.[2] ?? -1) + 1, ((definition?.length ?? 0) - 3) >> 1);
  return Array.from({ length: Math.max(count, 0) }, (_, at) => definition?.readInt16LE(3 + 2 * at) ?? 0);
}

export interface Stretch {
  end: number;
  /** Of a paragraph, its place in the list of styles. */
  style: number;
  properties: Properties;
}

/** The stretches of text or paragraphs that the pages listed in `index` describe, in the order of their bytes. */
export function stretchesIn(kind: "text" | "paragraph", index: Buffer, main: Buffer, data: Buffer): Stretch[] {
  const pages = (index.length - 4) >> 3;
  if (pages * PAGE_BYTES > main.length) throw damaged("it lists more pages than it has");
  return Array.from({ length: Math.max(pages, 0) }, (_, at) => {
    const start = (index.readUInt32LE(4 * (pages + 1 + at)) & 0x3fffff) * PAGE_BYTES;
    const page = main.subarray(start, start + PAGE_BYTES);
    const count = page.readUInt8(PAGE_BYTES - 1);
    return Array.from({ length: count }, (_, run): Stretch => {
      const end = page.readUInt32LE(4 * (run + 1));
      const offset = 2 * page.readUInt8(4 * (count + 1) + run * (kind === "text" ? 1 : 13));
      if (offset === 0) return { end, style: 0, properties: new Map() };
      const size = page.readUInt8(offset);
      if (kind === "text")
        return { end, style: 0, properties: propertiesIn(page.subarray(offset + 1, offset + 1 + size)) };
      const own =
        size > 0
          ? page.subarray(offset + 1, offset + 2 * size)
          : page.subarray(offset + 2, offset + 2 + 2 * page.readUInt8(offset + 1));
      const properties = propertiesIn(own.subarray(2));
      const huge = properties.get(HUGE)?.readUInt32LE();
      return {
        end,
        style: own.readUInt16LE(),
        properties:
          huge === undefined ? properties : propertiesIn(data.subarray(huge + 2, huge + 2 + data.readUInt16LE(huge))),
      };
    });
  }).flat();
}

/** The stretch that holds a byte. */
export function stretchAt(stretches: readonly Stretch[], offset: number): Stretch | undefined {
  let [low, high] = [0, stretches.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stretches[middle]?.end ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return stretches[low];
}
