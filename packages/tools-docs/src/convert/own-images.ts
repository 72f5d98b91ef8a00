import { posix } from "node:path";
import type { Workspace } from "@keelson/core";
import type { Document } from "../model/document.js";
import { imagePaths, imagesOf, loadImages } from "../report/images.js";

/** A file's images lie beside it. The call did not declare them, so only what a search could list is read. */
export async function withOwnImages(source: Document, path: string, workspace: Workspace): Promise<Document> {
  const folder = posix.dirname(path.replaceAll("\\", "/"));
  const found = new Map<string, string | undefined>();
  const warnings = [...(source.warnings ?? [])];
  for (const src of imagePaths(source)) {
    const place = await workspace.locate(posix.join(folder, src.replaceAll("\\", "/")));
    const isThere = place.inside && !workspace.withholds(place.path) && (await workspace.stat(place.path));
    found.set(src, isThere ? place.display : undefined);
    if (!isThere) warnings.push(`The image ${src} was left out, since the workspace does not have it.`);
  }
  const document = found.size > 0 ? structuredClone(source) : source;
  for (const image of imagesOf(document)) {
    if (image.src && found.has(image.src)) image.src = found.get(image.src);
  }
  return loadImages({ ...document, warnings }, workspace);
}
