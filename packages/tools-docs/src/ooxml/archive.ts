import { damaged, documentError, tooLarge } from "../document-error.js";
import { LIMITS, megabytes } from "../limits.js";
import { type Element, parseDom, serialise } from "./dom.js";
import type { Markup } from "./markup.js";
import { checkTreeSize, drain, type Zip, zipOver } from "./zip.js";
import { listEntries, pack, packedEntry, plainEntry } from "./zip-entries.js";
import { writeZip } from "./zip-writer.js";

/** A zip of XML parts that is being changed. A part that nobody changes is saved as it was, without being unpacked. */
export interface Archive extends Pick<Zip, "has" | "bytes" | "chunks" | "scan"> {
  /** The file as it was opened. */
  source: Zip;
  /** The file as it stands now, for the readers. */
  current(): Zip;
  names(): string[];
  text(name: string): Promise<string>;
  /** Rejects unless a part is well-formed XML within the limits. */
  check(name: string): Promise<void>;
  /** A part's root. Changes to it are saved only if `edit` is called for the part too. */
  read(name: string): Promise<Element>;
  edit(name: string): Promise<Element>;
  /** Replaces or adds a part. */
  write(name: string, content: Markup | Uint8Array | Uint8Array[]): void;
  /** Replaces a part with content that is packed as it comes. The content may read the part that it replaces. */
  rewrite(name: string, content: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>): Promise<void>;
  remove(name: string): void;
  /** A free name for a new part: `ppt/slides/slide1.xml` may give `ppt/slides/slide4.xml`. */
  freeName(like: string): string;
  save(): Promise<Uint8Array>;
}

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

const UNHEARD = { open: (): void => undefined, text: (): void => undefined, close: (): void => undefined };

export async function openArchive(data: Uint8Array): Promise<Archive> {
  checkSignature(data);
  const entries = await listEntries(data);
  const source = zipOver(new Map(entries));
  const zip = zipOver(entries);
  const trees = new Map<string, Element>();
  const edited = new Set<string>();
  // Office matches names in any letter case.
  const keyOf = (name: string): string => name.toLowerCase();
  const spelled = (name: string): string => entries.get(keyOf(name))?.name ?? name;

  function store(name: string, content: Markup | Uint8Array | Uint8Array[]): void {
    const chunks = "markup" in content ? [Buffer.from(DECLARATION + content.markup)] : [content].flat();
    entries.set(keyOf(name), plainEntry(spelled(name), chunks));
  }

  /** Brings the bytes of edited parts up to date with their trees. */
  function current(names: Iterable<string> = edited): Zip {
    for (const name of names) {
      const tree = edited.has(keyOf(name)) && trees.get(keyOf(name));
      if (tree) store(name, { markup: serialise(tree) });
    }
    return zip;
  }

  async function text(name: string): Promise<string> {
    const entry = entries.get(keyOf(name));
    if (entry) checkTreeSize(entry);
    const pieces: string[] = [];
    for await (const chunk of current([name]).chunks(name)) pieces.push(chunk);
    return pieces.join("").replace(/^\ufeff/, "");
  }

  async function check(name: string): Promise<void> {
    const entry = entries.get(keyOf(name));
    if (entry) checkTreeSize(entry);
    await drain(current([name]).scan(name, UNHEARD));
  }

  async function read(name: string): Promise<Element> {
    const known = trees.get(keyOf(name));
    if (known) return known;
    await check(name);
    const content = await text(name);
    const tree = trees.get(keyOf(name)) ?? parsePart(name, content);
    trees.set(keyOf(name), tree);
    return tree;
  }

  function forget(name: string): void {
    trees.delete(keyOf(name));
    edited.delete(keyOf(name));
  }

  return {
    source,
    text,
    check,
    read,
    current: () => current(),
    names: () => zip.names,
    has: zip.has,
    bytes: (name) => current([name]).bytes(name),
    chunks: (name) => current([name]).chunks(name),
    scan: (name, listener) => current([name]).scan(name, listener),
    edit(name) {
      edited.add(keyOf(name));
      return read(name);
    },
    write(name, content) {
      forget(name);
      store(name, content);
    },
    async rewrite(name, content) {
      entries.set(keyOf(name), packedEntry(spelled(name), await pack(content)));
      forget(name);
    },
    remove(name) {
      forget(name);
      entries.delete(keyOf(name));
    },
    freeName(like) {
      for (let number = 1; ; number++) {
        const name = like.replace(/\d*(\.\w+)?$/, (_, extension = "") => `${number}${extension}`);
        if (!zip.has(name)) return name;
      }
    },
    save() {
      current();
      return writeZip([...entries.values()]);
    },
  };
}

export const notOffice = (): Error => documentError("unsupported", "The file is not a DOCX, PPTX, XLSX or HWPX file.");

function checkSignature(data: Uint8Array): void {
  if (data.length > LIMITS.fileBytes) throw tooLarge(`it is larger than ${megabytes(LIMITS.fileBytes)}`);
  const start = Buffer.from(data.subarray(0, 2));
  if (start.toString("hex") === "d0cf") {
    const advice = "Ask the user for a copy saved as DOCX, XLSX, PPTX or HWPX without a password.";
    throw documentError("unsupported", `The file has a password, or is in a legacy binary format. ${advice}`);
  }
  if (start.toString() !== "PK") throw notOffice();
}

function parsePart(name: string, text: string): Element {
  try {
    return parseDom(text);
  } catch (error) {
    throw damaged(`${name} is not well-formed XML`, error);
  }
}
