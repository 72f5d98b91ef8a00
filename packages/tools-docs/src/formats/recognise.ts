// Knows a file by what it holds. Each format's reader is loaded when it is opened.
import { damaged, documentError, locked, tooLarge } from "../document-error.js";
import type { InnerReader } from "../docx/read/chunks.js";
import type { Block } from "../model/block.js";
import type { Zip } from "../ooxml/zip.js";
import type { ReadOptions, Source } from "../read/source.js";
import { extensionOf, type FormatName, formatNamed, isBinaryExtension } from "./names.js";
import { refusalFor, refusalForZip } from "./unreadable.js";

/** A file whose format is known. */
export interface Recognised {
  format: FormatName;
  open(): Promise<Source> | Source;
}

const COMPOUND_FILE = "d0cf11e0a1b11ae1";
/** By the name of a stream that each holds. A mail or a document may embed the others, so those come first. */
const COMPOUND_FORMATS = [
  ["msg", "__properties_version1.0"],
  ["hwp", "HwpSummaryInformation"],
  ["hwp", "BodyText"],
  ["ppt", "PowerPoint Document"],
  ["doc", "WordDocument"],
  ["xls", "Workbook"],
  ["xls", "Book"],
] as const;
const ODF_FORMATS: Record<string, FormatName | undefined> = { text: "odt", spreadsheet: "ods", presentation: "odp" };
/** Files inside files, as a Word file may have. */
const MAX_DEPTH = 2;

const blocksOnly = (blocks: Block[]): Source => ({ blocks, warnings: new Set() });
const openZip = async (data: Uint8Array, { signal }: ReadOptions): Promise<Zip> =>
  (await import("../ooxml/zip.js")).openZip(data, signal);

