import type { Extension } from "@keelson/core";
import { documentReader } from "@keelson/tools-docs";
import { utilityTools } from "@keelson/tools-util";
import type { Setup } from "../setup.js";

export function utilityFeature({ settings }: Setup): Extension[] {
  const encoding = settings.files?.encoding;
  return [{ name: "utilities", tools: utilityTools({ encoding, documents: documentReader({ encoding }) }) }];
}
