import { type Archive, notOffice, openArchive } from "./archive.js";
import { childrenOf, createLike, detach } from "./dom.js";
import type { Markup } from "./markup.js";
import { mainPartName } from "./relationships.js";

/** A Word, PowerPoint or Excel file that is being changed: an archive whose parts have content types. */
export interface OfficePackage extends Archive {
  format: "docx" | "pptx" | "xlsx";
  /** The name of the document, presentation or workbook part. */
  main: string;
  /** Replaces or adds a part. A new one needs a content type, unless its extension has one. */
  write(name: string, content: Markup | Uint8Array | Uint8Array[], contentType?: string): void;
  contentType(name: string): string | undefined;
  setContentType(name: string, contentType: string): void;
}

const TYPES = "[Content_Types].xml";
const FORMATS: Record<string, OfficePackage["format"]> = { document: "docx", presentation: "pptx", workbook: "xlsx" };

/** The content type of one of Office's own parts, such as `presentationml.slide`. */
export const officeType = (kind: string): string => `application/vnd.openxmlformats-officedocument.${kind}+xml`;

export const openPackage = async (data: Uint8Array): Promise<OfficePackage> => asPackage(await openArchive(data));

export async function asPackage(archive: Archive): Promise<OfficePackage> {
  const main = await mainPartName(archive.source);
  const format = FORMATS[/(document|presentation|workbook)\d*\.xml$/i.exec(main ?? "")?.[1]?.toLowerCase() ?? ""];
  if (!main || !format) throw notOffice();

  const types = await archive.read(TYPES);
  const overrides = new Map(
    childrenOf(types, "Override").map((entry) => [entry.getAttribute("PartName")?.slice(1).toLowerCase(), entry]),
  );
  const contentType = (name: string): string | undefined =>
    overrides.get(name.toLowerCase())?.getAttribute("ContentType") ?? undefined;

  function setContentType(name: string, type: string | undefined): void {
    if (type === contentType(name)) return;
    // The part is parsed already, so this only marks it as changed.
    void archive.edit(TYPES);
    detach(overrides.get(name.toLowerCase()));
    overrides.delete(name.toLowerCase());
    if (!type) return;
    const entry = createLike(types, "Override", { PartName: `/${name}`, ContentType: type });
    types.appendChild(entry);
    overrides.set(name.toLowerCase(), entry);
  }

  return {
    ...archive,
    main,
    format,
    contentType,
    setContentType,
    write(name, content, type) {
      archive.write(name, content);
      if (type) setContentType(name, type);
    },
    remove(name) {
      archive.remove(name);
      setContentType(name, undefined);
    },
  };
}

/** A template (.dotx, .xltx or .potx) differs from a document only by the type of its main part. */
export function asDocument(file: OfficePackage): void {
  const kind = { docx: "document", xlsx: "sheet", pptx: "presentation" }[file.format];
  const type = file.contentType(file.main);
  if (type) file.setContentType(file.main, type.replace(".template.main", `.${kind}.main`));
}
