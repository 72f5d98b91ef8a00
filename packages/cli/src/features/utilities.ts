import type { Extension } from "@keelson/core";
import { utilityTools } from "@keelson/tools-util";
import type { Setup } from "../setup.js";

export function utilityFeature({ settings }: Setup): Extension[] {
  return [{ name: "utilities", tools: utilityTools({ encoding: settings.files?.encoding }) }];
}
