// Word 97-2003 files. The libraries for them give bare text, without tables and with struck-out words unmarked.
import iconv from "iconv-lite";
import { damaged, documentError, locked } from "../document-error.js";
import type { Block, Note } from "../model/block.js";
import { parseApart } from "../parse-apart.js";
import { flow } from "../read/flow.js";
import type { Format } from "../read/runs.js";
import type { Source } from "../read/source.js";
import { numbering } from "./numbering.js";
import { cellEdges, type Properties, type Stretch, stretchAt, stretchesIn } from "./properties.js";

const [FIRST_VERSION, ENCRYPTED, SECOND_TABLE] = [0xc0, 0x100, 0x200];
/** Where the file's header has the lengths of its stories, and the places of its tables. */
const [STORY_LENGTHS, PLACES] = [76, 154];
const PLACE = { margins: 11, textFormats: 12, paragraphFormats: 13, pieces: 33, lists: 73, listUses: 74 };
/** In the order in which their text is stored. */
const STORIES = ["body", "footnote", "header", "unused", "comment", "endnote", "body", "header"] as const;
const CODE = { inTable: 0x2416, endsRow: 0x2417, outline: 0x2640, listLevel: 0x260a, list: 0x460b, script: 0x2a48 };
const MARKS: Record<string, string | undefined> = { "\t": "\t", "\v": "\n", "\x1e": "-" };

/** A run of characters of one format, or one control character. `offset` is that of its bytes. */
interface Run {
  text: string;
  offset: number;
}

interface WordFile {
  runs(from: number, to: number): Generator<Run>;
  texts: Stretch[];
  paragraphs: Stretch[];
  count: ReturnType<typeof numbering>;
}

export async function openDoc(bytes: Uint8Array, signal?: AbortSignal): Promise<Source> {
  const streams = await parseApart("streams", bytes, signal);
  const stream = (name: string): Buffer => Buffer.from(streams[name] ?? []);
  const main = stream("WordDocument");
  const flags = main.readUInt16LE(10);
  if (flags & ENCRYPTED) throw locked();
  if (main.readUInt16LE(2) < FIRST_VERSION) {
    throw documentError("unsupported", "The file is from Word 95 or earlier. Open it and save it as .docx.");
  }
  const table = stream(flags & SECOND_TABLE ? "1Table" : "0Table");
  const from = (place: number): Buffer => table.subarray(main.readUInt32LE(PLACES + 8 * place));
  const part = (place: number): Buffer => from(place).subarray(0, main.readUInt32LE(PLACES + 8 * place + 4));
  const texts = stretchesIn("text", part(PLACE.textFormats), main, stream("Data"));
  const file: WordFile = {
    texts,
    paragraphs: stretchesIn("paragraph", part(PLACE.paragraphFormats), main, stream("Data")),
    runs: runReader(part(PLACE.pieces), main, texts),
    count: numbering(part(PLACE.lists).length > 0 ? from(PLACE.lists) : Buffer.alloc(0), part(PLACE.listUses)),
  };

  let start = 0;
  const stories = STORIES.map((kind, at): Block[] => {
    const length = main.readUInt32LE(STORY_LENGTHS + 4 * at);
    start += length;
    if (at === STORIES.indexOf("header")) return marginsOf(file, part(PLACE.margins), start - length);
    const blocks = readStory(file, start - length, start);
    return kind === "body" || kind === "unused" || blocks.length === 0
      ? blocks
      : [{ type: "note", kind, blocks } satisfies Note];
  });
  return { blocks: stories.flat(), warnings: new Set() };
}

/** After six separators of notes, each section has these. `index` says where each begins. */
const MARGINS = ["header", "header", "footer", "footer", "header", "footer"] as const;

function marginsOf(file: WordFile, index: Buffer, start: number): Note[] {
  const places = Array.from({ length: index.length >> 2 }, (_, at) => start + index.readUInt32LE(4 * at)).slice(6, -1);
  const notes = places.slice(1).map((end, at): Note => {
    const from = places[at] ?? end;
    if (end < from) throw damaged("its headers are out of order");
    return { type: "note", kind: MARGINS[at % MARGINS.length] ?? "header", blocks: readStory(file, from, end) };
  });
  return [
    ...new Map(notes.filter(({ blocks }) => blocks.length > 0).map((note) => [JSON.stringify(note), note])).values(),
  ];
}

