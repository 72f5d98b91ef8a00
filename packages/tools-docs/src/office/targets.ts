import type { ToolContext } from "@keelson/core";
import type { Original } from "../convert/targets.js";
import type { Document } from "../model/document.js";
import { withOwnImages } from "../write/targets.js";
import { createPptx } from "./library.js";

export async function pptxTarget(
  document: Document,
  { workspace }: ToolContext,
  original?: Original,
): Promise<Uint8Array> {
  return (await createPptx(original ? await withOwnImages(document, original.path, workspace) : document)).data;
}