export async function recognise(data: Buffer, options: ReadOptions, depth = 0): Promise<Recognised> {
  const extension = extensionOf(options.name);
  if (data.length === 0 && isBinaryExtension(extension)) throw damaged("it is empty");
  const start = data.toString("latin1", 0, 1024);
  if (start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06")) return recogniseZip(data, options, depth);
  // Readers of PDF allow other bytes before the signature, and some programs write them.
  if (start.startsWith("%PDF-") || (extension === "pdf" && start.includes("%PDF-"))) {
    return { format: "pdf", open: async () => (await import("../pdf/read/pdf.js")).openPdf(data, options) };
  }
  const refusal = refusalFor(data, options.name);
  if (refusal) throw refusal;
  if (data.toString("hex", 0, 8) === COMPOUND_FILE) return recogniseCompound(data, options);
  if (start.startsWith("HWP Document File")) return { format: "hwp", open: () => openConverted("hwpx", data, options) };
  if (start.startsWith("{\\rtf"))
    return { format: "rtf", open: async () => blocksOnly((await import("../rtf/read.js")).readRtf(data)) };
  const isMime = /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*?(?:MIME-Version|Received|Message-ID):/i.test(start);
  if (formatNamed(extension) === "eml" || (isMime && (!extension || isBinaryExtension(extension)))) {
    const open = async (): Promise<Source> => {
      const mail = await (await import("../mail/eml.js")).readEml(data);
      // A saved web page is MIME too, but has no sender to show.
      if (extension !== "eml" && !mail.headers.To && mail.html)
        return blocksOnly((await import("../html/read/html.js")).readHtml(mail.html));
      return (await import("../mail/mail.js")).mailSource(mail);
    };
    return { format: "eml", open };
  }

  const decoded = await (await import("../text/decode.js")).decodeText(data, options.encoding);
  if (decoded) {
    const { textFormat, openText } = await import("../text/text.js");
    const format = textFormat(decoded.text, formatNamed(extension), extension);
    return { format, open: () => openText(format, decoded, extension) };
  }
  if (isBinaryExtension(extension)) throw damaged(`it is not a .${extension} file inside, and may be encrypted`);
  throw documentError("unsupported", "The file is binary, in no known format. Ask for it as PDF, DOCX, XLSX or CSV.");
}

function recogniseCompound(data: Buffer, options: ReadOptions): Recognised {
  const holds = (stream: string): boolean => data.includes(`${stream}\0`, 0, "utf16le");
  const held = COMPOUND_FORMATS.filter(([, stream]) => holds(stream)).map(([name]) => name);
  const format = held.find((name) => name === formatNamed(extensionOf(options.name))) ?? held[0];
  if (format !== "msg" && ["EncryptedPackage", "EncryptionInfo"].some((name) => data.includes(name, 0, "utf16le")))
    throw locked();
  if (!format) throw damaged("it is a binary Office file with no document in it");
  const openers = {
    msg: async () =>
      (await import("../mail/mail.js")).mailSource(
        await (await import("../mail/msg.js")).readMsg(data, options.signal),
      ),
    doc: async () => (await import("../doc/read.js")).openDoc(data, options.signal),
    hwp: () => openConverted("hwpx", data, options),
    async xls() {
      const { parseApart } = await import("../parse-apart.js");
      const { withBinaryMarks } = await import("../xlsx/read/binary-marks.js");
      const [source, streams] = await Promise.all([
        openConverted("xlsx", data, options),
        parseApart("streams", data, options.signal),
      ]);
      return withBinaryMarks(source, streams.Workbook);
    },
    ppt: () => openConverted("pptx", data, options),
  };
  return { format, open: openers[format] };
}

/** An older format is read as its successor. It has no ids, since it cannot be edited. */
async function openConverted(to: "hwpx" | "xlsx" | "pptx", data: Buffer, options: ReadOptions): Promise<Source> {
  const converted =
    to === "pptx"
      ? await (await import("./libreoffice.js")).convertWithLibreOffice(data, "ppt", to, options.signal)
      : await (await import("../parse-apart.js")).parseApart(to, data, options.signal);
  return (await recogniseZip(converted, { ...options, ids: false }, 0)).open();
}

async function recogniseZip(data: Uint8Array, options: ReadOptions, depth: number): Promise<Recognised> {
  const zip = await openZip(data, options);
  const shown = options.ids ? (await import("../ooxml/ids.js")).withIds(zip) : zip;
  if (zip.has("Contents/section0.xml")) {
    return { format: "hwpx", open: async () => (await import("../hwpx/read/hwpx.js")).openHwpx(shown) };
  }
  if (zip.has("xl/workbook.bin"))
    return { format: "xls", open: () => openConverted("xlsx", Buffer.from(data), options) };
  if (zip.has("encrypted-package")) throw locked();
  if (zip.has("content.xml") && zip.has("mimetype")) {
    const kind = /opendocument\.([a-z]+)/.exec((await zip.bytes("mimetype")).toString())?.[1] ?? "";
    return {
      format: ODF_FORMATS[kind] ?? "odt",
      open: async () => (await import("../odf/read.js")).openOdf(zip, options),
    };
  }
  const main = (await (await import("../ooxml/relationships.js")).mainPartName(zip)) ?? "";
  let root: string | undefined;
  if (main && !main.endsWith(".bin")) {
    await zip.peek(main, (name) => {
      root ??= name;
    });
  }
  const readInner: InnerReader = async (inner, name) => {
    if (depth >= MAX_DEPTH) throw tooLarge(`files lie more than ${MAX_DEPTH} deep inside it`);
    const source = await (await recognise(Buffer.from(inner), { name, signal: options.signal }, depth + 1)).open();
    const blocks: Block[] = [];
    for await (const block of source.blocks) blocks.push(block);
    await source.close?.();
    return blocks;
  };
  switch (root) {
    case "document":
      return {
        format: "docx",
        open: async () => (await import("../docx/read/docx.js")).openDocx(shown, main, readInner),
      };
    case "workbook":
      return { format: "xlsx", open: async () => (await import("../xlsx/read/xlsx.js")).openXlsx(zip, main, options) };
    case "presentation":
      return { format: "pptx", open: async () => (await import("../pptx/read/pptx.js")).openPptx(zip, main, options) };
    default:
      throw refusalForZip(zip.names);
  }
}
