import type { Workspace } from "@keelson/core";
import { missingFile } from "@keelson/node";
import { documentError } from "../document-error.js";
import { checkFileSize } from "../formats/formats.js";

/** The bytes of a file in the workspace. One that is too large is refused before it is read. */
export async function loadFile(workspace: Workspace, path: string): Promise<Uint8Array> {
  const found = await workspace.stat(path);
  if (!found) throw documentError("not_found", await missingFile(workspace, path));
  if (found.type !== "file") throw documentError("not_found", `${path} is not a file. Give the path of a document.`);
  checkFileSize(found.size);
  return workspace.read(path);
}

/** A template's bytes. It must not be a file that is about to be written. */
export async function loadTemplate(workspace: Workspace, path: string, ...targets: string[]): Promise<Uint8Array> {
  const own = (await workspace.locate(path)).path;
  for (const target of targets) {
    if ((await workspace.locate(target)).path === own) {
      throw new Error("path: it is the template itself, which would be lost. Give another name.");
    }
  }
  return loadFile(workspace, path);
}
