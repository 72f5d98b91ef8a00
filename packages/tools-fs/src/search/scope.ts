import { basename, dirname, sep } from "node:path";
import type { Workspace } from "@keelson/core";
import { statExisting } from "../read/kinds.js";
import { displayPath } from "../workspace/real-path.js";

/** Where a search looks. ripgrep runs in `cwd`, and reports paths relative to it. */
export interface Scope {
  cwd: string;
  /** Set if the search is of one file. */
  file?: string;
  real(path: string): string;
  display(path: string): string;
}

export async function scopeOf(workspace: Workspace, path: string): Promise<Scope> {
  const { type } = await statExisting(workspace, path, 'To search everywhere, call again with the path ".".');
  if (type === "other") throw new Error(`${path} is neither a file nor a folder. Name one that is.`);
  const target = await workspace.resolve(path, "read");
  const cwd = type === "folder" ? target : dirname(target);
  const prefix = cwd.endsWith(sep) ? cwd : cwd + sep;
  // ripgrep follows no link, so a path below a real folder is real too.
  const real = (found: string): string => prefix + (sep === "/" ? found : found.replaceAll("/", sep));
  const file = type === "file" ? basename(target) : undefined;
  return { cwd, file, real, display: (found) => displayPath(workspace.root, real(found)) };
}

export const IGNORED_HINT = "Files that .gitignore lists were skipped: set include_ignored to search them too.";
