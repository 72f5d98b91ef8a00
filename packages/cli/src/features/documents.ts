import type { Extension } from "@keelson/core";
import { documentTools } from "@keelson/tools-docs";
import type { Setup } from "../setup.js";

export const documentSettings = {};

export function documentFeature({ settings }: Setup): Extension[] {
  return [{ name: "documents", tools: documentTools({ encoding: settings.files?.encoding }) }];
}
