// The library that reads .xls files passes over their fonts. The records are those of [MS-XLS].
import type { Block } from "../../model/block.js";
import type { Source } from "../../read/source.js";
import { struck } from "./rich-text.js";

const RECORD = { font: 0x31, style: 0xe0, sheet: 0x85, numbers: 0xbd, end: 0x0a };
/** A formula, a number, a packed number, a text or a truth value. Each starts with its row, column and style. */
const CELLS = [0x06, 0x203, 0x27e, 0xfd, 0x205];

function* recordsFrom(stream: Buffer, start: number): Generator<[type: number, body: Buffer]> {
  for (
    let at = start;
    at + 4 <= stream.length && stream.readUInt16LE(at) !== RECORD.end;
    at += 4 + stream.readUInt16LE(at + 2)
  ) {
    yield [stream.readUInt16LE(at), stream.subarray(at + 4, at + 4 + stream.readUInt16LE(at + 2))];
  }
}

/** The cells in a struck-out font, as `sheet row column`. */
function struckCells(stream: Buffer): Set<string> {
  const head = [...recordsFrom(stream, 0)];
  const bodies = (wanted: number): Buffer[] => head.flatMap(([type, body]) => (type === wanted ? [body] : []));
  // There is no font number 4.
  const fonts = bodies(RECORD.font)
    .map((font) => (font.readUInt8(2) & 8) !== 0)
    .toSpliced(4, 0, false);
  const styles = bodies(RECORD.style).map((style) => fonts[style.readUInt16LE()]);
  const found = new Set<string>();
  for (const sheet of styles.includes(true) ? bodies(RECORD.sheet) : []) {
    const name = sheet.toString(sheet.readUInt8(7) & 1 ? "utf16le" : "latin1", 8);
    for (const [type, body] of recordsFrom(stream, sheet.readUInt32LE())) {
      const count = type === RECORD.numbers ? (body.length - 6) / 6 : Number(CELLS.includes(type));
      for (let at = 0; at < count; at++) {
        if (styles[body.readUInt16LE(4 + 6 * at)])
          found.add(`${name} ${body.readUInt16LE() + 1} ${body.readUInt16LE(2) + at}`);
      }
    }
  }
  return found;
}

/** The sheets that were read from an .xls file, with the cells marked that its Workbook stream strikes out. */
export function withBinaryStrikes(source: Source, stream: Uint8Array | undefined): Source {
  const places = struckCells(Buffer.from(stream ?? []));
  async function* blocks(): AsyncGenerator<Block> {
    for await (const block of source.blocks) {
      for (const row of block.type === "sheet" ? block.rows : []) {
        const name = block.type === "sheet" && block.name;
        row.cells = row.cells.map((cell, at) =>
          struck(cell, cell !== null && places.has(`${name} ${row.number} ${at}`)),
        );
      }
      yield block;
    }
  }
  return places.size > 0 ? { ...source, blocks: blocks() } : source;
}
