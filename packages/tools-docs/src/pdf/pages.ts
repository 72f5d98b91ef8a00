import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  type PDFObject,
  type PDFPage,
  PDFRawStream,
} from "@cantoo/pdf-lib";
import { errorMessage } from "@keelson/core";
import { damaged, documentError } from "../document-error.js";
import { pageNumbers } from "../read/page-range.js";

/** A PDF, ready to be changed. Many have a password that only limits editing, and open with an empty one. */
export async function loadPdf(data: Uint8Array): Promise<PDFDocument> {
  try {
    const file = await PDFDocument.load(data, { password: "", updateMetadata: false });
    // The library finds a broken page tree only when it is walked.
    file.getPages();
    return file;
  } catch (cause) {
    if (!/password|encrypt/i.test(String(cause))) throw damaged("its pages cannot be found", cause);
    throw documentError("locked", "The PDF has a password. Ask the user for a copy without one.");
  }
}

/** Some pages of a PDF. By default they are all. */
export interface PdfPart {
  data: Uint8Array;
  pages?: string | number;
  /** What errors call it. */
  name?: string;
}

/** One PDF of these pages, exactly as they look. Nothing of the other pages comes along. */
export async function joinPdfs(parts: readonly PdfPart[]): Promise<{ data: Uint8Array; count: number }> {
  const result = await PDFDocument.create({ updateMetadata: false });
  for (const { data, pages, name } of parts) {
    try {
      await addPages(result, await loadPdf(data), pages);
    } catch (error) {
      throw name ? new Error(`${name}: ${errorMessage(error)}`, { cause: error }) : error;
    }
  }
  return { data: await result.save(), count: result.getPageCount() };
}

export const pagesOfPdf = async (data: Uint8Array, pages: PdfPart["pages"]): Promise<Uint8Array> =>
  (await joinPdfs([{ data, pages }])).data;

/** A PDF for each range of pages, or with none for each page. */
export async function splitPdf(
  data: Uint8Array,
  ranges: readonly (string | number)[],
  most: number,
): Promise<Uint8Array[]> {
  const source = await loadPdf(data);
  const parts = ranges.length > 0 ? ranges : source.getPageIndices().map((index) => index + 1);
  if (parts.length > most) throw new Error(`parts: the PDF has over ${most} pages. Give the pages of each file.`);
  const files: Uint8Array[] = [];
  for (const pages of parts) {
    const result = await PDFDocument.create({ updateMetadata: false });
    await addPages(result, source, pages);
    files.push(await result.save());
  }
  return files;
}

async function addPages(result: PDFDocument, source: PDFDocument, pages: PdfPart["pages"]): Promise<void> {
  const places = pageNumbers(pages, source.getPageCount(), "page").map((number) => number - 1);
  const kept = places.map((place) => source.getPage(place));
  // All that can be reached from a page is copied with it, so whatever leads to other pages is taken off meanwhile.
  const removed: [PDFDict, PDFName, PDFObject][] = [];
  const remove = (owner: PDFDict, key: PDFName): void => {
    const value = owner.get(key);
    if (value) removed.push([owner, key, value]);
    owner.delete(key);
  };
  for (const { node } of kept) {
    remove(node, PDFName.of("B"));
    for (const annotation of node
      .Annots()
      ?.asArray()
      .map((entry) => node.context.lookup(entry)) ?? []) {
      if (!(annotation instanceof PDFDict)) continue;
      // A field's parent would bring the fields of other pages along, so the field takes over what it says itself.
      for (const key of ["FT", "T", "TU", "V", "Ff"].map(PDFName.of)) {
        const value = annotation.get(key) ?? annotation.lookupMaybe(PDFName.of("Parent"), PDFDict)?.get(key);
        if (value && annotation.get(PDFName.of("Subtype")) === PDFName.of("Widget")) annotation.set(key, value);
      }
      const isWebLink = annotation.lookupMaybe(PDFName.of("A"), PDFDict)?.has(PDFName.of("URI"));
      for (const key of ["P", "Parent", "Dest", "AA", "IRT", ...(isWebLink ? [] : ["A"])])
        remove(annotation, PDFName.of(key));
    }
  }
  for (const [pictures, name] of unusedPictures(kept)) remove(pictures, name);
  for (const page of await result.copyPages(source, places)) result.addPage(page);
  for (const [owner, key, value] of removed) owner.set(key, value);
}

/** Some programs list the pictures of all pages as the resources of each. */
function unusedPictures(pages: readonly PDFPage[]): [PDFDict, PDFName][] {
  const used = new Map<PDFDict, Set<string>>();
  const seen = new Set<PDFObject>();
  const visit = (streams: (PDFObject | undefined)[], resources: PDFDict | undefined): void => {
    const pictures = resources?.lookupMaybe(PDFName.of("XObject"), PDFDict);
    if (!pictures) return;
    const names = used.get(pictures) ?? new Set();
    used.set(pictures, names);
    const content = streams.map((stream) => (stream instanceof PDFRawStream ? textOf(stream) : "")).join("\n");
    for (const [, written = ""] of content.matchAll(/\/([^\s/[\]()<>]+)\s+Do\b/g)) {
      const name = PDFName.of(written);
      names.add(name.asString());
      const form = pictures.lookup(name);
      if (!(form instanceof PDFRawStream) || form.dict.get(PDFName.of("Subtype")) !== PDFName.of("Form")) continue;
      if (seen.has(form)) continue;
      seen.add(form);
      visit([form], form.dict.lookupMaybe(PDFName.of("Resources"), PDFDict) ?? resources);
    }
  };
  for (const { node } of pages) {
    const contents = node.Contents();
    const streams =
      contents instanceof PDFArray ? contents.asArray().map((entry) => node.context.lookup(entry)) : [contents];
    visit(streams, node.Resources());
  }
  return [...used].flatMap(([pictures, names]) =>
    pictures.keys().flatMap((name): [PDFDict, PDFName][] => (names.has(name.asString()) ? [] : [[pictures, name]])),
  );
}

const textOf = (stream: PDFRawStream): string => Buffer.from(decodePDFRawStream(stream).decode()).toString("latin1");
