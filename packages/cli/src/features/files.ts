import type { Extension, Workspace } from "@keelson/core";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";
import type { Setup } from "../setup.js";

export function workspaceFor({ cwd }: Setup): Workspace {
  return diskWorkspace(cwd);
}

export function fileFeature({ purpose }: Setup): Extension[] {
  return [{ name: "files", tools: fileTools({ requireRead: purpose === "run" }) }];
}

export const fileSettings = {};
