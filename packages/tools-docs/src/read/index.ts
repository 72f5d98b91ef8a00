import type { Tool } from "@keelson/core";
import type { DocumentToolOptions } from "../options.js";

export function readTools(_options: DocumentToolOptions = {}): Tool[] {
  return [];
}
