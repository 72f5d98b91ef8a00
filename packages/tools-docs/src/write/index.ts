import type { Tool } from "@keelson/core";
import type { DocumentToolOptions } from "../options.js";

export function writeTools(_options: DocumentToolOptions = {}): Tool[] {
  return [];
}
