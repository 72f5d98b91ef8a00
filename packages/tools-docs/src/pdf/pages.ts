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

/** A PDF of some pages of another, exactly as they look. Nothing of the other pages comes along. */
export async function pagesOfPdf(data: Uint8Array, pages: string | number | undefined): Promise<Uint8Array> {
  const source = await loadPdf(data);
  const places = pageNumbers(pages, source.getPageCount(), "page").map((number) => number - 1);
  const kept = places.map((place) => source.getPage(place));
  // A link or a form field leads to other pages, and all that can be reached from a page is copied with it.
  for (const { node } of source.getPages().filter((page) => !kept.includes(page))) {
    for (const key of ["Contents", "Resources", "Annots", "Thumb"]) node.delete(PDFName.of(key));
  }
  for (const page of kept) detachFields(page);
  dropUnusedPictures(kept);
  const result = await PDFDocument.create({ updateMetadata: false });
  for (const page of await result.copyPages(source, places)) result.addPage(page);
  return result.save();
}

/** A field keeps its look. Its parent would bring along the values of the fields on other pages. */
function detachFields({ node }: PDFPage): void {
  for (const entry of node.Annots()?.asArray() ?? []) {
    const annotation = node.context.lookup(entry);
    if (annotation instanceof PDFDict) annotation.delete(PDFName.of("Parent"));
  }
}

/** Some programs list the pictures of all pages as the resources of each. */
function dropUnusedPictures(pages: readonly PDFPage[]): void {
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
  for (const [pictures, names] of used) {
    for (const name of pictures.keys()) if (!names.has(name.asString())) pictures.delete(name);
  }
}

const textOf = (stream: PDFRawStream): string => Buffer.from(decodePDFRawStream(stream).decode()).toString("latin1");
