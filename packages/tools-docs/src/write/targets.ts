import { posix } from "node:path";
import type { ToolContext, Workspace } from "@keelson/core";
import type { Original } from "../convert/targets.js";
import type { Document } from "../model/document.js";
import { extensionOf } from "../read/formats.js";
import { imagePaths, imagesOf, loadImages } from "./images.js";
import { createDocx, createPdf } from "./library.js";

export async function docxTarget(
  document: Document,
  { workspace }: ToolContext,
  original?: Original,
): Promise<Uint8Array> {
  return (await createDocx(original ? await withOwnImages(document, original.path, workspace) : document)).data;
}

/** An Office file is printed as it is, with its own layout. Anything else goes through Word's format. */
export async function pdfTarget(document: Document, context: ToolContext, original?: Original): Promise<Uint8Array> {
  const isOffice = original?.isWhole && /^(docx|xlsx|pptx)$/.test(extensionOf(original.path));
  return createPdf(isOffice ? original.data : await docxTarget(document, context, original), {
    signal: context.signal,
  });
}

/** A file's images lie beside it. The call did not declare them, so only what a search could list is read. */
export async function withOwnImages(source: Document, path: string, workspace: Workspace): Promise<Document> {
  const folder = posix.dirname(path.replaceAll("\\", "/"));
  const found = new Map<string, string>();
  for (const src of imagePaths(source)) {
    const place = await workspace.locate(posix.join(folder, src));
    if (place.inside && !workspace.withholds(place.path) && (await workspace.stat(place.path)))
      found.set(src, place.display);
  }
  if (found.size === 0) return source;
  const document = structuredClone(source);
  for (const image of imagesOf(document)) {
    if (!image.src?.startsWith("data:")) image.src = found.get(image.src ?? "");
  }
  return loadImages(document, workspace);
}
