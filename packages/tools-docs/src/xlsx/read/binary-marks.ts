// The library that reads .xls files passes over their fonts. The records are those of [MS-XLS].
import type { Block } from "../../model/block.js";
import { cellText } from "../../model/inspect.js";
import type { SheetCell } from "../../model/sheet.js";
import { type Format, formatted, markedCell } from "../../read/runs.js";
import type { Source } from "../../read/source.js";
import { struck } from "./rich-text.js";

const RECORD = { font: 0x31, style: 0xe0, sheet: 0x85, numbers: 0xbd, text: 0xfd, texts: 0xfc, more: 0x3c, end: 0x0a };
/** A formula, a number, a packed number, a text or a truth value. Each starts with its row, column and style. */
const CELLS = [0x06, 0x203, 0x27e, RECORD.text, 0x205];

type BinaryRecord = [type: number, body: Buffer];
/** From which character on a text has which font. */
type FontChange = [start: number, font: number];
/** A cell's font, and then the changes of font inside its text. */
type Marks = [start: number, format: Format][];

function* recordsFrom(stream: Buffer, start: number): Generator<BinaryRecord> {
  for (let at = start; at + 4 <= stream.length && stream.readUInt16LE(at) !== RECORD.end; ) {
    const end = at + 4 + stream.readUInt16LE(at + 2);
    yield [stream.readUInt16LE(at), stream.subarray(at + 4, end)];
    at = end;
  }
}

/** Those of each shared text. The list runs on over several records, and each says anew how wide its characters are. */
function fontChanges(head: readonly BinaryRecord[]): FontChange[][] {
  const first = head.findIndex(([type]) => type === RECORD.texts);
  const after = head.findIndex(([type], at) => at > first && type !== RECORD.more);
  const parts = first < 0 ? [] : head.slice(first, after < 0 ? undefined : after).map(([, body]) => body);
  const list = Buffer.concat(parts);
  const changes: FontChange[][] = [];
  let [part, partEnd] = [0, 0];
  for (let at = 8; at + 3 <= list.length; ) {
    const [length, flags] = [list.readUInt16LE(at), list.readUInt8(at + 2)];
    const count = flags & 8 ? list.readUInt16LE(at + 3) : 0;
    at += flags & 8 ? 5 : 3;
    const extra = flags & 4 ? list.readUInt32LE(at) : 0;
    at += flags & 4 ? 4 : 0;
    for (let [left, width] = [length, 1 + (flags & 1)]; left > 0; ) {
      while (partEnd < at && part < parts.length) partEnd += parts[part++]?.length ?? 0;
      if (at >= partEnd) width = 1 + (list.readUInt8(at++) & 1);
      const taken = Math.min(left, Math.ceil(Math.max(partEnd - at, 0) / width));
      [left, at] = [left - taken, at + taken * width];
    }
    changes.push(
      Array.from({ length: count }, (_, n) => [list.readUInt16LE(at + 4 * n), list.readUInt16LE(at + 4 * n + 2)]),
    );
    at += 4 * count + extra;
  }
  return changes;
}

/** The cells with text that is struck out, raised or lowered, by `sheet row column`. */
function markedCells(stream: Buffer): Map<string, Marks> {
  const head = [...recordsFrom(stream, 0)];
  const bodies = (wanted: number): Buffer[] => head.flatMap(([type, body]) => (type === wanted ? [body] : []));
  const fonts = bodies(RECORD.font)
    .map(
      (font): Format => ({
        strike: (font.readUInt8(2) & 8) !== 0,
        script: ([undefined, "super", "sub"] as const)[font.readUInt8(8)],
      }),
    )
    // There is no font number 4.
    .toSpliced(4, 0, {});
  const isMarked = ({ strike, script }: Format): boolean => Boolean(strike || script);
  const found = new Map<string, Marks>();
  if (!fonts.some(isMarked)) return found;
  const [styles, changes] = [bodies(RECORD.style).map((style) => style.readUInt16LE()), fontChanges(head)];
  for (const sheet of bodies(RECORD.sheet)) {
    const name = sheet.toString(sheet.readUInt8(7) & 1 ? "utf16le" : "latin1", 8);
    for (const [type, body] of recordsFrom(stream, sheet.readUInt32LE())) {
      const count = type === RECORD.numbers ? (body.length - 6) / 6 : Number(CELLS.includes(type));
      for (let at = 0; at < count; at++) {
        const inner = type === RECORD.text ? (changes[body.readUInt32LE(6)] ?? []) : [];
        const own: FontChange = [0, styles[body.readUInt16LE(4 + 6 * at)] ?? 0];
        const marks: Marks = [own, ...inner].map(([start, font]) => [start, fonts[font] ?? {}]);
        if (marks.some(([, format]) => isMarked(format)))
          found.set(`${name} ${body.readUInt16LE() + 1} ${body.readUInt16LE(2) + at}`, marks);
      }
    }
  }
  return found;
}

function withMarks(cell: SheetCell, marks: Marks | undefined): SheetCell {
  if (!marks || cell === null) return cell;
  if (marks.length === 1) return struck(cell, marks[0]?.[1].strike);
  const runs = marks.map(([start, format], at) => formatted(cellText(cell).slice(start, marks[at + 1]?.[0]), format));
  return markedCell(runs.filter(({ text }) => text));
}

/** The sheets that were read from an .xls file, with the marks that its Workbook stream has. */
export function withBinaryMarks(source: Source, stream: Uint8Array | undefined): Source {
  const places = markedCells(Buffer.from(stream ?? []));
  async function* blocks(): AsyncGenerator<Block> {
    for await (const block of source.blocks) {
      if (block.type === "sheet") {
        for (const row of block.rows)
          row.cells = row.cells.map((cell, at) => withMarks(cell, places.get(`${block.name} ${row.number} ${at}`)));
      }
      yield block;
    }
  }
  return places.size > 0 ? { ...source, blocks: blocks() } : source;
}