/** The text is stored in pieces, each in UTF-16 or with one byte for a character. */
function runReader(index: Buffer, main: Buffer, texts: readonly Stretch[]): WordFile["runs"] {
  let at = 0;
  while (index.readUInt8(at) === 1) at += 3 + index.readUInt16LE(at + 1);
  const count = Math.floor((index.readUInt32LE(at + 1) - 4) / 12);
  const list = index.subarray(at + 5);
  if (list.readUInt32LE(4 * count) > main.length) throw damaged("it claims more text than it has");
  return function* (from, to) {
    let place = from;
    for (let piece = 0; piece < count && place < to; piece++) {
      const [first, last] = [list.readUInt32LE(4 * piece), Math.min(list.readUInt32LE(4 * piece + 4), to, main.length)];
      const stored = list.readUInt32LE(4 * (count + 1) + 8 * piece + 2);
      const [width, base] = stored & 0x40000000 ? [1, (stored & 0x3fffffff) / 2] : [2, stored];
      while (place < last) {
        const offset = base + (place - first) * width;
        const length = Math.min(
          last - place,
          Math.ceil(((stretchAt(texts, offset)?.end ?? Infinity) - offset) / width),
        );
        const text = iconv.decode(main.subarray(offset, offset + length * width), width === 1 ? "cp1252" : "utf16le", {
          stripBOM: false,
        });
        for (const run of text.matchAll(/\p{Cc}|\P{Cc}+/gu)) yield { text: run[0], offset: offset + run.index * width };
        place += Math.max(length, 1);
      }
    }
  };
}

function readStory({ runs, texts, paragraphs, count }: WordFile, from: number, to: number): Block[] {
  const story = flow();
  /** For each field that is open, whether its instruction is still being read. */
  const fields: boolean[] = [];
  let notes = 0;
  for (const { text, offset } of runs(from, to)) {
    const format = formatOf(stretchAt(texts, offset)?.properties);
    if (text === "\x13") fields.push(true);
    else if (text === "\x14") fields.splice(-1, 1, false);
    else if (text === "\x15") fields.pop();
    else if (text === "\r" || text === "\x07" || text === "\f") {
      const { style = 0, properties = new Map() } = stretchAt(paragraphs, offset) ?? {};
      const number = (code: number): number | undefined => properties.get(code)?.[0];
      if (text === "\x07") number(CODE.endsRow) ? story.endRow(cellEdges(properties)) : story.endCell();
      else {
        // The first nine styles after Normal are always the headings.
        const outline = number(CODE.outline) ?? (style > 0 ? style - 1 : 9);
        const list = properties.get(CODE.list);
        const item = list?.length === 2 ? count(list.readInt16LE(), number(CODE.listLevel) ?? 0) : undefined;
        story.endParagraph({
          isInTable: number(CODE.inTable) === 1,
          heading: outline < 9 ? outline + 1 : undefined,
          item,
        });
      }
    } else if (fields.at(-1) || fields[0]) continue;
    else if (text === "\x01") story.inline({ type: "image", alt: "" });
    else if (text === "\x02") story.text(`[${++notes}]`, {});
    else story.text(/\p{Cc}/u.test(text) ? (MARKS[text] ?? "") : text, format);
  }
  return story.finish();
}

function formatOf(properties: Properties | undefined): Format {
  // 0x81 means the opposite of the style, which seldom has any of these.
  const isOn = (code: number): boolean => ((properties?.get(code)?.[0] ?? 0) & 1) === 1;
  return {
    bold: isOn(0x0835),
    italic: isOn(0x0836),
    strike: isOn(0x0837) || isOn(0x2a53),
    hidden: isOn(0x083c),
    script: ([undefined, "super", "sub"] as const)[properties?.get(CODE.script)?.[0] ?? 0],
    change: isOn(0x0800) ? "deleted" : isOn(0x0801) ? "inserted" : undefined,
  };
}
