import JSZip from "jszip";
import { damaged, documentError, tooLarge } from "../document-error.js";
import { LIMITS, megabytes } from "../limits.js";
import { childrenOf, createLike, detach, type Element, parseDom, serialise } from "./dom.js";
import type { Markup } from "./markup.js";
import { mainPartName } from "./relationships.js";
import { openZip, type Zip } from "./zip.js";

/** An Office file that is being changed. A part that nobody changes is saved as the same bytes. */
export interface OfficePackage {
  /** The file as it was opened. */
  source: Zip;
  format: "docx" | "pptx" | "xlsx";
  /** The name of the document, presentation or workbook part. */
  main: string;
  names(): string[];
  has(name: string): boolean;
  bytes(name: string): Promise<Uint8Array>;
  text(name: string): Promise<string>;
  /** A part's root. Changes to it are saved only if `edit` is called for the part too. */
  read(name: string): Promise<Element>;
  edit(name: string): Promise<Element>;
  /** Replaces or adds a part. A new one needs a content type, unless its extension has one. */
  write(name: string, content: Markup | Uint8Array, contentType?: string): void;
  remove(name: string): void;
  contentType(name: string): string | undefined;
  /** A free name for a new part: `ppt/slides/slide1.xml` may give `ppt/slides/slide4.xml`. */
  freeName(like: string): string;
  save(): Promise<Uint8Array>;
}

const TYPES = "[Content_Types].xml";
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const FORMATS: Record<string, OfficePackage["format"]> = { document: "docx", presentation: "pptx", workbook: "xlsx" };

/** The content type of one of Office's own parts, such as `presentationml.slide`. */
export const officeType = (kind: string): string => `application/vnd.openxmlformats-officedocument.${kind}+xml`;

export async function openPackage(data: Uint8Array): Promise<OfficePackage> {
  const { source, main, format } = await identify(data);
  // JSZip only writes. It copies untouched parts without unpacking them.
  const output = await JSZip.loadAsync(data);
  // Office matches names in any letter case.
  const spellings = new Map(source.names.map((name) => [name.toLowerCase(), name]));
  const spelled = (name: string): string => spellings.get(name.toLowerCase()) ?? name;
  const written = new Map<string, Uint8Array>();
  const trees = new Map<string, Element>();
  const edited = new Set<string>();

  const bytes = async (name: string): Promise<Uint8Array> => written.get(spelled(name)) ?? source.bytes(name);

  async function text(name: string): Promise<string> {
    const content = await bytes(name);
    return new TextDecoder(content[0] === 0xff ? "utf-16le" : content[0] === 0xfe ? "utf-16be" : "utf-8").decode(
      content,
    );
  }

  async function read(name: string): Promise<Element> {
    const tree = trees.get(spelled(name)) ?? (await parsePart(name, await text(name), source));
    trees.set(spelled(name), tree);
    return tree;
  }

  const types = await read(TYPES);
  const overrides = new Map(
    childrenOf(types, "Override").map((entry) => [spelled(entry.getAttribute("PartName")?.slice(1) ?? ""), entry]),
  );

  function setType(name: string, contentType: string | undefined): void {
    detach(overrides.get(name));
    overrides.delete(name);
    edited.add(spelled(TYPES));
    if (!contentType) return;
    const entry = createLike(types, "Override", { PartName: `/${name}`, ContentType: contentType });
    types.appendChild(entry);
    overrides.set(name, entry);
  }

  function forget(name: string): void {
    for (const held of [written, trees, edited]) held.delete(name);
  }

  return {
    source,
    main,
    format,
    bytes,
    text,
    read,
    names: () => [...spellings.values()],
    has: (name) => spellings.has(name.toLowerCase()),
    contentType: (name) => overrides.get(spelled(name))?.getAttribute("ContentType") ?? undefined,
    edit(name) {
      edited.add(spelled(name));
      return read(name);
    },
    write(given, content, contentType) {
      const name = spelled(given);
      forget(name);
      spellings.set(name.toLowerCase(), name);
      written.set(name, "markup" in content ? Buffer.from(DECLARATION + content.markup) : content);
      if (contentType) setType(name, contentType);
    },
    remove(given) {
      const name = spelled(given);
      forget(name);
      if (overrides.has(name)) setType(name, undefined);
      spellings.delete(name.toLowerCase());
      output.remove(name);
    },
    freeName(like) {
      for (let number = 1; ; number++) {
        const name = like.replace(/\d*(\.\w+)?$/, (_, extension = "") => `${number}${extension}`);
        if (!spellings.has(name.toLowerCase())) return name;
      }
    },
    async save() {
      for (const name of edited) written.set(name, Buffer.from(DECLARATION + serialise(await read(name))));
      for (const [name, content] of written) output.file(name, content, { createFolders: false });
      return output.generateAsync({ type: "uint8array", compression: "DEFLATE" });
    },
  };
}

async function identify(data: Uint8Array): Promise<Pick<OfficePackage, "source" | "main" | "format">> {
  if (data.length > LIMITS.fileBytes) throw tooLarge(`it is larger than ${megabytes(LIMITS.fileBytes)}`);
  const start = Buffer.from(data.subarray(0, 2));
  if (start.toString("hex") === "d0cf") {
    const advice = "Ask the user for a copy saved as DOCX, XLSX or PPTX without a password.";
    throw documentError("unsupported", `The file has a password, or is in a legacy binary format. ${advice}`);
  }
  const source = start.toString() === "PK" ? await openZip(data) : undefined;
  const main = source && (await mainPartName(source));
  const format = FORMATS[/(document|presentation|workbook)\d*\.xml$/i.exec(main ?? "")?.[1]?.toLowerCase() ?? ""];
  if (!source || !main || !format) throw documentError("unsupported", "The file is not a DOCX, PPTX or XLSX file.");
  return { source, main, format };
}

async function parsePart(name: string, text: string, source: Zip): Promise<Element> {
  // The readers' parser holds the limits on size and nesting, and says where XML is broken.
  await source.xml(name);
  try {
    return parseDom(text);
  } catch (error) {
    throw damaged(`${name} is not well-formed XML`, error);
  }
}
